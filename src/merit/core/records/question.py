"""What a predicate asks a judge."""

from dataclasses import dataclass
from typing import Any, Literal

from merit.core.definitions import Definition, definition_of
from merit.core.records.codec import to_data

# Stands between two chunks in `Question.reference`.
CHUNK_BREAK = "\n\n"


@dataclass(frozen=True, slots=True)
class Message:
    """One turn of the conversation that `actual` answers."""

    role: Literal["user", "assistant"]
    content: str


@dataclass(frozen=True, slots=True)
class Chunk:
    """One item of a `reference` that was a list or a mapping. `id` is its index or, if `keyed`, its key."""

    id: int | str
    text: str
    keyed: bool = False

    @property
    def label(self) -> str:
        """What a citation calls it: its key, or its place counted from 1."""
        if isinstance(self.id, int) and not self.keyed:
            return str(self.id + 1)
        return str(self.id)


@dataclass(frozen=True, slots=True)
class Question:
    """One call of a built-in predicate, as a judge gets it.

    `reference` holds the topics or the policy, where the predicate takes those. If the caller gave a list
    or a mapping, `chunks` has its items, and `reference` is their texts with a blank line between.
    `conversation` has the messages up to the user's last, which `actual` answers. `rubric` is the criterion
    of a predicate that `rubric()` made.

    Raises `TypeError` for an input that is not text, and `ValueError` if there is nothing to check.

    Example: `Question("has_facts", "It takes five days.", "Refunds take five days.")`.
    """

    predicate: str
    actual: str
    reference: str
    strict: bool = False
    conversation: tuple[Message, ...] = ()
    chunks: tuple[Chunk, ...] = ()
    rubric: str = ""

    def __post_init__(self) -> None:
        definition = definition_for(self)
        second = definition.second_argument or "reference"
        for name, value in (("actual", self.actual), (second, self.reference)):
            if not isinstance(value, str):
                raise TypeError(f"{self.predicate}: `{name}` must be text, not {type(value).__name__}")
        if not isinstance(self.strict, bool):
            raise TypeError(f"{self.predicate}: `strict` must be True or False, not {self.strict!r}")
        if self.chunks and self.reference != CHUNK_BREAK.join(chunk.text for chunk in self.chunks):
            raise ValueError(f"{self.predicate}: `reference` must be the texts of `chunks`, joined")
        if definition.requires == "reference":
            self._require_words(second, self.reference)
        if definition.requires == "question":
            self._require_words("question", user_message(self))

    def _require_words(self, name: str, text: str) -> None:
        if not any(character.isalnum() for character in text):
            lack = "has no letter or digit" if text.strip() else "is empty"
            raise ValueError(f"{self.predicate}: `{name}` {lack}, so there is nothing to check")


def definition_for(question: Question) -> Definition:
    """A rubric goes by the name that its maker chose, and all rubrics share one definition."""
    return definition_of("rubric" if question.rubric else question.predicate)


def user_message(question: Question) -> str:
    """The message that `actual` answers, or "" if none was given."""
    return question.conversation[-1].content if question.conversation else ""


def reference_parts(question: Question) -> list[tuple[int, str]]:
    """Each chunk's offset in `reference`, and its text. A `reference` that was plain text is one part."""
    parts = []
    offset = 0
    for text in [chunk.text for chunk in question.chunks] or [question.reference]:
        parts.append((offset, text))
        offset += len(text) + len(CHUNK_BREAK)
    return parts


def question_data(question: Question) -> dict[str, Any]:
    """A question as JSON data, for the cache, recordings and the predicate API.

    The fields of the first release are always there. A later field is there when it has a value, so a
    recording from before that field still matches.
    """
    return {**to_data(question, compact=True), "strict": question.strict}
