"""The current predicate API client."""

from merit.judges.remote.api import ApiClient
from merit.judges.selection import Client, default_client, use_client

_current: Client | None = None


def create_predicate_api_client(base_url: str, api_key: str | None = None) -> ApiClient:
    """Send verdicts to the server at `base_url`, unless `judge=` or the settings name another judge.

    `api_key` defaults to `MERIT_API_KEY`. Example: `create_predicate_api_client("http://127.0.0.1:8400")`.
    """
    global _current
    if not isinstance(base_url, str):
        raise TypeError(
            f"create_predicate_api_client: `base_url` must be text, not {type(base_url).__name__}"
        )
    _current = client = ApiClient(base_url, api_key)
    use_client(client)
    return client


def get_predicate_api_client() -> Client:
    """The current client, made if there is none. With no server configured, it judges in this process."""
    global _current
    if _current is None:
        _current = default_client()
    return _current


async def close_predicate_api_client() -> None:
    """Close the current client and forget it. The next call makes a new one."""
    global _current
    client, _current = _current, None
    use_client(None)
    if client is not None:
        await client.aclose()
