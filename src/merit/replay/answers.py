"""Records and replays what Merit itself asks a model for: verdicts, and a simulated user's replies."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from merit.core.errors import BeyondJudgeError, JudgeError
from merit.core.records.codec import DataError, from_data
from merit.core.records.verdicts import PredicateResult
from merit.core.runtime.events import notice
from merit.replay.cassette import UNANSWERED, Player, Writer
from merit.replay.difference import title
from merit.replay.files import Reply
from merit.replay.matching import Matcher, Request

T = TypeVar("T")


async def record(
    writer: Writer, request: Request, ask: Callable[[], Awaitable[T]], stored: Callable[[T], Reply]
) -> T:
    slot = writer.begin(request)
    try:
        answer = await ask()
    except JudgeError as error:
        slot.fill({"error": type(error).__name__, "message": str(error)})
        raise
    slot.fill(stored(answer))
    return answer


def replayed_text(player: Player, request: Request) -> str:
    text = _reply(player, request).get("text")
    if not isinstance(text, str):
        raise player.damaged(request, ValueError("it has no text"))
    return text


def replayed_verdict(player: Player, request: Request, matcher: Matcher) -> PredicateResult:
    """The verdict on exactly this question. `replay-ignore` does not apply, since a date can decide one."""
    # The first release did apply it, and stored questions without the ignored parts.
    partial = request | {name: matcher.canonical(request[name]) for name in ("actual", "reference")}
    if not player.has(request) and player.has(partial):
        verdict = _verdict(player, partial)
        if _is_on_other_text(verdict, request, matcher):
            raise player.refusal(f"the recorded verdict of {title(request)} is on another text")
        notice(
            "some recorded verdicts lack their `replay-ignore` parts, so their texts may differ: record again"
        )
        return verdict
    return _verdict(player, request)


def _is_on_other_text(verdict: PredicateResult, request: Request, matcher: Matcher) -> bool:
    """Its evidence quotes the text that was judged, ignored parts and all."""
    present = matcher.ignored_in(f"{request['actual']}\n{request['reference']}")
    mentioned = matcher.ignored_in(verdict.reasoning or "")
    for evidence in verdict.evidence:
        quoted = matcher.ignored_in(evidence.text)
        if not quoted <= present:
            return True
        if quoted and evidence.actual_span:
            now_there = matcher.ignored_in(request["actual"][slice(*evidence.actual_span)])
            if now_there and now_there.isdisjoint(quoted | mentioned):
                return True
    return False


def _verdict(player: Player, request: Request) -> PredicateResult:
    try:
        return from_data(PredicateResult, _reply(player, request).get("verdict"))
    except DataError as error:
        raise player.damaged(request, error) from None


def _reply(player: Player, request: Request) -> Reply:
    reply = player.reply_to(request)
    if reply == UNANSWERED:
        raise JudgeError(f"this call to {title(request)} had not been answered when it was recorded")
    if "error" in reply:
        kind = BeyondJudgeError if reply["error"] == BeyondJudgeError.__name__ else JudgeError
        raise kind(reply.get("message"))
    return reply
