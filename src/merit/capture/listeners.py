"""Who hears of requests. Each client's module offers its requests here."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol

from merit.capture.blind_spots import note_websocket
from merit.capture.exchange import Exchange, Request


class Listener(Protocol):
    def wants(self, request: Request) -> bool:
        """Asked of every request, so it must be quick. A body that is not wanted is left unread."""

    def watch(self, exchange: Exchange) -> None:
        """To take part, add to the exchange's `on_end`, or give it an `answer`."""


listeners: list[Listener] = []

# One client may send through another, as httpx does through aiohttp in LiteLLM.
_being_sent: ContextVar[Request | None] = ContextVar("merit.being_sent", default=None)


def wanting(request: Request) -> list[Listener]:
    outer = _being_sent.get()
    if outer and (outer.url == request.url or (outer.body and outer.body == request.body)):
        return []
    if request.method == "GET" and "upgrade" in request.headers:
        note_websocket(request.path)
        return []
    return [listener for listener in listeners if listener.wants(request)]


def offer(request: Request, interested: list[Listener]) -> Exchange | None:
    """The exchange for a request whose body has been read, or None if it is to go out unwatched."""
    exchange = Exchange(request)
    for listener in interested:
        listener.watch(exchange)
    return exchange if exchange.on_end or exchange.answer else None


@contextmanager
def sending(exchange: Exchange) -> Iterator[None]:
    """Around the client's own work, until it has the response's headers."""
    token = _being_sent.set(exchange.request)
    try:
        with exchange.ending_on_error():
            yield
    finally:
        _being_sent.reset(token)
