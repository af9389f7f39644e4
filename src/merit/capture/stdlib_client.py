"""The standard library's `http.client`, which `urllib.request` uses."""

import functools
import io
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from merit.capture import listeners
from merit.capture.blocking import AnswerFile, Headers, described, read_body, socket_error
from merit.capture.exchange import ClientError, Ending, Exchange
from merit.capture.httpx_client import decompress_with_httpx
from merit.core.runtime import patches

Function = Callable[..., Any]
# The attribute in which a connection keeps its exchange between the request and the response.
_EXCHANGE = "_merit_exchange"


def patch(client: Any) -> None:
    patches.wrap(client.HTTPConnection, "request", _request)
    patches.wrap(client.HTTPConnection, "getresponse", functools.partial(_getresponse, client))


def _request(
    send: Function,
    connection: Any,
    method: str,
    url: str,
    body: Any = None,
    headers: Any = None,
    **options: Any,
) -> None:
    exchange = None
    # A subclass is some library's, such as urllib3's, whose request has been offered already.
    if type(connection).__module__ == "http.client":
        scheme = "https" if connection.default_port == 443 else "http"
        request = described(method, scheme, connection.host, connection.port, url, headers, body)
        if interested := listeners.wanting(request):
            if request.body is None:
                body = request.body = read_body(body)
            exchange = vars(connection)[_EXCHANGE] = listeners.offer(request, interested)
    if exchange is None:
        send(connection, method, url, body, headers or {}, **options)
        return
    with listeners.sending(exchange):
        if exchange.answer is None:
            send(connection, method, url, body, headers or {}, **options)
        elif exchange.answer.status is None and exchange.answer.error:
            raise socket_error(exchange.answer.error)


def _getresponse(client: Any, getresponse: Function, connection: Any) -> Any:
    exchange: Exchange | None = vars(connection).pop(_EXCHANGE, None)
    if exchange is None:
        return getresponse(connection)
    if answer := exchange.answer:
        source: Any = io.BufferedReader(AnswerFile(answer))
        status, headers = answer.status or 0, client.HTTPMessage()
        for name, value in answer.headers.items():
            headers[name] = value
    else:
        with listeners.sending(exchange):
            source = getresponse(connection)
        status, headers = source.status, source.headers
    exchange.begin_response(status, Headers(headers), decompress_with_httpx)

    # A response with no framing of its own, which reads the plain body until it ends.
    body = io.BufferedReader(_WatchedFile(source, exchange))
    response = client.HTTPResponse(SimpleNamespace(makefile=lambda mode: body))
    response.status = response.code = status
    response.headers = response.msg = headers
    response.reason, response.version = getattr(source, "reason", client.responses.get(status, "")), 11
    response.chunked, response.length, response.will_close = False, None, True
    return response


class _WatchedFile(io.RawIOBase):
    def __init__(self, source: Any, exchange: Exchange) -> None:
        self._source, self._exchange = source, exchange

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with self._exchange.ending_on_error():
            chunk = self._source.read1(len(buffer))
        self._exchange.add(chunk)
        missing = getattr(self._source, "length", None)
        if not chunk and missing:
            self._exchange.error = ClientError("IncompleteRead", f"{missing} more bytes were expected")
            self._exchange.end(Ending.FAILED)
        elif not chunk or missing == 0:
            self._exchange.end(Ending.WHOLE)
        buffer[: len(chunk)] = chunk
        return len(chunk)

    def readall(self) -> bytes:
        """Only this way of reading raises for a body that is cut short."""
        with self._exchange.ending_on_error():
            rest: bytes = self._source.read()
        self._exchange.add(rest)
        self._exchange.end(Ending.WHOLE)
        return rest

    def close(self) -> None:
        self._exchange.end(Ending.CLOSED)
        self._source.close()
        super().close()
