"""Checks a claim's numbers, dates and times in code, since an entailment model cannot count."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from merit.judges.local.facts.search import Found
from merit.judges.local.facts.terms import terms
from merit.text.assertions import figures
from merit.text.language import Languages
from merit.text.quantities import Quantity, find_quantities
from merit.text.quantities.arithmetic import Derivation, Operand, derive

_RANGE_MARK = re.compile(r" ?[-–] ?| to ")
_ATTACHED = re.compile(r"(?:/| (?:of|from|after|before|per|an?|each) )[\w /'’-]+")
_WORKING = re.compile(r"business|working", re.IGNORECASE)
_NO_SIZE = ("date", "time", "ordinal", "number")
# Deriving takes some milliseconds, and a claim with more loose numbers than this is wrong anyway.
_MOST_DERIVED = 4

_quantities = functools.lru_cache(maxsize=5_000)(find_quantities)


@dataclass(frozen=True, slots=True)
class _Offered:
    """A quantity in the evidence. `on_topic` says how well its passage fits the claim."""

    quantity: Quantity
    passage: str
    on_topic: float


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
    # Whether a number has other words after it than in its passage, as "of purchase" for "of delivery".
    reattached: bool = False
    # Whether the evidence counts working days, and the claim other days, or the reverse.
    other_days: bool = False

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
        _Offered(quantity, passage.text, on_topic)
        for passage, on_topic in found.on_topic.items()
        for quantity in _quantities(passage.text, languages.reference)
    ]
    # Only so many operands are tried, so those that the user gave and those that fit best come first.
    known = [one.quantity for one in offered]
    borne_out = [one for one in _operands(claim, languages.actual) if any(map(one[1].follows_from, known))]
    given = [*_operands(asked, languages.question), *borne_out, *_operands(earlier, languages.actual)]
    operands: list[Operand] = []
    for passage in sorted(found.on_topic, key=lambda passage: -found.on_topic[passage]):
        operands += _operands(passage.text, languages.reference)
    context = " ".join([claim, asked, earlier, *(passage.text for passage in found.wide)])
    spanning = _spanning_ends(claimed, claim, offered, languages.reference)
    for mine in claimed:
        text = claim[mine.start : mine.end]
        same = [one for one in offered if mine.follows_from(one.quantity)]
        rival = max((one.on_topic for one in offered if _is_rival(mine, one.quantity)), default=0.0)
        # Any number divided by itself gives "one" or "an hour".
        is_one = mine.written == 1 and text[0].isalpha()
        may_derive = len(check.derived) + len(check.loose) < _MOST_DERIVED and not is_one
        if same:
            check.stated.append(text)
            best = max(one.on_topic for one in same)
            check.misplaced = max(check.misplaced, rival - best)
            _compare_wording(check, mine, claim, [one for one in same if one.on_topic == best], languages)
        elif mine in spanning:
            check.stated.append(text)
        elif any(map(mine.follows_from, _quantities(asked, languages.question))):
            check.asked.append(text)
        elif may_derive and (derivation := derive(mine, given, operands, context)):
            check.derived[text] = derivation
            given.insert(0, (text, mine))
        elif not _is_figure_of_speech(mine, text, rival):
            check.loose.append(text)
            check.rivalled = max(check.rivalled, rival)
    return check


def _is_figure_of_speech(mine: Quantity, text: str, rival: float) -> bool:
    """As in "a new one", "first, sign in" and "you have two options", which are left to the model."""
    is_bare_word = mine.kind in ("number", "ordinal") and text.isalpha() and text.isascii()
    return text.lower() == "one" or (is_bare_word and (not rival or mine.kind == "ordinal"))


def _compare_wording(
    check: NumberCheck, mine: Quantity, claim: str, same: Sequence[_Offered], languages: Languages
) -> None:
    """Notes what differs around a number in every place where the evidence has it."""
    if not _is_bounded(mine, claim, languages.actual):
        check.lost_bound |= all(_is_bounded(one.quantity, one.passage, languages.reference) for one in same)
    if languages.actual == languages.reference == "en":
        check.reattached |= all(_is_reattached(mine, claim, one) for one in same)
        check.other_days |= all(_counts_other_days(mine, claim, one) for one in same)


def _is_reattached(mine: Quantity, claim: str, theirs: _Offered) -> bool:
    def has_own_words(quantity: Quantity, text: str, other: str) -> bool:
        attached = _ATTACHED.match(text, quantity.end)
        after = {term.stem for term in terms(attached[0])[:2]} if attached else set()
        return bool(after - {term.stem for term in terms(other)})

    return has_own_words(mine, claim, theirs.passage) and has_own_words(
        theirs.quantity, theirs.passage, claim
    )


def _counts_other_days(mine: Quantity, claim: str, theirs: _Offered) -> bool:
    my_words = claim[mine.start : mine.end]
    their_words = theirs.passage[theirs.quantity.start : theirs.quantity.end]
    both_in_days = "day" in my_words and "day" in their_words
    return both_in_days and bool(_WORKING.search(my_words)) != bool(_WORKING.search(their_words))


def _spanning_ends(
    claimed: Sequence[Quantity], claim: str, offered: Sequence[_Offered], language: str
) -> list[Quantity]:
    """The ends of a claim's range, if it holds all of several single values that the evidence lists."""
    ends = []
    for low, high in pairwise(claimed):
        alike = [one for one in offered if one.quantity.kind == low.kind == high.kind != "number"]
        is_range = claim[: low.start].endswith("between ") or _RANGE_MARK.fullmatch(
            claim[low.end : high.start]
        )
        holds = (
            low.value <= one.quantity.value <= high.value
            and not _is_bounded(one.quantity, one.passage, language)
            for one in alike
        )
        if is_range and len(alike) > 1 and all(holds):
            ends += [low, high]
    return ends


def compare_with_user(found: Found, told: Sequence[str], languages: Languages) -> list[str]:
    """Whether what the user has is over or under a limit in the evidence, which a model cannot tell."""
    theirs = [
        operand
        for passage in sorted(found.on_topic, key=lambda passage: -found.on_topic[passage])
        for operand in (_operands(passage.text, languages.reference) if passage.end else ())
    ]
    comparisons = []
    for text, mine in (operand for one in told for operand in _operands(one, languages.question)):
        rivals = (one for one in theirs if _is_rival(mine, one[1]) and mine.kind not in _NO_SIZE)
        if limit := next(rivals, None):
            comparisons.append(
                f"{text} is {'more' if mine.value > limit[1].value else 'less'} than {limit[0]}."
            )
    return comparisons[:2]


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
