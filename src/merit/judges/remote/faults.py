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

# A 429 for a request that is over the limit by itself. No wait would help it.
_NEVER_FITS = re.compile(r"(?:request|payload|prompt)(?: is| was)? too (?:large|long)", re.IGNORECASE)
_RATE_LIMIT = re.compile(r"rate.?limit|too.many.requests", re.IGNORECASE)


class Fault(Exception):
    """One attempt gave no verdict. The message says what the server did, such as "answered 500"."""

    def __init__(self, what: str, body: str = "", *, retry: bool = True, beyond: bool = False) -> None:
        super().__init__(what)
        self.body = body
        self.retry = retry and not beyond
        self.beyond = beyond
        self.status: int | None = None
        self.rate_limited = False
        self.retry_after: float | None = None


def status_fault(status: int, headers: Mapping[str, str], body: str, key_variable: str) -> Fault:
    """The fault that an HTTP error stands for."""
    return _fault(status, f"HTTP {status}", headers, body, key_variable)


def fault_inside(headers: Mapping[str, str], body: str, key_variable: str) -> Fault | None:
    """A gateway that has begun its 200 reply can only put a later error into the body."""
    match _parsed(body):
        case {"error": error} if error:
            pass
        case {"choices": [{"error": error}, *_]} if error:
            pass
        case _:
            return None
    body = json.dumps({"error": error})
    code = (
        str(error.get("code") or error.get("status") or error.get("type")) if isinstance(error, dict) else ""
    )
    if re.fullmatch(r"[45][0-9][0-9]", code):
        status = int(code)
    elif _RATE_LIMIT.search(code) or code == "insufficient_quota":
        status = 429
    else:
        fault = Fault("sent an error inside HTTP 200", _explanation(body))
        fault.status = 500
        return fault
    return _fault(status, f"error {status} inside HTTP 200", headers, body, key_variable)


def _fault(status: int, label: str, headers: Mapping[str, str], body: str, key_variable: str) -> Fault:
    reason = _explanation(body)
    too_long = (
        status == 413
        or (status in (400, 422, 500) and _TOO_LONG.search(reason[:2000]))
        or (status == 429 and _NEVER_FITS.search(reason[:2000]))
    )
    if headers.get("x-should-retry") == "false" and status >= 500:
        fault = Fault(f"answered {label}", reason, retry=False)
    elif status == 401:
        fault = Fault(
            f"refused the key ({label}); set {key_variable} to one that it takes", reason, retry=False
        )
    elif status == 403:
        fault = Fault(f"denied access ({label}) with the key in {key_variable}", reason, retry=False)
    elif status == 422 and '"beyond_judge"' in body:
        fault = Fault("cannot judge this text", reason, beyond=True)
    elif too_long:
        fault = Fault(f"found the text too long ({label}), and Merit cuts none", reason, beyond=True)
    elif 300 <= status < 400:
        fault = Fault(f"redirects ({label}); give the URL itself", headers.get("location", ""), retry=False)
    elif status == 404:
        fault = Fault(f"answered {label}; check its URL and the model's name", reason, retry=False)
    elif status == 429 and "insufficient_quota" in body:
        fault = Fault(f"has no quota left ({label})", reason, retry=False)
    else:
        fault = Fault(f"answered {label}", reason, retry=status in (408, 409, 429) or status >= 500)
        fault.rate_limited = status == 429
        fault.retry_after = _retry_after(headers)
    fault.status = status
    return fault


def _parsed(body: str) -> object:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        return None


def _explanation(body: str) -> str:
    """The sentence in an error reply, and its code, without the JSON around them."""
    match _parsed(body):
        # OpenRouter says "Provider returned error", and keeps the provider's own reply here.
        case {"error": {"message": str(message), "metadata": {"raw": str(raw)}}}:
            return f"{message}: {_explanation(raw)}"
        case {"error": {"message": str(message), "metadata": {"raw": dict(raw)}}}:
            return f"{message}: {_explanation(json.dumps(raw))}"
        case {"error": {"message": str(message)} as error}:
            details = [error.get("param"), error.get("code")]
            notes = [note for note in details if isinstance(note, str) and note not in message]
            return f"{message} ({', '.join(notes)})" if notes else message
        case {"message": str(message)} | {"error": str(message)} | {"detail": str(message)}:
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
