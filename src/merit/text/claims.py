"""Lists the claims that a predicate on facts has to check, the same for every judge."""

import bisect
import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from merit.core.records.findings import Item
from merit.core.records.question import Question, reference_parts
from merit.core.records.verdicts import Evidence
from merit.core.weights import logit, sigmoid
from merit.text.assertions import claim_probability, clause_spans, figures, polarity
from merit.text.attributions import without_attributions
from merit.text.limits import check_size
from merit.text.reading import read
from merit.text.structure import BlockKind, Document, Statement
from merit.text.words import words

# A sentence less likely than this to assert anything is not checked.
LEAST_CLAIM = 0.05
# How much a number or a link that no input has adds to the log-odds that a sentence asserts something.
_NEW_DETAIL = 3.0
# Most headings only name a subject, which reads much like a short answer.
_HEADING = -4.0
_LINK = re.compile(r"(?:https?://|www\.)[^\s<>()\[\]\"'`*]+|(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.-]+")
# In a list that has lost its line breaks, each number reads as a sentence.
_LIST_NUMBER = re.compile(r"\d{1,2}\.")
_NAME = re.compile(r"(?<=[a-z] )[A-Z][\w-]+")


@dataclass(frozen=True)
class Claim(Item):
    """`asserts` is the probability that it states a fact. `new_links` are those that no other input has.

    The first claim of a text `leads`: it is the one that answers the question. `says_yes` is set if the
    text opens with a plain yes or no.
    """

    kind: BlockKind = "paragraph"
    asserts: float = 1.0
    new_links: tuple[str, ...] = ()
    leads: bool = False
    says_yes: bool | None = None


# Tests often share a reference or its chunks, and matches_facts asks three questions on the same texts.
_read_short = functools.lru_cache(maxsize=2_000)(read)
_read_long = functools.lru_cache(maxsize=8)(read)


def document_of(text: str) -> Document:
    return _read_short(text) if len(text) < 5_000 else _read_long(text)


def moved(statement: Statement, offset: int) -> Statement:
    """A chunk's statement, with its place in the joined reference."""
    return replace(statement, start=statement.start + offset, end=statement.end + offset)


def claims_made(question: Question) -> list[Claim]:
    """What `actual` asserts."""
    known = "\n".join([question.reference, *(one.content for one in question.conversation)]).casefold()
    claims = _claims_of(question.actual, "actual", known, bool(question.conversation))
    prose = [claim for claim in claims if claim.kind != "code" or _alters(claim, known)]
    return prose or claims


def facts_to_find(question: Question) -> list[Claim] | list[Evidence]:
    """What `reference` asserts. Were there nothing to look for, any answer would pass."""
    check_size(question.reference)
    asked = bool(question.conversation)
    facts: list[Claim] = []
    for offset, text in reference_parts(question):
        own = _claims_of(text, "reference", question.reference.casefold(), asked, offset)
        whole = Claim(text.strip(), "reference", (offset, offset + len(text)), leads=True)
        if not own and words(text):
            own = [replace(whole, asserts=claim_probability(whole.text))]
        facts += own
    facts = list({fact.text: fact for fact in reversed(facts)}.values())[::-1]
    says_something = any(
        one.asserts >= LEAST_CLAIM for one in _claims_of(question.actual, "actual", "", asked)
    )
    if not says_something and all(fact.asserts > 0.5 for fact in facts):
        return [fact.finding("missing", 0.03, note="`actual` asserts nothing") for fact in facts]
    return facts


def _claims_of(
    text: str, source: Literal["actual", "reference"], known: str, asked: bool, offset: int = 0
) -> list[Claim]:
    """`known` has the other inputs, in lower case. `asked` says that the text answers a question."""
    text = without_attributions(text)
    document = document_of(text)
    candidates = document.candidates
    links = _new_links(text, candidates, known)
    only_headings = all(statement.kind == "heading" for statement in candidates)
    says_yes = _opening_polarity(document)
    claims = []
    for index, statement in enumerate(candidates):
        if index and _LIST_NUMBER.fullmatch(statement.text):
            continue
        odds = logit(_asserts(statement), margin=0.001)
        if statement.kind == "heading" and not only_headings:
            odds = min(odds + _HEADING, 0.0) - 3 * (len(words(statement.bare)) < 4)
        has_new_figure = any(figure not in known for figure in figures(statement.bare))
        if has_new_figure or index in links:
            odds += _NEW_DETAIL
        has_new_name = statement.kind != "heading" and _has_new_name(statement.bare, known)
        if sigmoid(odds) >= LEAST_CLAIM or has_new_figure or index in links or has_new_name:
            span = (statement.start + offset, statement.end + offset)
            claim = Claim(statement.text, source, span, kind=statement.kind, asserts=sigmoid(odds))
            claims.append(replace(claim, new_links=tuple(links.get(index, ()))))
    return _with_lead(claims, document, source, offset, says_yes, asked)


def _with_lead(
    claims: list[Claim],
    document: Document,
    source: Literal["actual", "reference"],
    offset: int,
    says_yes: bool | None,
    asked: bool,
) -> list[Claim]:
    # A sentence of unknown words, such as one in another language, has exactly 0.5.
    likely = [index for index, claim in enumerate(claims) if claim.asserts >= 0.5]
    lead = min(likely, key=lambda index: claims[index].asserts == 0.5, default=None)
    if lead is not None:
        claims[lead] = replace(claims[lead], leads=True, says_yes=says_yes)
    elif says_yes is not None and (asked or len(document.passages) == 1):
        opening = document.passages[0]
        span = (opening.start + offset, opening.end + offset)
        others = [claim for claim in claims if claim.span != span]
        return [Claim(opening.bare, source, span, leads=True, says_yes=says_yes), *others]
    elif claims and len(document.candidates) == 1:
        claims[0] = replace(claims[0], leads=True)
    return claims


def _asserts(statement: Statement) -> float:
    if statement.kind in ("row", "record", "code", "log"):
        return 1.0
    if all(polarity(statement.bare[slice(*span)]) is not None for span in clause_spans(statement.bare)):
        return 0.0
    return claim_probability(statement.bare)


def _opening_polarity(document: Document) -> bool | None:
    """The yes or no that stands before anything is asserted, as in "Sorry, no. It is sold out"."""
    for passage in document.passages[:3]:
        for start, end in clause_spans(passage.bare):
            clause = passage.bare[start:end]
            if (says_yes := polarity(clause)) is not None:
                return says_yes
            if claim_probability(clause) > 0.5:
                return None
    return None


def _has_new_name(sentence: str, known: str) -> bool:
    return any(name.casefold() not in known for name in _NAME.findall(sentence))


def _new_links(text: str, statements: Sequence[Statement], known: str) -> dict[int, list[str]]:
    """By the index of the statement that holds it. Markdown hides a link's address from the statement."""
    starts = [statement.start for statement in statements]
    links: dict[int, list[str]] = {}
    for match in _LINK.finditer(text):
        link = match[0].rstrip(".,;:!?/")
        index = max(bisect.bisect_right(starts, match.start()) - 1, 0)
        address = re.sub(r"^(?:https?://)?(?:www\.)?|[?#].*", "", link.casefold())
        # An API's reference often gives only the path, and an example then has to supply a host.
        path = address.partition("/")[2] if statements and statements[index].kind == "code" else ""
        if statements and address not in known and not (path and f"/{path}" in known):
            links.setdefault(index, []).append(link)
    return links


def _alters(code: Claim, known: str) -> bool:
    """Whether a line of code is one of the source's with a change. Other code only illustrates an answer."""
    _, *after_command = words(_LINK.sub("", code.text)) or [""]
    tokens = [token for token in after_command if not token.isupper()]
    new = sum(token.casefold() not in known for token in tokens)
    return bool(code.new_links) or 0 < new <= len(tokens) / 3
