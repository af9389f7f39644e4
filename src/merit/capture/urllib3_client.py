"""urllib3, which boto3 and requests use."""

import functools
import io
from collections.abc import Callable, Iterator
from typing import Any

from merit.capture import listeners
from merit.capture.blocking import AnswerFile, described, read_body
from merit.capture.exchange import Answer, Ending, Exchange
from merit.core.runtime import patches

Function = Callable[..., Any]


def patch(urllib3: Any) -> None:
    patches.wrap(urllib3.HTTPConnectionPool, "urlopen", functools.partial(_urlopen, urllib3))


def _urlopen(
    urllib3: Any,
    urlopen: Function,
    pool: Any,
    method: str,
    url: str,
    body: Any = None,
    headers: Any = None,
    *args: Any,
    **options: Any,
) -> Any:
    sent_headers = pool.headers if headers is None else headers
    request = described(method, pool.scheme, pool.host, pool.port, url, sent_headers, body)
    exchange = None
    if interested := listeners.wanting(request):
        if request.body is None:
            body = request.body = read_body(body)
        exchange = listeners.offer(request, interested)
    if exchange is None:
        return urlopen(pool, method, url, body, headers, *args, **options)
    with listeners.sending(exchange):
        if exchange.answer:
            response = _answered(urllib3, exchange.answer, pool, url, options)
        else:
            response = urlopen(pool, method, url, body, headers, *args, **options)
    exchange.begin_response(response.status, response.headers, None)
    copier = _Copier(urllib3, exchange, response.decode_content)
    if options.get("preload_content", True):
        copier.add(response.data, None)
        exchange.end(Ending.WHOLE)
    else:
        copier.attach_to(response)
    return response


def _answered(urllib3: Any, answer: Answer, pool: Any, url: str, options: dict[str, Any]) -> Any:
    errors, error = urllib3.exceptions, answer.error
    if error and answer.status is None:
        if error.is_timeout:
            raise errors.ReadTimeoutError(pool, url, error.message)
        if error.name in ("MaxRetryError", "NewConnectionError", "NameResolutionError"):
            refused = errors.NewConnectionError(pool, error.message)
            raise errors.MaxRetryError(pool, url, refused) if error.name == "MaxRetryError" else refused
        raise errors.ProtocolError(error.message)
    response = urllib3.HTTPResponse(
        AnswerFile(answer),
        dict(answer.headers),
        answer.status,
        preload_content=options.get("preload_content", True),
        decode_content=options.get("decode_content", True),
        request_url=url,
    )

    def stream(amt: int | None = 2**16, decode_content: bool | None = None) -> Iterator[bytes]:
        # A chunk at a time, as from a server: urllib3's own would read ahead until it had `amt` bytes.
        return iter(lambda: response.read(amt or 2**16, decode_content=False) or b"", b"")

    response.stream = stream
    return response


class _Copier:
    """Stands before each public way to read a response. The others, such as `readinto`, call these."""

    def __init__(self, urllib3: Any, exchange: Exchange, decodes_by_default: bool) -> None:
        self._urllib3, self._exchange = urllib3, exchange
        self._decodes_by_default = decodes_by_default

    def attach_to(self, response: Any) -> None:
        for name in ("read", "read1"):
            if hasattr(response, name):
                setattr(
                    response, name, functools.partial(self._read, getattr(response, name), name == "read")
                )
        response.read_chunked = functools.partial(self._read_chunked, response.read_chunked)
        response.stream = functools.partial(self._stream, response.stream)
        response.close = functools.partial(self._close, response.close)

    def add(self, chunk: bytes | None, decodes: bool | None) -> None:
        if not (self._decodes_by_default if decodes is None else decodes):
            self._exchange.decompress = self._decompress
        self._exchange.add(chunk or b"")

    def _decompress(self, encoding: str, content: bytes) -> Iterator[bytes]:
        headers = {"content-encoding": encoding}
        yield from self._urllib3.HTTPResponse(io.BytesIO(content), headers, preload_content=False).stream()

    def _read(
        self,
        read: Function,
        can_read_all: bool,
        amt: int | None = None,
        decode_content: bool | None = None,
        *args: Any,
        **options: Any,
    ) -> Any:
        with self._exchange.ending_on_error():
            chunk = read(amt, decode_content, *args, **options)
        self.add(chunk, decode_content)
        if (can_read_all and amt in (None, -1)) or (amt != 0 and not chunk):
            self._exchange.end(Ending.WHOLE)
        return chunk

    def _read_chunked(
        self, read_chunked: Function, amt: int | None = None, decode_content: bool | None = None
    ) -> Iterator[bytes]:
        with self._exchange.ending_on_error():
            for chunk in read_chunked(amt, decode_content):
                self.add(chunk, bool(decode_content))
                yield chunk
        self._exchange.end(Ending.WHOLE)

    def _stream(self, stream: Function, *args: Any, **options: Any) -> Iterator[bytes]:
        yield from stream(*args, **options)
        self._exchange.end(Ending.WHOLE)

    def _close(self, close: Function) -> None:
        self._exchange.end(Ending.CLOSED)
        close()
