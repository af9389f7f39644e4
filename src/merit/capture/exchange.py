"""One HTTP request and its response, in the same form for every client."""

import functools
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from merit.core.runtime.clock import monotonic
from merit.core.secrets.masking import remember

LARGEST_BODY = 200 * 2**20
# How many seconds an answer waits for a client that has no timeout.
LONGEST_WAIT = 600

_SDK_AGENTS = ("OpenAI", "Anthropic", "google-genai-sdk", "ollama-python")
_KEY_HEADERS = ("authorization", "x-api-key", "api-key", "x-goog-api-key", "x-amz-security-token")
_KEY_PARAMETER = re.compile(
    r"(?:key|(?:api|access|subscription)[_-]?key|(?:access_|auth_|api_)?token|client_secret|password|appid"
    r"|sig|signature|x-(?:amz|goog)-(?:signature|credential|security-token|date))=",
    re.IGNORECASE,
)

# Undoes a `content-encoding`. Each client brings its own, since each knows the encodings that it asks for.
Decompress = Callable[[str, bytes], Iterable[bytes]]


@dataclass(eq=False)
class Request:
    """`target` is the path with its query. `headers` ignores case.

    `body` is None while it is a file or a stream that has not been read. A multipart upload is never
    read into memory: it has `upload`, which gives its bytes in pieces.
    """

    method: str
    scheme: str
    host: str
    port: int | None
    target: str
    headers: Mapping[str, str]
    body: bytes | None = None
    upload: Iterable[bytes] | None = None

    @property
    def path(self) -> str:
        return self.target.partition("?")[0]

    @property
    def url(self) -> str:
        """Without the query, which may hold a key."""
        port = "" if self.port in (None, 80, 443) else f":{self.port}"
        return f"{self.scheme}://{self.host}{port}{self.path}"

    @functools.cached_property
    def json(self) -> dict[str, Any]:
        """The body if it is a JSON object, and otherwise an empty one."""
        try:
            data = json.loads(self.body or b"")
        except (ValueError, RecursionError):
            return {}
        return data if isinstance(data, dict) else {}

    @property
    def is_from_an_sdk(self) -> bool:
        """Whether a model vendor's own SDK sent it."""
        agent = self.headers.get("user-agent", "")
        return "x-stainless-lang" in self.headers or any(name in agent for name in _SDK_AGENTS)

    @property
    def attempt(self) -> int | None:
        """How many attempts came before this one, where the SDK says."""
        if (count := self.headers.get("x-stainless-retry-count", "")).isdecimal():
            return int(count)
        count = self.headers.get("amz-sdk-request", "").partition("attempt=")[2].partition(";")[0]
        return int(count) - 1 if count.isdecimal() else None

    def mask_its_keys(self) -> None:
        """From now on, since a server may quote a key back."""
        sent = [self.headers.get(name, "").removeprefix("Bearer ") for name in _KEY_HEADERS]
        if "?" in self.target:
            pairs = self.target.partition("?")[2].split("&")
            # A short value is more likely the key of a record than a secret.
            sent += [
                pair.partition("=")[2] for pair in pairs if _KEY_PARAMETER.match(pair) and len(pair) > 20
            ]
        for key in filter(None, sent):
            remember(key)


def without_keys(target: str) -> str:
    """A path with its query, less the parameters that hold a key or a signature."""
    path, _, query = target.partition("?")
    kept = "&".join(pair for pair in query.split("&") if not _KEY_PARAMETER.match(pair))
    return f"{path}?{kept}" if kept else path


@dataclass(frozen=True, slots=True)
class ClientError:
    """An exception of an HTTP client, by its class's name."""

    name: str
    message: str

    @property
    def is_timeout(self) -> bool:
        return "Timeout" in self.name


@dataclass(frozen=True, slots=True)
class Answer:
    """A response that a listener gives in place of the server's.

    The client gives `chunks` and then raises `error`. With no `status` it raises at once. An async client
    that `waits` first sleeps through its timeout, so that the caller can give up on it.
    """

    status: int | None
    headers: Mapping[str, str] = field(default_factory=dict)
    chunks: Iterable[bytes] = ()
    error: ClientError | None = None
    waits: bool = False
    seconds: float | None = None
    first_token_seconds: float | None = None


class Ending(Enum):
    OPEN = auto()
    # The body was read to its end.
    WHOLE = auto()
    # The application closed the response, or dropped it, before its end.
    CLOSED = auto()
    DROPPED = auto()
    # The application gave up while it was waiting.
    CANCELLED = auto()
    FAILED = auto()


class Exchange:
    """Keeps a copy of the response as the application reads it, and calls `on_end` once."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.answer: Answer | None = None
        self.on_end: list[Callable[[], None]] = []
        self.status: int | None = None
        self.headers: Mapping[str, str] = {}
        self.ending = Ending.OPEN
        self.error: ClientError | None = None
        self.decompress: Decompress | None = None
        self.size = 0
        self._chunks: list[bytes] = []
        # For each chunk, the size so far and when it came.
        self._arrivals: list[tuple[int, float]] = []
        self._started = self._latest = monotonic()

    def begin_response(self, status: int, headers: Mapping[str, str], decompress: Decompress | None) -> None:
        """`decompress` is None if the chunks will come decompressed."""
        self.status, self.headers, self.decompress = status, headers, decompress
        self._latest = monotonic()

    def add(self, chunk: bytes) -> None:
        if not chunk or self.ending is not Ending.OPEN:
            return
        self._latest = monotonic()
        self.size += len(chunk)
        if self.size > LARGEST_BODY:
            self._chunks.clear()
        else:
            self._chunks.append(chunk)
            self._arrivals.append((self.size, self._latest))

    def end(self, ending: Ending) -> None:
        if self.ending is Ending.OPEN:
            self.ending = ending
            if ending in (Ending.FAILED, Ending.CANCELLED):
                self._latest = monotonic()
            while self.on_end:
                self.on_end.pop()()

    def drop(self, python_exits: Callable[[], bool] = sys.is_finalizing) -> None:
        """For a response's `__del__`, which may run when the listeners' modules are gone."""
        if not python_exits():
            self.end(Ending.DROPPED)

    @contextmanager
    def ending_on_error(self) -> Iterator[None]:
        try:
            yield
        except GeneratorExit:
            self.drop()
            raise
        except Exception as error:
            self.error = self.error or ClientError(type(error).__name__, str(error))
            self.end(Ending.FAILED)
            raise
        except BaseException:
            self.end(Ending.CANCELLED)
            raise

    @property
    def content_type(self) -> str:
        return self.headers.get("content-type", "")

    def content(self) -> bytes:
        """The body so far, decompressed. Raises `ValueError` if it is too large or will not decompress."""
        if self.size > LARGEST_BODY:
            raise _too_large()
        content = b"".join(self._chunks)
        encoding = self.headers.get("content-encoding")
        if not (content and encoding and self.decompress):
            return content
        plain = bytearray()
        try:
            for piece in self.decompress(encoding, content):
                plain += piece
                if len(plain) > LARGEST_BODY:
                    break
        except Exception:
            if self.ending is Ending.WHOLE:
                raise ValueError(f"it does not decompress as {encoding}") from None
        if len(plain) > LARGEST_BODY:
            raise _too_large()
        return bytes(plain)

    @property
    def seconds(self) -> float:
        """From the request to the latest piece of its response."""
        return self._latest - self._started

    def seconds_until(self, offset: int) -> float:
        """From the request until the body had `offset` bytes. Of a compressed body, until its first."""
        if self.decompress and self.headers.get("content-encoding"):
            offset = 0
        return next((time for size, time in self._arrivals if size >= offset), self._latest) - self._started


def _too_large() -> ValueError:
    return ValueError(f"it is over the limit of {LARGEST_BODY >> 20} MB")
