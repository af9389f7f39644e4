"""Verdicts, conversations and failures for the tests of the reports."""

from dataclasses import replace

from merit.core.records.conversation import ConversationRecord, ToolCallRecord, TurnRecord
from merit.core.records.question import Chunk, Message
from merit.core.records.runs import Failure, Status
from merit.core.records.verdicts import UNCHECKED, Evidence, PredicateResult, Verdict
from tests.store.sample import result


def place(text, part):
    return text.index(part), text.index(part) + len(part)


def unsupported(answer, claim=None, question=None, confidence=0.9, **fields):
    """A verdict that finds `claim`, or else the whole answer, unsupported. With `claim=""` it finds none."""
    claim = answer if claim is None else claim
    evidence = []
    if claim:
        evidence.append(Evidence(claim, "unsupported", 0.1, True, actual_span=place(answer, claim)))
    if question:
        fields["conversation"] = (Message("user", question),)
    outcome = PredicateResult(bool(claim), confidence=confidence, evidence=evidence, judge="local")
    return Verdict("has_unsupported_facts", outcome, answer, "We mend bikes.", **fields)


def caught(*verdicts, kind="assert", source="assert not await has_unsupported_facts(answer, chunks)"):
    return Failure(kind, "assert not True", "merit_shop.py", 9, source, verdicts=verdicts)


def failed_on(name, verdict, **fields):
    return result(name, Status.FAILED, failures=(caught(0),), verdicts=(verdict,), **fields)


def with_unchecked(name, *rules):
    evidence = [Evidence(rule, UNCHECKED, 0.5, source="reference") for rule in rules]
    verdict = Verdict("follows_policy", PredicateResult(True, evidence=evidence), "Hello.", " ".join(rules))
    return result(name, verdicts=(verdict, verdict))


_ANSWER = "We open at nine. A service costs £40."
_PRICES = "🚲 Tubes cost £6. A service costs £55."
FROM_CHUNKS = Verdict(
    "has_conflicting_facts",
    PredicateResult(
        True,
        evidence=(
            Evidence(
                "A service costs £40.",
                "contradicted",
                0.03,
                at_fault=True,
                actual_span=place(_ANSWER, "A service costs £40."),
                reference_span=place(_PRICES, "A service costs £55."),
                chunk="prices",
            ),
        ),
    ),
    _ANSWER,
    f"The workshop opens at nine on weekdays, and at ten on Sundays.\n\n{_PRICES}",
    conversation=(
        Message("user", "Do you mend bikes?"),
        Message("assistant", "We do."),
        Message("user", "What does a service cost?"),
    ),
    chunks=(
        Chunk("hours", "The workshop opens at nine on weekdays, and at ten on Sundays."),
        Chunk("prices", _PRICES),
    ),
)
RUBRIC = Verdict(
    "helpful",
    PredicateResult(False, 0.25, 0.8, reasoning="It names no next step.", judge="openai:small"),
    "No.",
    "",
    rubric="Rate from 1 to 5 how much the answer helps.",
)

_PROMISE = "It is booked. You will get a free helmet."
BOOKING = ConversationRecord(
    (
        TurnRecord("My brakes squeak.", "Shall I book a repair?", verdicts=(0,)),
        TurnRecord(
            "Yes, on Friday.",
            _PROMISE,
            (
                ToolCallRecord("book", '{"day": "Friday"}', result="slot 14"),
                ToolCallRecord("email", "{}", error="no address"),
            ),
            verdicts=(1,),
        ),
        TurnRecord("Thanks.", "See you then."),
    ),
    ended_by="max_turns",
    goal="Get the brakes mended",
)
CHAT = replace(
    result("merit_books", Status.FAILED, failures=(caught(1),), conversations=(BOOKING,)),
    verdicts=(
        unsupported("Shall I book a repair?", "", "My brakes squeak."),
        unsupported(_PROMISE, "You will get a free helmet.", "Yes, on Friday."),
    ),
)
