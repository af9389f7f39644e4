"""What a judge answers, and how a test keeps it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, Protocol, runtime_checkable

from merit.core.definitions import find_definition
from merit.core.records.question import Chunk, Message, Question

Offsets = tuple[int, int]

# The `verdict` of a finding on a rule that no judge could check.
UNCHECKED = "unchecked"


@dataclass(frozen=True, slots=True)
class Evidence:
    """The finding on one claim, topic, rule or trait.

    `verdict` is a word such as "supported" or "broken". `score` is the probability that all is in order.
    The spans slice the two inputs: `actual[slice(*evidence.actual_span)]`. `source` names the input that
    `text` comes from, so the other span is its closest evidence. Where `reference` was a list or a mapping,
    `chunk` is an index or key, and `reference_span` slices `reference[chunk]`.
    """

    text: str
    verdict: str
    score: float
    at_fault: bool = False
    source: Literal["actual", "reference"] = "actual"
    actual_span: Offsets | None = None
    reference_span: Offsets | None = None
    note: str | None = None
    chunk: int | str | None = None

    def __post_init__(self) -> None:
        spans = [span for span in (self.actual_span, self.reference_span) if span is not None]
        demands = {
            "`text` and `verdict` must be text": isinstance(self.text, str) and isinstance(self.verdict, str),
            "`score` must be a number": hasattr(self.score, "__float__"),
            '`source` must be "actual" or "reference"': self.source in ("actual", "reference"),
            "`chunk` must be an index or a key": isinstance(self.chunk, int | str | None),
            "a span must be two whole numbers": all(
                len(s) == 2 and all(hasattr(n, "__index__") for n in s) for s in spans
            ),
        }
        for demand, met in demands.items():
            if not met:
                raise TypeError(f"Evidence: {demand}")


@dataclass(frozen=True, slots=True, init=False)
class PredicateResult:
    """A verdict, truthy when `passed`. `score` rises with it, and `confidence` says how sure it is.

    Example: `PredicateResult(False, message="no greeting")`.
    """

    passed: bool
    score: float
    confidence: float
    message: str | None
    reasoning: str | None
    evidence: tuple[Evidence, ...]
    judge: str | None

    def __init__(
        self,
        passed: bool,
        score: float | None = None,
        confidence: float = 1.0,
        message: str | None = None,
        reasoning: str | None = None,
        evidence: tuple[Evidence, ...] = (),
        judge: str | None = None,
    ) -> None:
        if passed not in (True, False):
            raise TypeError(f"PredicateResult: `passed` must be True or False, not {passed!r}")
        assign = object.__setattr__
        for name, share in (("score", passed if score is None else score), ("confidence", confidence)):
            if not 0 <= share <= 1:
                raise ValueError(f"PredicateResult: `{name}` must be from 0 to 1, not {share!r}")
            assign(self, name, float(share))
        assign(self, "passed", bool(passed))
        assign(self, "message", message)
        assign(self, "reasoning", reasoning)
        assign(self, "evidence", tuple(evidence))
        if not all(isinstance(finding, Evidence) for finding in self.evidence):
            raise TypeError("PredicateResult: `evidence` must be made of Evidence")
        assign(self, "judge", judge)

    def __bool__(self) -> bool:
        return self.passed


@dataclass(frozen=True, slots=True)
class Verdict:
    """One predicate call and its result. A user's own predicate may have no texts.

    A long conversation is stored once for each test: `conversation` leaves out its first `earlier_messages`,
    which are those of the last verdict before it that has a conversation. `whole_conversations` adds them.
    """

    predicate: str
    result: PredicateResult
    actual: str | None = None
    reference: str | None = None
    strict: bool = False
    conversation: tuple[Message, ...] = ()
    earlier_messages: int = 0
    chunks: tuple[Chunk, ...] = ()
    rubric: str = ""
    # The Unix time of the call, and how long it took.
    started: float = field(default=0.0, compare=False)
    seconds: float = field(default=0.0, compare=False)


def whole_conversations(verdicts: Iterable[Verdict]) -> Iterator[tuple[Message, ...]]:
    """The conversation behind each of one test's verdicts, from its first message."""
    latest: tuple[Message, ...] = ()
    for verdict in verdicts:
        if verdict.conversation:
            latest = latest[: verdict.earlier_messages] + verdict.conversation
            yield latest
        else:
            yield ()


def question_of(verdict: Verdict, conversation: tuple[Message, ...]) -> Question | None:
    """What a verdict answered, given its whole conversation. None for a user's own predicate."""
    if verdict.actual is None or verdict.reference is None:
        return None
    if not (verdict.rubric or find_definition(verdict.predicate)):
        return None
    texts = verdict.actual, verdict.reference
    return Question(verdict.predicate, *texts, verdict.strict, conversation, verdict.chunks, verdict.rubric)


@runtime_checkable
class Judge(Protocol):
    """Answers the built-in predicates. One that cannot answer raises `JudgeError`.

    `name` appears in reports. A judge's verdicts are cached only if it has a `fingerprint`: a text that
    changes whenever its verdicts could.
    """

    @property
    def name(self) -> str: ...

    async def evaluate(self, question: Question) -> PredicateResult:
        """The result's `passed` is the bool that the predicate returns."""
        ...
