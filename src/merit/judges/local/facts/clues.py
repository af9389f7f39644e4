"""What the words of a claim and of its evidence show, before any model reads them."""

import math
import re
from itertools import combinations, pairwise

from merit.judges.local.facts.search import Found, premise
from merit.judges.local.facts.terms import stems, word_set
from merit.text.quantities import Quantity, find_quantities

# Comparing the order of words takes time with the cube of their number.
_MOST_ORDERED = 40
_LIST_REACH = 5


def clues_of(claim: str, found: Found) -> dict[str, float]:
    """Each clue but `length` is from 0 to 1."""
    closest = found.closest.text if found.closest else ""
    total = float(found.idf.sum()) or 1.0
    close = float(found.idf @ found.in_closest) / total
    mine, theirs = stems(claim), stems(closest)
    # How near the claim is to being its closest passage, word for word.
    alike = close * len(set(mine) & set(theirs)) / max(len(set(theirs)), 1)
    new = [term for term, match in zip(found.terms, found.anywhere, strict=True) if match < 1]
    negations = word_set("negations")
    return {
        "length": math.log1p(len(found.terms)),
        "close": close,
        "new_share": float(found.idf @ (1 - found.anywhere)) / total,
        "new_number": any(term.is_number for term in new) and bool(loose_quantities(claim, found)),
        # The model knows the world, and half believes a true claim about a name that the text never gives.
        "new_name": any(term.word[0].isupper() and not claim.startswith(term.word) for term in new),
        "swapped": _is_swapped(mine, theirs) * alike**2,
        "new_negation": not negations.isdisjoint(mine) and negations.isdisjoint(stems(premise(found.wide))),
        "lost_qualifier": close * (len(_qualifiers(closest)) > len(_qualifiers(claim))),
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


def _qualifiers(text: str) -> frozenset[str]:
    # "May" is the month.
    words = re.findall(r"\w+", text.replace("May", "").lower())
    return word_set("qualifiers").intersection([*words, *map("-".join, pairwise(words))])
