"""Keeps a test's conversations while they go on, and ties each verdict to its turn when the test ends."""

import dataclasses
import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from merit.core.records.conversation import ConversationRecord, TurnRecord
from merit.core.records.verdicts import Verdict, whole_conversations
from merit.core.runtime.running import RunningTest, current_test


@dataclass(slots=True, eq=False)
class Transcript:
    """A conversation so far. `heading` has all of its record but the turns."""

    heading: ConversationRecord = field(default_factory=ConversationRecord)
    turns: list[TurnRecord] = field(default_factory=list)


# A transcript, and the index of one of its turns.
Place = tuple[Transcript, int]


@dataclass(slots=True)
class _Kept:
    # An ordered set.
    transcripts: dict[Transcript, None] = field(default_factory=dict)
    # The turns of verdicts that have no text to be found by, under the `id` of their result.
    places: dict[int, Place] = field(default_factory=dict)


def keep(transcript: Transcript) -> None:
    """Put a conversation into the running test's result, however far it has come when the test ends."""
    if test := current_test.get():
        test.parts.setdefault(_Kept, _Kept()).transcripts[transcript] = None


def place_verdict(verdict: Verdict, place: Place) -> None:
    """Say which turn one of the running test's verdicts is about."""
    if test := current_test.get():
        keep(place[0])
        test.parts[_Kept].places[id(verdict.result)] = place


def conversations_of(test: RunningTest) -> tuple[ConversationRecord, ...]:
    """The test's conversations, for its result."""
    kept: _Kept | None = test.parts.get(_Kept)
    if kept is None:
        return ()
    # Copies, since a test that timed out may still be running in a thread.
    turns = {transcript: list(transcript.turns) for transcript in list(kept.transcripts)}
    verdicts_at = _verdicts_by_turn(turns, list(test.verdicts), kept.places)
    records = []
    for transcript, own_turns in turns.items():
        judged = (
            dataclasses.replace(turn, verdicts=tuple(verdicts_at[transcript, index]))
            for index, turn in enumerate(own_turns)
        )
        records.append(dataclasses.replace(transcript.heading, turns=tuple(judged)))
    return tuple(records)


def _verdicts_by_turn(
    turns: dict[Transcript, list[TurnRecord]], verdicts: Sequence[Verdict], known: dict[int, Place]
) -> defaultdict[Place, list[int]]:
    """A verdict is about the turn that has its question and its text, or else the only one with either."""
    places: defaultdict[tuple[bytes | None, str | None], list[Place]] = defaultdict(list)
    for transcript, own_turns in turns.items():
        questions = _running_digests(turn.user for turn in own_turns)
        for index, (turn, question) in enumerate(zip(own_turns, questions, strict=True)):
            if turn.reply is not None:
                for key in ((question, turn.reply), (question, None), (None, turn.reply)):
                    places[key].append((transcript, index))

    found: defaultdict[Place, list[int]] = defaultdict(list)
    for number, (verdict, messages) in enumerate(zip(verdicts, whole_conversations(verdicts), strict=True)):
        (asked,) = _running_digests(["".join(each.content for each in messages if each.role == "user")])
        if id(verdict.result) in known:
            candidates = [known[id(verdict.result)]]
        elif verdict.actual is not None and (asked, verdict.actual) in places:
            # Of conversations that are the same up to here, the first stands for all.
            candidates = places[asked, verdict.actual][:1]
        else:
            candidates = places.get((asked, None)) or places.get((None, verdict.actual), [])
        if len(candidates) == 1:
            found[candidates[0]].append(number)
    return found


def _running_digests(texts: Iterable[str]) -> Iterator[bytes]:
    """For each text, a digest of all up to its end. White space is left out, as texts may be joined."""
    digest = hashlib.sha256()
    for text in texts:
        digest.update("".join(text.split()).encode(errors="replace"))
        yield digest.digest()
