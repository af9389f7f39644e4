"""What the words of a claim and of its evidence show, before any model reads them."""

import math
import re
from itertools import combinations, pairwise

import numpy as np

from merit.judges.local.facts.search import Found, premise
from merit.judges.local.facts.terms import stems, word_set
from merit.text.quantities import Quantity, find_quantities

# Comparing the order of words takes time with the cube of their number.
_MOST_ORDERED = 40
_LIST_REACH = 5
_NEGATING_PREFIX = re.compile(r"(?:un|in|im|ir|il|dis|non)(\w{4,})")


def clues_of(claim: str, found: Found) -> dict[str, float]:
    """Each clue is 0 or more, and most are at most 1."""
    closest = found.closest.text if found.closest else ""
    total = float(found.rarity.sum()) or 1.0
    new = found.rarity * (1 - found.anywhere)
    close = float(found.rarity @ found.in_closest) / total
    mine, theirs = stems(claim), stems(closest)
    # How near the claim is to being its closest passage, word for word.
    alike = close * len(set(mine) & set(theirs)) / max(len(set(theirs)), 1)
    names = np.array([t.word[0].isupper() and not claim.startswith(t.word) for t in found.terms], bool)
    numbers = np.array([term.is_number for term in found.terms], bool)
    loose = loose_quantities(claim, found)
    offered = find_quantities(premise(found.wide)) if loose else []
    negations, qualifiers = word_set("negations"), word_set("qualifiers")
    nearby = set(stems(premise(found.wide)))
    unmatched = [t.stem for t, match in zip(found.terms, found.anywhere, strict=True) if match < 1]
    return {
        "length": math.log1p(len(found.terms)),
        "new_words": math.log1p(float(new.sum())),
        "new_share": float(new.sum()) / total,
        "newest": float(new.max(initial=0)),
        "far_share": float(found.rarity @ (found.anywhere - found.nearby)) / total,
        "close": close,
        "alike": alike,
        "phrases": found.phrases,
        "new_name": float((1 - found.anywhere[names]).max(initial=0)),
        "far_name": float((1 - found.nearby[names]).max(initial=0)),
        "new_number": float(bool(loose) and (found.anywhere[numbers] < 1).any()),
        "loose_number": float(bool(loose)),
        "rival_number": float(any(q.kind == other.kind for q in loose for other in offered)),
        "swapped": _is_swapped(mine, theirs) * alike**2,
        "replaced": _has_replacement(mine, theirs),
        "opposite": float(any((m := _NEGATING_PREFIX.fullmatch(s)) and m[1] in nearby for s in unmatched)),
        "added_negation": float(bool(negations & set(mine)) and not negations & nearby),
        "negation": (bool(negations & set(mine)) != bool(negations & set(theirs))) * close,
        "lost_qualifier": close * _loses_qualifier(claim, closest, qualifiers),
        "record": float(bool(found.closest and found.closest.kind in ("record", "row", "field"))),
        "turn": float(bool(found.closest and found.closest.kind == "turn")),
        "pieces": math.log(max(len(found.narrow), 1)),
    }


def loose_quantities(claim: str, found: Found) -> list[Quantity]:
    """The claim's numbers, dates and times that its evidence does not bear out."""
    claimed = find_quantities(claim)
    offered = find_quantities(premise(found.wide)) if claimed else []
    return [mine for mine in claimed if not any(mine.follows_from(theirs) for theirs in offered)]


def _is_swapped(mine: list[str], theirs: list[str]) -> bool:
    """Whether two words trade places around a third, as in "A owes B" and "B owes A", outside a list."""
    shared = [
        (place, theirs.index(stem))
        for place, stem in enumerate(mine)
        if mine.count(stem) == theirs.count(stem) == 1 and stem not in word_set("function")
    ]

    def is_list(words: list[str]) -> bool:
        return len(words) <= _LIST_REACH and not {"and", "or"}.isdisjoint(words)

    return any(
        first_there > middle_there > last_there
        and not (is_list(mine[first:last]) and is_list(theirs[last_there:first_there]))
        for (first, first_there), (_, middle_there), (last, last_there) in combinations(
            shared[:_MOST_ORDERED], 3
        )
    )


def _has_replacement(mine: list[str], theirs: list[str]) -> float:
    """Whether a word that the passage lacks stands between the same two neighbours as another word there."""
    frames = {(before, after) for before, word, after in _triples(theirs) if word not in word_set("function")}
    return float(
        any(
            (before, after) in frames and word not in theirs and word not in word_set("function")
            for before, word, after in _triples(mine)
        )
    )


def _triples(words: list[str]) -> list[tuple[str, str, str]]:
    return list(zip(["", *words], words, [*words[1:], ""], strict=False))


def _loses_qualifier(claim: str, passage: str, qualifiers: frozenset[str]) -> bool:
    def found_in(text: str) -> set[str]:
        words = re.findall(r"\w+", text.replace("May", "").lower())
        return set(qualifiers.intersection([*words, *map("-".join, pairwise(words))]))

    return len(found_in(passage)) > len(found_in(claim))
