"""The client of the predicate API."""

import os
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from merit import config
from merit.core.records.question import Question
from merit.core.records.verdicts import PredicateResult
from merit.judges.reasoning import wants_reasoning
from merit.judges.remote.faults import Fault, connection_fault, status_fault
from merit.judges.remote.limiter import MAX_IN_FLIGHT
from merit.judges.remote.network import network
from merit.judges.remote.server import Server, trust_store

if TYPE_CHECKING:
    import httpx

_KEY_VARIABLE = "MERIT_API_KEY"
_MAX_REPLY_BYTES = 32_000_000


class ApiClient:
    """A judge that asks a predicate API server, such as `merit serve`.

    Args:
        base_url: The server, such as "http://127.0.0.1:8400".
        api_key: By default `MERIT_API_KEY`.

    Raises:
        UsageError: The URL or the key is not valid. A server that gives no verdict is a `JudgeError` later.

    Example: `await has_facts(answer, facts, judge=ApiClient("http://127.0.0.1:8400"))`.
    """

    # The server's method cannot be seen from here, so its verdicts are kept until this client changes.
    fingerprint = "1"

    def __init__(self, base_url: str, api_key: str | None = None) -> None:
        key = os.environ.get(_KEY_VARIABLE) if api_key is None else api_key
        self._server = Server.at(base_url, key, _KEY_VARIABLE)

    @property
    def base_url(self) -> str:
        return self._server.url

    @property
    def name(self) -> str:
        return self._server.url

    async def evaluate(self, question: Question) -> PredicateResult:
        # pydantic and httpx stay unloaded in a run that the cache answers.
        from merit.judges.remote import wire

        body = wire.request_body(question, wants_reasoning(config.current()))

        async def attempt() -> PredicateResult:
            return wire.read_reply(await self._post(wire.ROUTE, body), question, self.name)

        return await self._server.call(self.name, attempt)

    async def aclose(self) -> None:
        """Close the connections. A later call opens new ones."""
        await network.close(self._server)

    async def _post(self, route: str, body: str) -> str:
        import httpx

        content = bytearray()
        try:
            pool = network.pool(self._server, self._connect)
            async with pool.stream("POST", self.base_url + route, content=body) as response:
                async for chunk in response.aiter_bytes():
                    content += chunk
                    if len(content) > _MAX_REPLY_BYTES:
                        raise Fault(f"sent a reply of more than {_MAX_REPLY_BYTES:,} bytes", retry=False)
        except httpx.HTTPError as error:
            raise connection_fault(error) from None
        text = content.decode("utf-8-sig", "replace")
        if response.is_success:
            return text
        raise status_fault(response.status_code, response.headers, text, _KEY_VARIABLE)

    def _connect(self) -> tuple["httpx.AsyncClient", Callable[[], Awaitable[None]]]:
        import httpx

        headers = {"Content-Type": "application/json"}
        if self._server.key:
            headers["Authorization"] = f"Bearer {self._server.key}"
        limits = httpx.Limits(max_connections=MAX_IN_FLIGHT, max_keepalive_connections=MAX_IN_FLIGHT)
        pool = httpx.AsyncClient(
            headers=headers,
            timeout=None,
            limits=limits,
            trust_env=self._server.by_proxy,
            verify=trust_store(),
        )
        return pool, pool.aclose

    def __repr__(self) -> str:
        return f"ApiClient({self.base_url!r})"
