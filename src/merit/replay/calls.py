"""Records and replays HTTP calls, as a listener for capture."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

from merit.capture import exchange as http
from merit.capture.exchange import Answer, ClientError, Ending, Exchange
from merit.core.errors import UsageError
from merit.core.runtime.events import notice
from merit.core.runtime.running import judging
from merit.protocols import endpoints
from merit.protocols.records import UnreadableError
from merit.replay.bodies import body_chunks, sent_body, stored_body
from merit.replay.cassette import UNANSWERED, NotRecordedError, Player, Writer
from merit.replay.files import Reply
from merit.replay.matching import Request
from merit.tracing.outcomes import first_token_seconds, read_exchange

_KEPT_HEADERS = (
    *("content-type", "location", "link", "server", "mcp-session-id"),
    *("x-request-id", "request-id", "apim-request-id", "x-amzn-requestid", "x-amzn-errortype"),
    *("x-amzn-bedrock-input-token-count", "x-amzn-bedrock-output-token-count"),
    *("x-goog-upload-url", "x-goog-upload-status"),
)
_TIMES = ("seconds", "first_token_seconds")
_TIMED_OUT = ClientError("ReadTimeout", "no reply had come when this call was recorded")

# Gives a request's canonical form, and its cassette: the running test's, unless it is to be shared.
CassetteFor = Callable[[Request, bool], tuple[Request, Writer | Player]]


class Calls:
    """`hosts` are those whose every request is recorded: names, perhaps with a port or a `*`."""

    def __init__(self, cassette_for: CassetteFor, hosts: Iterable[str], *, replaying: bool) -> None:
        self._cassette_for, self._replaying = cassette_for, replaying
        self._hosts = list(map(_host_and_port, hosts))
        self._passed_on: set[str] = set()

    def wants(self, request: http.Request) -> bool:
        # A judge's calls are not recorded, since its verdicts are.
        if judging.get() and not self._replaying:
            return False
        if endpoints.may_be_call(request) or _is_to_a_vendor(request) or self._is_listed(request):
            return True
        self._pass_on(request)
        return False

    def watch(self, exchange: Exchange) -> None:
        request = exchange.request
        recognised = endpoints.recognise(request)
        described: Request = {"method": request.method, "path": request.target}
        if not (recognised or _is_to_a_vendor(request)):
            if not self._is_listed(request):
                self._pass_on(request)
                return
            described["host"] = request.host
        request.mask_its_keys()
        described |= sent_body(request.upload or request.body or b"", request.headers.get("content-type", ""))
        is_lookup = endpoints.is_lookup(request)
        described, cassette = self._cassette_for(described, is_lookup)
        if isinstance(cassette, Player):
            exchange.answer = _answer(cassette, described, request.attempt or 0, is_lookup)
        elif not (is_lookup and len(cassette)):
            slot = cassette.begin(described, request.attempt or 0)
            slot.so_far = lambda: _stored_reply(exchange, recognised[0] if recognised else None)
            exchange.on_end.append(slot.finish)

    def _is_listed(self, request: http.Request) -> bool:
        usual_port = 443 if request.scheme == "https" else 80
        return any(
            fnmatchcase(request.host.lower(), host) and port in (None, request.port or usual_port)
            for host, port in self._hosts
        )

    def _pass_on(self, request: http.Request) -> None:
        if self._replaying and request.host not in self._passed_on:
            self._passed_on.add(request.host)
            notice(f"requests to {request.host} were sent, not replayed; `replay-hosts` can record them")


def _host_and_port(entry: str) -> tuple[str, int | None]:
    with suppress(ValueError):
        parts = urlsplit(entry if "//" in entry else f"//{entry}")
        if parts.hostname and not parts.path.strip("/"):
            return parts.hostname, parts.port
    raise UsageError(
        f"`replay-hosts` has {entry!r}, which is not a host such as `*.example.com` or `localhost:6333`"
    )


def _is_to_a_vendor(request: http.Request) -> bool:
    """All that a vendor's SDK sends is recorded, such as a file, and not only its model calls."""
    return request.is_from_an_sdk or endpoints.is_side_call(request)


def _stored_reply(exchange: Exchange, endpoint: endpoints.Endpoint | None) -> Reply:
    """The reply as far as the application has read it. Raises `ValueError` if it cannot be kept."""
    reply: Reply = {}
    is_whole = exchange.ending is Ending.WHOLE
    if exchange.status is not None:
        kept = {name: exchange.headers[name] for name in _KEPT_HEADERS if name in exchange.headers}
        body = stored_body(exchange.content(), exchange.content_type)
        reply = {"status": exchange.status, "headers": kept, **body, "seconds": round(exchange.seconds, 4)}
        is_whole = is_whole or "json" in body
    if endpoint and reply and "json" not in reply:
        with suppress(UnreadableError):
            reading = read_exchange(exchange, endpoint)
            is_whole = is_whole or reading.is_whole
            if (seconds := first_token_seconds(exchange, reading)) is not None:
                reply["first_token_seconds"] = round(seconds, 4)
    if exchange.error:
        return reply | {"error": exchange.error.name, "message": exchange.error.message}
    if is_whole:
        return reply
    if exchange.status is None or exchange.ending is Ending.CANCELLED:
        return reply | UNANSWERED
    return reply | {"abandoned": True}


def _answer(player: Player, request: Request, attempt: int, is_lookup: bool) -> Answer:
    try:
        reply = player.reply_to(request, attempt, reusable=is_lookup)
        try:
            return _recorded_answer(player, request, reply)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise player.damaged(request, error) from None
    except NotRecordedError as error:
        # An exception would pass for a broken connection, which SDKs and applications try again.
        refusal = {"error": {"type": "merit_replay", "message": str(error)}, "message": str(error)}
        headers = {"content-type": "application/json", "x-should-retry": "false"}
        return Answer(400, headers, [json.dumps(refusal).encode()])


def _recorded_answer(player: Player, request: Request, reply: Reply) -> Answer:
    waits = "unanswered" in reply
    error = _TIMED_OUT if waits else None
    if "error" in reply:
        error = ClientError(str(reply["error"]), str(reply["message"]))
    if error and "status" not in reply:
        return Answer(None, error=error, waits=waits)
    chunks: Iterable[bytes] = body_chunks(reply)
    if "abandoned" in reply:
        error = ClientError("ReadError", "the rest of this reply was not read when it was recorded")
        chunks = _then(chunks, lambda: player.read_too_far(request))
    headers = {**reply["headers"], "x-should-retry": "false"}
    seconds, first_token = (None if reply.get(key) is None else float(reply[key]) for key in _TIMES)
    return Answer(int(reply["status"]), headers, chunks, error, waits, seconds, first_token)


def _then(chunks: Iterable[bytes], at_end: Callable[[], object]) -> Iterator[bytes]:
    yield from chunks
    at_end()
