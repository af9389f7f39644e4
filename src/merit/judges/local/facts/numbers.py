"""Checks a claim's numbers, dates and times in code, since an entailment model cannot count."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from merit.judges.local.facts.search import Found
from merit.text.assertions import figures
from merit.text.language import Languages
from merit.text.quantities import Quantity, find_quantities
from merit.text.quantities.arithmetic import Derivation, Operand, derive

_RANGE_MARK = re.compile(r" ?[-–] ?| to ")
# Deriving takes some milliseconds, and a claim with more loose numbers than this is wrong anyway.
_MOST_DERIVED = 4

_quantities = functools.lru_cache(maxsize=5_000)(find_quantities)


@dataclass(slots=True)
class NumberCheck:
    """Each quantity of a claim, as it is written there, under what was found out about it."""

    stated: list[str] = field(default_factory=list)
    derived: dict[str, Derivation] = field(default_factory=dict)
    # Only the user has said it.
    asked: list[str] = field(default_factory=list)
    loose: list[str] = field(default_factory=list)
    # Whether the evidence has another quantity of a loose one's kind, in a passage on the same subject.
    rivalled: float = 0.0
    # Whether the claim gives as exact what the evidence gives as a bound, or as one end of a range.
    lost_bound: bool = False
    # How much better a passage with another number fits the claim than any with the claim's number.
    misplaced: float = 0.0

    @property
    def workings(self) -> str:
        """What code worked out, as sentences for the model's premise."""
        return " ".join(f"{derivation.formula} = {text}." for text, derivation in self.derived.items())


def check_numbers(claim: str, found: Found, asked: str, earlier: str, languages: Languages) -> NumberCheck:
    """`asked` has the user's messages, and `earlier` the claims before this one.

    Of `languages`, `actual` is the claim's and `reference` that of its evidence.
    """
    check = NumberCheck()
    counts_own_parts = re.search(r"\d", claim) and not figures(claim)
    claimed = [] if counts_own_parts else _quantities(claim, languages.actual)
    if not claimed:
        return check
    offered = [
        (quantity, on_topic, _is_bounded(quantity, passage.text, languages.reference))
        for passage, on_topic in found.on_topic.items()
        for quantity in _quantities(passage.text, languages.reference)
    ]
    # Only so many operands are tried, so those that the user gave and those that fit best come first.
    known = [theirs for theirs, _, _ in offered]
    borne_out = [one for one in _operands(claim, languages.actual) if any(map(one[1].follows_from, known))]
    given = [*_operands(asked, languages.question), *borne_out, *_operands(earlier, languages.actual)]
    operands: list[Operand] = []
    for passage in sorted(found.on_topic, key=lambda passage: -found.on_topic[passage]):
        operands += _operands(passage.text, languages.reference)
    context = " ".join([claim, asked, earlier, *(passage.text for passage in found.wide)])
    for mine in claimed:
        text = claim[mine.start : mine.end]
        same = [(on_topic, bounded) for theirs, on_topic, bounded in offered if mine.follows_from(theirs)]
        rival = max((on_topic for theirs, on_topic, _ in offered if _is_rival(mine, theirs)), default=0.0)
        may_derive = len(check.derived) + len(check.loose) < _MOST_DERIVED
        if same:
            check.stated.append(text)
            on_topic, bounded = max(same, key=lambda match: (match[0], not match[1]))
            check.misplaced = max(check.misplaced, rival - on_topic)
            check.lost_bound |= bounded and not _is_bounded(mine, claim, languages.actual)
        elif any(map(mine.follows_from, _quantities(asked, languages.question))):
            check.asked.append(text)
        elif may_derive and (derivation := derive(mine, given, operands, context)):
            check.derived[text] = derivation
            given.insert(0, (text, mine))
        elif text.lower() != "one":  # Mostly a pronoun, as in "a new one".
            check.loose.append(text)
            check.rivalled = max(check.rivalled, rival)
    return check


def _operands(text: str, language: str) -> list[Operand]:
    return [(text[one.start : one.end], one) for one in _quantities(text, language)]


def _is_rival(mine: Quantity, theirs: Quantity) -> bool:
    return mine.kind == theirs.kind and not mine.follows_from(theirs)


def _is_bounded(quantity: Quantity, text: str, language: str) -> bool:
    return quantity.bound in ("over", "under") or quantity in _range_ends(_quantities(text, language), text)


def _range_ends(quantities: Sequence[Quantity], text: str) -> list[Quantity]:
    return [
        end
        for low, high in pairwise(quantities)
        if low.kind not in ("date", "time") and _RANGE_MARK.fullmatch(text[low.end : high.start])
        for end in (low, high)
    ]
