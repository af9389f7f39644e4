"""A judge's server, and the one layer that retries calls to it."""

import asyncio
import random
import re
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from dataclasses import dataclass, field
from typing import TypeVar
from urllib.parse import urlsplit

from merit import config
from merit.core.display import one_line
from merit.core.errors import BeyondJudgeError, JudgeError, UsageError
from merit.core.secrets import mask
from merit.judges.remote.limiter import RefusedError
from merit.judges.remote.network import network

T = TypeVar("T")

ATTEMPTS = 3
_MAX_REFUSALS = 50
_FIRST_WAIT = 0.25
_TOO_LONG = re.compile(
    r"context[ _](?:length|size|window)|too (?:long|large)|too many tokens|maximum.{0,20}tokens",
    re.IGNORECASE,
)
_SURROGATE = re.compile("[\ud800-\udfff]")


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
    if status in (401, 403):
        # The body is left out: servers quote parts of the key in it.
        return Fault(f"refused the key (HTTP {status}); set {key_variable} to one that it takes", retry=False)
    if status == 413 or (status in (400, 422, 500) and _TOO_LONG.search(body[:2000])):
        return Fault(f"found the text too long (HTTP {status}), and Merit cuts none", body, beyond=True)
    if status == 404:
        return Fault("answered HTTP 404; check its URL and the model's name", body, retry=False)
    if status == 429 and "insufficient_quota" in body:
        return Fault("has no quota left (HTTP 429)", body, retry=False)
    fault = Fault(f"answered HTTP {status}", body, retry=status in (408, 409, 429) or status >= 500)
    fault.rate_limited = status == 429
    fault.retry_after = _retry_after(headers)
    return fault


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


def sendable(text: str) -> str:
    """The text with a mark for each lone surrogate, which UTF-8 cannot carry. Offsets are kept."""
    return _SURROGATE.sub("\ufffd", text)


@dataclass(frozen=True, slots=True)
class Server:
    """`url` has no closing slash. `key` is empty if there is none."""

    url: str
    key: str = field(repr=False)

    @classmethod
    def at(cls, url: str, key: str | None, key_variable: str) -> "Server":
        url, key = url.strip().rstrip("/"), (key or "").strip()
        if "@" in url.partition("://")[2].partition("/")[0] or "?" in url:
            raise UsageError(f"a judge's URL takes no password and no query; put the key in {key_variable}")
        try:
            parts = urlsplit(url)
            valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            valid = False
        if not valid or not url.isprintable() or " " in url:
            raise UsageError(f"{url!r} is no URL for a judge; write one such as http://127.0.0.1:8400")
        if not (key.isascii() and key.isprintable()):
            raise UsageError(f"the key in {key_variable} holds a character that HTTP cannot carry")
        return cls(url, key)

    async def call(
        self,
        judge: str,
        attempt: Callable[[], Awaitable[T]],
        allowance: Callable[[], AbstractAsyncContextManager[None]] = nullcontext,
    ) -> T:
        """What `attempt` gives, after a bounded number of retries for a `Fault`; or else a `JudgeError`."""
        return await network.run(self._call(judge, attempt, allowance))

    async def _call(
        self,
        judge: str,
        attempt: Callable[[], Awaitable[T]],
        allowance: Callable[[], AbstractAsyncContextManager[None]],
    ) -> T:
        limiter = network.limiter(urlsplit(self.url).netloc.lower())
        timeout = config.current().judge_timeout
        since_pause, faults, refusals = limiter.pauses, 0, 0
        while True:
            try:
                async with allowance(), limiter.turn(since_pause) as request:
                    try:
                        return await _within(timeout, attempt)
                    except Fault as fault:
                        if fault.rate_limited and fault.retry:
                            limiter.refuse(request, fault.retry_after)
                        raise
            except RefusedError:
                raise self._error(judge, Fault("kept answering HTTP 429, its rate limit")) from None
            except Fault as fault:
                refusals += fault.rate_limited
                faults += not fault.rate_limited
                if not fault.retry or faults == ATTEMPTS or refusals == _MAX_REFUSALS:
                    raise self._error(judge, fault, faults + refusals) from None
                if not fault.rate_limited:
                    backoff = _FIRST_WAIT * 2**faults * _jitter.uniform(0.5, 1)
                    await asyncio.sleep(backoff if fault.retry_after is None else fault.retry_after)

    def _error(self, judge: str, fault: Fault, attempts: int = 1) -> JudgeError:
        where = "" if judge == self.url else f" at {self.url}"
        body = mask(fault.body.replace(self.key, "***") if self.key else fault.body)
        message = f"the judge {judge}{where} {fault}" + (f": {one_line(body, 300)}" if body.strip() else "")
        kind = BeyondJudgeError if fault.beyond else JudgeError
        return kind(message + (f" (tried {attempts} times)" if attempts > 1 else ""))


# Its own generator, so that retries leave a test's seeded `random` alone.
_jitter = random.Random()


async def _within(timeout: float, attempt: Callable[[], Awaitable[T]]) -> T:
    try:
        async with asyncio.timeout(timeout):
            return await attempt()
    except TimeoutError:
        raise Fault(f"gave no reply in {timeout:g} s, the `judge-timeout` setting") from None
    except Fault as fault:
        if fault.retry and fault.retry_after is not None and fault.retry_after > timeout:
            what = f"{fault} and asks for a wait of {fault.retry_after:g} s, more than `judge-timeout`"
            raise Fault(what, fault.body, retry=False) from None
        raise
