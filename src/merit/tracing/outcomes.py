"""How a model call came out, read from its HTTP exchange."""

import functools
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from merit.capture.exchange import Ending, Exchange
from merit.core.display import warn
from merit.core.records.usage import Price, Usage
from merit.protocols import bedrock
from merit.protocols.endpoints import CHAT, Endpoint
from merit.protocols.records import Completion, UnreadableError, error_text
from merit.protocols.replies import Reading, read_reply
from merit.tracing.prices import cost_of_call

# A failure's type, and its message.
Fault = tuple[str, str]

_ABANDONED = ("_OTHER", "abandoned stream")
_CUT_SHORT = ("_OTHER", "the stream ended before its reply did")
# With these the request never reached a server, so nothing was billed.
_NOT_SENT = ("Connect", "NewConnection", "NameResolution", "ClientConnector")


@dataclass(frozen=True, slots=True)
class Outcome:
    """`unreadable` says why the reply could not be read. `is_whole` is true once its last event has come."""

    usage: Usage
    completion: Completion = field(default_factory=Completion)
    fault: Fault | None = None
    unreadable: str | None = None
    is_whole: bool = False


def outcome_of(exchange: Exchange, endpoint: Endpoint, model: str, prices: Mapping[str, Price]) -> Outcome:
    """What is known so far, if the exchange has not ended."""
    seconds = exchange.answer.seconds if exchange.answer else exchange.seconds
    unknown = Usage(calls=1, cost=None, seconds=seconds)
    fault = _transport_fault(exchange)
    if exchange.status is None:
        was_sent = not (fault and fault[0].startswith(_NOT_SENT))
        return Outcome(unknown if was_sent else replace(unknown, cost=0.0), fault=fault or _ABANDONED)
    if exchange.status >= 300:
        return Outcome(replace(unknown, cost=0.0), fault=_refusal(exchange))
    try:
        reading = read_exchange(exchange, endpoint)
    except (UnreadableError, ValueError) as error:
        return Outcome(unknown, fault=fault, unreadable=str(error))

    completion = reading.completion
    completion.units = completion.units or bedrock.units_in_headers(exchange.headers)
    completion.is_self_hosted |= exchange.headers.get("server", "").startswith("llama.cpp")
    finish_reasons = [message.finish_reason for message in completion.messages]
    is_finished = reading.is_whole or (bool(finish_reasons) and all(finish_reasons))
    if completion.error:
        fault = ("_OTHER", completion.error)
    elif reading.is_whole:
        # What happens to the connection after the last event does not touch the reply.
        fault = None
    elif not fault and exchange.ending in (Ending.OPEN, Ending.DROPPED):
        fault = _ABANDONED
    elif not fault and not is_finished and exchange.ending is Ending.WHOLE:
        fault = _CUT_SHORT

    cost = None
    if is_finished and not (completion.error and reading.is_stream):
        cost = cost_of_call(completion, model, exchange.request.url, prices)
    if reading.is_stream and reading.is_whole and endpoint.name == CHAT and not (completion.units or fault):
        _warn_of_uncounted_stream()
    usage = Usage(
        input_tokens=completion.units.get("input_tokens", 0),
        output_tokens=completion.units.get("output_tokens", 0),
        cached_tokens=completion.units.get("cache_read_tokens", 0),
        calls=1,
        cost=cost,
        seconds=seconds,
        first_token_seconds=first_token_seconds(exchange, reading),
    )
    return Outcome(usage, completion, fault, is_whole=reading.is_whole)


def read_exchange(exchange: Exchange, endpoint: Endpoint) -> Reading:
    """Raises `UnreadableError`, or `ValueError` for a body that is too large or will not decompress."""
    if endpoint.reader is None:
        raise UnreadableError("Merit has no reader for that API")
    has_ended = exchange.ending is Ending.WHOLE
    return read_reply(endpoint.reader, exchange.content(), exchange.content_type, has_ended=has_ended)


def first_token_seconds(exchange: Exchange, reading: Reading) -> float | None:
    if exchange.answer:
        return exchange.answer.first_token_seconds
    return None if reading.first_output is None else exchange.seconds_until(reading.first_output)


def _transport_fault(exchange: Exchange) -> Fault | None:
    if exchange.error:
        return exchange.error.name, exchange.error.message
    if exchange.ending is Ending.CANCELLED:
        return "CancelledError", "the call was cancelled"
    return None


def _refusal(exchange: Exchange) -> Fault:
    try:
        text = exchange.content().decode(errors="replace")
    except ValueError as error:
        text = str(error)
    with suppress(ValueError, RecursionError):
        text = error_text(json.loads(text))
    return str(exchange.status), f"Error code: {exchange.status} - {text}"


@functools.cache
def _warn_of_uncounted_stream() -> None:
    warn(
        "a streamed reply came without token counts, so `usage` is too low and its cost is unknown. "
        'OpenAI sends them if the call has stream_options={"include_usage": True}'
    )
