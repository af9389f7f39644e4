"""Decides which headings, labels and lead-ins a statement needs around it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from merit.text.lexicon import is_clause, is_verb, phrases, word_set
from merit.text.structure import SILENT, Block, Statement
from merit.text.words import words

_MAX_CONTEXT = 160


def topic_of(heading: str) -> str:
    """A heading as context: nothing if it only names a part of the answer, as "Key points" does."""
    heading = re.sub(r"(?i)^(?:\d+[.)]|(?:step|part|section) \d+[:.]?) *", "", heading).rstrip(": ")
    generic = all(word.lower() in word_set("generic_headings") or word.isdigit() for word in words(heading))
    return "" if generic or len(heading) > _MAX_CONTEXT else heading


def headed(heading: str, text: str) -> str:
    return text if heading.lower() in text.lower() else f"{heading}: {text}"


def with_headings(claims: Sequence[Statement]) -> list[Statement]:
    """Claims that open alike under different headings need those headings to be told apart."""
    openings = [tuple(claim.text.lower().split()[:3]) for claim in claims]
    headings = defaultdict(set)
    for opening, claim in zip(openings, claims, strict=True):
        headings[opening].add(claim.heading)
    return [
        replace(claim, text=headed(claim.heading, claim.text)) if len(headings[opening] - {""}) > 1 else claim
        for opening, claim in zip(openings, claims, strict=True)
    ]


def label_for(block: Block, sentence: int) -> str:
    """The label that belongs to a block's nth sentence. A field's fades: "Update: ..." may open a page."""
    if block.kind == "field" and sentence < 3 and not phrases("sources").fullmatch(block.label):
        return block.label
    return block.label if block.kind == "turn" else ""


def is_run_in_heading(block: Block, opening: str) -> bool:
    """Whether a block opens with its own title, as in "RENT. The tenant pays" or "**Rent.** The tenant"."""
    marked = opening.isupper() or block.masked.startswith(SILENT * 2)
    return marked and len(words(opening)) <= 4 and not is_clause(opening) and not re.search(r"\d", opening)


def is_fact_too(lead_in: str) -> bool:
    """Whether a line that ends in a colon also states a figure, as "Sales fell 4% for two reasons:" does."""
    return (
        is_clause(lead_in)
        and bool(re.search(r"\d", lead_in))
        and not is_verb(lead_in.rstrip(":").split()[-1])
    )
