"""What a predicate asks a judge."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from merit.core.records.codec import to_data

PredicateName = Literal[
    "has_facts",
    "has_unsupported_facts",
    "has_conflicting_facts",
    "matches_facts",
    "has_topics",
    "follows_policy",
    "matches_writing_style",
    "matches_writing_layout",
]
PREDICATE_NAMES: tuple[PredicateName, ...] = get_args(PredicateName)


@dataclass(frozen=True, slots=True)
class Message:
    """One turn of the conversation that `actual` answers."""

    role: Literal["user", "assistant"]
    content: str


@dataclass(frozen=True, slots=True)
class Chunk:
    """One item of a `reference` that was given as a list or a mapping. `id` is its index or key."""

    id: int | str
    text: str


@dataclass(frozen=True, slots=True)
class Question:
    """One call of a built-in predicate. `reference` holds the topics or the policy, where it takes those."""

    predicate: PredicateName
    actual: str
    reference: str
    strict: bool = False
    conversation: tuple[Message, ...] = ()
    chunks: tuple[Chunk, ...] = ()
    rubric: str = ""

    def __post_init__(self) -> None:
        if self.predicate not in PREDICATE_NAMES:
            raise ValueError(f"no predicate {self.predicate!r}; there are {', '.join(PREDICATE_NAMES)}")
        second = {"has_topics": "topics", "follows_policy": "policy"}.get(self.predicate, "reference")
        for name, value in (("actual", self.actual), (second, self.reference)):
            if not isinstance(value, str):
                raise TypeError(f"{self.predicate}: `{name}` must be text, not {type(value).__name__}")
        if not isinstance(self.strict, bool):
            raise TypeError(f"{self.predicate}: `strict` must be True or False, not {self.strict!r}")
        looks_for = self.predicate in ("has_facts", "matches_facts", "has_topics", "follows_policy")
        if looks_for and not any(character.isalnum() for character in self.reference):
            raise ValueError(f"{self.predicate}: `{second}` is empty, so there is nothing to check")


def question_data(question: Question) -> dict[str, Any]:
    """A question as JSON data, for the cache, recordings and the predicate API.

    The fields of the first release are always there. A later field is there when it has a value, so a
    recording from before that field still matches.
    """
    return {**to_data(question, compact=True), "strict": question.strict}
