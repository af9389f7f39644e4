"""Reads the two texts of a question, and sets each claim of one beside its evidence in the other."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

from merit.core.errors import BeyondJudgeError
from merit.core.records.findings import Item
from merit.core.records.question import Question
from merit.judges.local.facts.clues import clues_of
from merit.judges.local.facts.search import Found, Index, premise
from merit.judges.local.models.protocols import Vocabulary
from merit.judges.local.worker_threads import stop_if_abandoned
from merit.text.claims import read_cached as _read
from merit.text.language import foreign_language
from merit.text.quantities import respell
from merit.text.structure import Document, Statement

_NEARLY_ALL = 0.85

Pair = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Claim:
    """A statement to check. `verbatim` means that the other text has the same sentence."""

    statement: Item
    found: Found
    clues: dict[str, float]
    verbatim: bool

    @property
    def first_pair(self) -> Pair:
        return self._pair(self.found.narrow)

    @property
    def second_pair(self) -> Pair:
        """Another view of the evidence, since the model is misled by too little context and by too much."""
        found = self.found
        if found.closest and len(found.narrow) > 1 and self.clues["close"] >= _NEARLY_ALL:
            return self._pair((found.closest,))
        return self._pair(found.wide)

    def _pair(self, passages: tuple[Statement, ...]) -> Pair:
        evidence = premise(passages)
        return evidence, respell(self.statement.text, like=evidence)


def claims_of(question: Question, items: Sequence[Item], vocabulary: Vocabulary) -> list[Claim]:
    if items[0].source == "reference":
        actual = _read(question.actual)
        # A refusal or a question may repeat a fact's words without stating it.
        passages = actual.passages if actual.claims else [p for p in actual.passages if p.kind == "heading"]
    else:
        passages = _read(question.reference).passages
    index = _index(tuple(passages), vocabulary)
    return [_claim(item, index) for item in items]


def refuse_other_languages(question: Question) -> None:
    for name, text in (("actual", question.actual), ("reference", question.reference)):
        if language := _language(text):
            raise BeyondJudgeError(
                f"`{name}` is in {language}, and the local judge understands only English. "
                "Use an LLM judge, such as --judge local+openai:MODEL."
            )


_index = functools.lru_cache(maxsize=3)(Index)


@functools.lru_cache(maxsize=8)
def _language(text: str) -> str | None:
    document: Document = _read(text)
    return foreign_language(document)


def _claim(statement: Item, index: Index) -> Claim:
    stop_if_abandoned()
    found = index.find(statement.text)
    offered = {_wording(text) for passage in found.wide for text in (passage.text, passage.bare)}
    return Claim(statement, found, clues_of(statement.text, found), _wording(statement.text) in offered)


def _wording(text: str) -> str:
    return text.casefold().rstrip(".! ")
