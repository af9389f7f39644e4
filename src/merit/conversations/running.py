"""Runs a conversation between a user and the system under test."""

import dataclasses
import functools
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any

from merit.conversations.calling import Caller
from merit.conversations.conversation import Calls, Conversation, dialogue, stored_calls
from merit.conversations.simulated_user import SimulatedUser
from merit.core.errors import MeritError
from merit.core.records.conversation import ConversationRecord, TurnRecord
from merit.core.runtime.transcripts import Transcript, keep
from merit.tracing import active
from merit.tracing.hooks import watch_calls

System = Callable[[Any], str | Awaitable[str]]
UserFunction = Callable[[list[dict[str, str]]], str | Awaitable[str | None] | None]
User = Sequence[str] | UserFunction | SimulatedUser


async def converse(system: System, user: User, *, max_turns: int = 10, history: bool = False) -> Conversation:
    """Let a user talk to the system until the user is done, or for `max_turns` turns.

    Each turn has a span, and its own tool calls and usage. The turns so far stay in the test's result if the
    system raises or the test times out.

    Args:
        system: A sync or async function that returns the reply as text. A sync one runs in a thread.
        user: A list of texts; a function of the messages so far that returns the next text, or None to end;
            or a `SimulatedUser`.
        max_turns: The most turns to run. If the user has more to say then, `ended_by` is "max_turns".
        history: Call `system` with all the messages so far, in place of the user's last text.

    Raises:
        TypeError: An argument has the wrong type, or the system or the user gave something that is not text.
        ValueError: `max_turns` is below 1, or the user says nothing.
        MeritError: A simulated user's model gave no usable reply.

    Example: `conversation = await converse(agent.reply, ["Where is my order?", "It is 1042."])`.
    """
    _check_arguments(system, user, max_turns, history)
    transcript = Transcript()
    if isinstance(user, SimulatedUser):
        transcript.heading = ConversationRecord(goal=user.goal, persona=user.persona or "")
    keep(transcript)
    with closing(_Exchange(system, user, history, transcript)) as exchange:
        while (text := await exchange.hear_user()) is not None and len(transcript.turns) < max_turns:
            await exchange.run_turn(text)
    ended_by: Any = "user" if text is None else "max_turns"
    transcript.heading = dataclasses.replace(transcript.heading, ended_by=ended_by)
    return Conversation(transcript, exchange.calls, dialogue(transcript))


class _Exchange:
    def __init__(self, system: System, user: User, history: bool, transcript: Transcript) -> None:
        self._system, self._user, self._history, self._transcript = system, user, history, transcript
        self._turns = transcript.turns
        self._caller = Caller()
        self.calls: list[Calls] = []

    async def hear_user(self) -> str | None:
        """What the user says next, or None if they are done."""
        done = len(self._turns)
        text: object
        if isinstance(self._user, Sequence):
            return self._user[done] if done < len(self._user) else None
        if isinstance(self._user, SimulatedUser):
            text = await self._user(dialogue(self._transcript))
        else:
            text = await self._caller.call(self._user, dialogue(self._transcript))
        if text is not None:
            return _checked_text(text, done + 1, "; return the next message, or None to end")
        if not done:
            raise ValueError(
                "converse: the user ended before turn 1, so it would test nothing; "
                "return the first message when there are no messages yet"
            )
        return None

    async def run_turn(self, text: str) -> None:
        index = len(self._turns)
        self._turns.append(TurnRecord(text))
        argument = dialogue(self._transcript) if self._history else text
        update = functools.partial(self._update, index)
        started = time.perf_counter()
        with watch_calls() as calls, _turn_span(index + 1) as span_id:
            self.calls.append(calls)
            update(span_id=span_id)
            try:
                reply = await self._caller.call(self._system, argument)
            except Exception as error:
                error.add_note(f"The system raised this in turn {index + 1} of the conversation.")
                raise
            finally:
                update(seconds=time.perf_counter() - started)
                self._store_calls(index)
            if not isinstance(reply, str):
                raise TypeError(
                    f"converse: in turn {index + 1} the system returned {type(reply).__name__}, not text; "
                    "pass a function that returns the reply's text, such as `response.output_text`"
                )
            update(reply=reply)

    def close(self) -> None:
        self._caller.close()
        # Again, since the result of a turn's last tool call may reach the model only in the next turn.
        for index in range(len(self.calls) - 1):
            self._store_calls(index)

    def _store_calls(self, index: int) -> None:
        calls = self.calls[index]
        # A model call that could not be read is an error only for a test that asks for it.
        with suppress(MeritError):
            self._update(index, tool_calls=stored_calls(calls.get_tool_calls()), usage=calls.usage)

    def _update(self, index: int, **changes: Any) -> None:
        self._turns[index] = dataclasses.replace(self._turns[index], **changes)


@contextmanager
def _turn_span(number: int) -> Iterator[str | None]:
    """Gives the span's id. While nothing collects spans there is none, and OpenTelemetry stays unloaded."""
    if active.pipeline is None:
        yield None
        return
    from merit.tracing.steps import trace_step

    with trace_step(f"turn {number}", {"merit.turn": number}) as span:
        yield f"{span.get_span_context().span_id:016x}"


def _check_arguments(system: object, user: object, max_turns: object, history: object) -> None:
    if not callable(system) or isinstance(system, type):
        raise TypeError(
            f"converse: `system` must be a function that returns a reply, not {system!r}; "
            "of an agent, pass the method, as in `converse(agent.reply, ...)`"
        )
    if not isinstance(max_turns, int) or isinstance(max_turns, bool):
        raise TypeError(f"converse: `max_turns` must be a whole number, not {max_turns!r}")
    if max_turns < 1:
        raise ValueError(
            f"converse: `max_turns` is {max_turns}, so not even turn 1 would run; pass 1 or more"
        )
    if not isinstance(history, bool):
        raise TypeError(f"converse: `history` must be True or False, not {type(history).__name__}")
    if callable(user):
        return
    if isinstance(user, str | bytes) or not isinstance(user, Sequence):
        raise TypeError(
            f"converse: `user` is {type(user).__name__}; pass a list with a text for each turn, "
            "a function of the messages, or a `SimulatedUser`"
        )
    if not user:
        raise ValueError("converse: the script is empty, so it would test nothing; pass a text for turn 1")
    for number, text in enumerate(user, 1):
        _checked_text(text, number, "; pass a list with a text for each turn")


def _checked_text(text: object, turn: int, remedy: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"converse: in turn {turn} the user gave {type(text).__name__}, not text{remedy}")
    return text
