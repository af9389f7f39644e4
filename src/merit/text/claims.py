"""Lists the claims that a predicate on facts has to check, the same for every judge."""

import functools

from merit.core.records.findings import Item
from merit.core.records.question import Question
from merit.core.records.verdicts import Evidence
from merit.text.reading import read

# Tests often share a long reference, and matches_facts asks three questions on the same texts.
read_cached = functools.lru_cache(maxsize=8)(read)


def claims_made(question: Question) -> list[Item]:
    """What `actual` asserts. Code that illustrates an answer is not among its facts."""
    claims = read_cached(question.actual).claims
    prose = [claim for claim in claims if claim.kind != "code"]
    return [Item(claim.text, "actual", (claim.start, claim.end)) for claim in prose or claims]


def facts_to_find(question: Question) -> list[Item] | list[Evidence]:
    """What `reference` asserts. Were there nothing to look for, any answer would pass."""
    reference = read_cached(question.reference)
    statements = reference.claims or reference.passages
    facts = [Item(fact.text, "reference", (fact.start, fact.end)) for fact in statements]
    actual = read_cached(question.actual)
    if reference.claims and not actual.claims and all(one.kind != "heading" for one in actual.passages):
        return [fact.finding("missing", 0.0, note="`actual` asserts nothing") for fact in facts]
    return facts or [Item(question.reference.strip(), "reference", (0, len(question.reference)))]
