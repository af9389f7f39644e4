"""A judge's server, and the one layer that retries calls to it."""

import asyncio
import ipaddress
import os
import random
import re
import ssl
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field
from typing import TypeVar
from urllib.parse import urlsplit

from merit import config
from merit.core.display import one_line
from merit.core.errors import BeyondJudgeError, JudgeError, UsageError
from merit.core.runtime.running import judging
from merit.core.secrets.masking import mask, remember
from merit.judges.remote.faults import Fault
from merit.judges.remote.limiter import RefusedError
from merit.judges.remote.network import network

T = TypeVar("T")

ATTEMPTS = 3
_MAX_REFUSALS = 50
_FIRST_WAIT = 0.25
_KEY_PIECE = re.compile(r"[\w-]{4,}")
_SURROGATE = re.compile("[\ud800-\udfff]")


def sendable(text: str) -> str:
    """The text with a mark for each lone surrogate, which UTF-8 cannot carry. Offsets are kept."""
    return _SURROGATE.sub("\ufffd", text)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def trust_store() -> ssl.SSLContext:
    """The certificates that the vendors' SDKs trust: the system's, unless a variable names others."""
    import truststore

    if file := os.environ.get("SSL_CERT_FILE"):
        return ssl.create_default_context(cafile=file)
    if folder := os.environ.get("SSL_CERT_DIR"):
        return ssl.create_default_context(capath=folder)
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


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
        remember(key)
        return cls(url, key)

    @property
    def by_proxy(self) -> bool:
        """Whether the environment's proxy applies. Text for this machine does not leave it through one."""
        parts = urlsplit(self.url)
        return parts.scheme == "https" or not is_loopback(parts.hostname or "")

    async def call(
        self,
        name: str,
        attempt: Callable[[], Awaitable[T]],
        allowance: Callable[[], AbstractAsyncContextManager[None]] = nullcontext,
        role: str = "judge",
    ) -> T:
        """What `attempt` gives, after a bounded number of retries for a `Fault`; or else a `JudgeError`."""
        return await network.run(self._call(f"the {role} {name}", attempt, allowance))

    async def _call(
        self,
        who: str,
        attempt: Callable[[], Awaitable[T]],
        allowance: Callable[[], AbstractAsyncContextManager[None]],
    ) -> T:
        judging.set(True)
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
                raise self._error(who, Fault("kept answering HTTP 429, its rate limit")) from None
            except Fault as fault:
                refusals += fault.rate_limited
                faults += not fault.rate_limited
                if not fault.retry or faults == ATTEMPTS or refusals == _MAX_REFUSALS:
                    raise self._error(who, fault, faults + refusals) from None
                if not fault.rate_limited:
                    backoff = _FIRST_WAIT * 2**faults * _jitter.uniform(0.5, 1)
                    await asyncio.sleep(backoff if fault.retry_after is None else fault.retry_after)

    def _error(self, who: str, fault: Fault, attempts: int = 1) -> JudgeError:
        where = "" if who.endswith(self.url) else f" at {self.url}"
        body = self._without_key(mask(fault.body))
        message = f"{who}{where} {fault}" + (f": {one_line(body, 400)}" if body.strip() else "")
        kind = BeyondJudgeError if fault.beyond else JudgeError
        return kind(message + (f" (tried {attempts} times)" if attempts > 1 else ""))

    def _without_key(self, text: str) -> str:
        """`mask` passes over a key that is short or a plain word, and servers quote a key's ends too."""
        if not self.key:
            return text

        def hidden(piece: re.Match[str]) -> str:
            is_an_end = self.key.startswith(piece[0]) or self.key.endswith(piece[0])
            return "***" if is_an_end or (len(piece[0]) >= 8 and piece[0] in self.key) else piece[0]

        return _KEY_PIECE.sub(hidden, re.sub(rf"(?<!\w){re.escape(self.key)}(?!\w)", "***", text))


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
