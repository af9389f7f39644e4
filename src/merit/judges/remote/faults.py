"""Why one attempt gave no verdict, and whether another could."""

import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress

_TOO_LONG = re.compile(
    r"context[ _](?:length|size|window)|too (?:long|large)|too many tokens|maximum.{0,20}tokens",
    re.IGNORECASE,
)


class Fault(Exception):
    """One attempt gave no verdict. The message says what the server did, such as "answered 500"."""

    def __init__(self, what: str, body: str = "", *, retry: bool = True, beyond: bool = False) -> None:
        super().__init__(what)
        self.body = body
        self.retry = retry and not beyond
        self.beyond = beyond
        self.rate_limited = False
        self.retry_after: float | None = None


def status_fault(status: int, headers: Mapping[str, str], body: str, key_variable: str) -> Fault:
    beyond, no_quota = '"beyond_judge"' in body, "insufficient_quota" in body
    body = _explanation(body)
    if headers.get("x-should-retry") == "false" and status >= 500:
        return Fault(f"answered HTTP {status}", body, retry=False)
    if status in (401, 403):
        # The body is left out: servers quote parts of the key in it.
        return Fault(f"refused the key (HTTP {status}); set {key_variable} to one that it takes", retry=False)
    if status == 422 and beyond:
        return Fault("cannot judge this text", body, beyond=True)
    if status == 413 or (status in (400, 422, 500) and _TOO_LONG.search(body[:2000])):
        return Fault(f"found the text too long (HTTP {status}), and Merit cuts none", body, beyond=True)
    if 300 <= status < 400:
        return Fault(
            f"redirects (HTTP {status}); give the URL itself", headers.get("location", ""), retry=False
        )
    if status == 404:
        return Fault("answered HTTP 404; check its URL and the model's name", body, retry=False)
    if status == 429 and no_quota:
        return Fault("has no quota left (HTTP 429)", body, retry=False)
    fault = Fault(f"answered HTTP {status}", body, retry=status in (408, 409, 429) or status >= 500)
    fault.rate_limited = status == 429
    fault.retry_after = _retry_after(headers)
    return fault


def _explanation(body: str) -> str:
    """The sentence in an error reply, and its code, without the JSON around them."""
    with suppress(ValueError, RecursionError):
        match json.loads(body):
            case {"error": {"message": str(message), "code": str(code)}}:
                return f"{message} ({code})"
            case {"error": {"message": str(message)}} | {"detail": str(message)}:
                return message
    return body


def connection_fault(error: BaseException) -> Fault:
    while (cause := error.__cause__ or error.__context__) and isinstance(cause, Exception):
        error = cause
    return Fault("could not be reached", f"{type(error).__name__}: {error}")


def _retry_after(headers: Mapping[str, str]) -> float | None:
    from email.utils import parsedate_to_datetime

    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        with suppress(KeyError, ValueError):
            if (seconds := float(headers[name]) * unit) >= 0:
                return seconds
    with suppress(KeyError, ValueError):
        return max(parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(), 0.0)
    return None
