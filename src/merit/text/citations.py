"""Lists what `has_valid_citations` has to check: each claim, with the chunks that it cites."""

import bisect
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from merit.core.records.findings import Item
from merit.core.records.question import Chunk, Question
from merit.core.records.verdicts import Evidence, Offsets
from merit.text.citation_marks import SOURCES_HEADING, Mark, find_marks
from merit.text.claims import Claim, claims_made
from merit.text.limits import check_size
from merit.text.sentences import sentence_spans
from merit.text.structure import SILENT
from merit.text.words import WORD

_LIST_ITEM = re.compile(r"\s*(?:[-*•+]|\d{1,3}[.)])\s")
_MOST_LISTED = 8


@dataclass(frozen=True, kw_only=True)
class CitedClaim(Item):
    """`text` is the claim with its marks. `cited` has the labels that it cites, which may name no chunk."""

    claim: Claim
    cited: tuple[str, ...]


@dataclass
class _Sentence:
    start: int
    end: int
    # It ends in a colon.
    introduces: bool
    labels: list[str] = field(default_factory=list)


def chunks_of(question: Question) -> tuple[Chunk, ...]:
    """A `reference` that is one text is chunk 1."""
    if question.chunks or not question.reference.strip():
        return question.chunks
    return (Chunk(0, question.reference),)


def as_marks(labels: Sequence[str]) -> str:
    return "".join(f"[{label}]" for label in labels)


def citations_to_check(question: Question) -> list[CitedClaim | Evidence]:
    """The claims that cite something or, under `strict`, all. A mark that names no chunk is settled here."""
    check_size(question.actual)
    labels = [chunk.label for chunk in chunks_of(question)]
    marks = find_marks(question.actual, labels, question.reference)
    if not marks:
        note = "it has no mark such as [1]"
        return [Item(question.actual.strip()).finding("no citation", 0.0, note=note)]
    listed: list[CitedClaim | Evidence] = [*_unknown_marks(question, marks, labels)]
    body_end = _sources_start(question.actual, marks)
    inline = [mark for mark in marks if mark.start < body_end]
    body = _silenced(question.actual[:body_end], inline)
    claims = claims_made(replace(question, actual=body))
    # A list of sources cites for the whole answer, unless the sentences cite for themselves.
    for_all = [] if inline else [label for mark in marks for label in mark.labels]
    for claim, own in zip(claims, _labels_of(claims, _cited_sentences(body, inline)), strict=True):
        cited = tuple(dict.fromkeys(own or for_all))
        if cited or question.strict:
            text = f"{claim.text} {as_marks(cited)}".strip()
            listed.append(CitedClaim(text, span=claim.span, claim=claim, cited=cited))
    return listed


def _labels_of(claims: Sequence[Claim], sentences: Sequence[_Sentence]) -> Iterator[list[str]]:
    """A claim with no mark takes those of what follows it and asserts nothing, such as "See [2]."."""
    ends = [sentence.end for sentence in sentences]
    spans = [claim.span or (0, 0) for claim in claims]
    firsts = [bisect.bisect_right(ends, start) for start, _ in spans]
    for (_, end), first, next_first in zip(spans, firsts, [*firsts[1:], len(sentences)], strict=False):
        past = bisect.bisect_left(ends, end) + 1
        own = [label for sentence in sentences[first:past] for label in sentence.labels]
        asides = [sentence for sentence in sentences[past:next_first] if not sentence.introduces]
        yield own or [label for sentence in asides for label in sentence.labels]


def _unknown_marks(question: Question, marks: Sequence[Mark], labels: Sequence[str]) -> list[Evidence]:
    if not labels:
        note = "`reference` is empty"
    elif not question.chunks:
        note = "`reference` is one text, which is [1]; pass the chunks as a list"
    else:
        note = f"the chunks are {as_marks(labels[:_MOST_LISTED])}" + "…" * (len(labels) > _MOST_LISTED)
    known = set(labels)
    findings = []
    for mark in marks:
        if unknown := [label for label in mark.labels if label not in known]:
            item = Item(as_marks(unknown), span=(mark.start, mark.end))
            findings.append(item.finding("no such chunk", 0.0, note=note))
    return findings


def _sources_start(text: str, marks: Sequence[Mark]) -> int:
    """Where a closing list of sources starts: at its heading, or at a line such as "[1] returns.md"."""
    by_start = {mark.start: mark for mark in marks}
    for line in re.finditer(r"(?m)^[-* \t]*(\S.*)", text):
        if line.start() and SOURCES_HEADING.match(line[1]):
            return line.start()
        opening = by_start.get(line.start(1))
        # Where the first mark opens a line, the answer puts its marks before its sentences.
        if opening is marks[0]:
            break
        if opening and text[opening.end : line.end()].strip():
            return line.start()
    return len(text)


def _silenced(text: str, marks: Sequence[Mark]) -> str:
    """The text without its marks and the space before each, at the same length."""
    characters = list(text)
    for mark in marks:
        start = mark.start - text.endswith(" ", 0, mark.start)
        characters[start : mark.end] = SILENT * (mark.end - start)
    return "".join(characters)


def _cited_sentences(body: str, marks: Sequence[Mark]) -> list[_Sentence]:
    sentences = [_Sentence(start, end, body[end - 1] in ":：") for start, end in sentence_spans(body)]
    if not sentences:
        return []
    # An emoji after a full stop opens the next sentence, and a mark beside it is still for the last.
    first_words = [WORD.search(body, sentence.start, sentence.end) for sentence in sentences]
    starts = [word.start() if word else one.start for word, one in zip(first_words, sentences, strict=True)]
    for mark in marks:
        index = max(bisect.bisect_right(starts, mark.start) - 1, 0)
        following = starts[index + 1 : index + 2]
        if following and _opens_line(body, (sentences[index].end, following[0]), mark):
            index += 1
        sentences[index].labels += mark.labels
    # "To return it [1]:" cites for the items of the list that follows.
    introduction: list[str] = []
    for sentence in sentences:
        line_start = body.rfind("\n", 0, sentence.start) + 1
        if _LIST_ITEM.match(body, line_start):
            sentence.labels = sentence.labels or introduction
        else:
            introduction = sentence.labels if sentence.introduces else []
    return sentences


def _opens_line(body: str, gap: Offsets, mark: Mark) -> bool:
    """Whether a mark between two sentences stands on the line of the second."""
    return "\n" in body[gap[0] : mark.start] and "\n" not in body[mark.end : gap[1]]
