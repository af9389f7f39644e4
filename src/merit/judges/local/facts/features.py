"""What the words of a claim and of its evidence show, before any model reads them."""

import difflib
import math
from itertools import combinations, pairwise

from merit.core.weights import logit
from merit.judges.local.facts.numbers import NumberCheck
from merit.judges.local.facts.search import Found, premise
from merit.judges.local.facts.terms import Term, stems, terms, word_set
from merit.text.claims import Claim
from merit.text.words import words

# Comparing the order of words takes time with the cube of their number.
_MOST_ORDERED = 40
_LIST_REACH = 5


def number_features(numbers: NumberCheck) -> dict[str, float]:
    """These mean the same in every language."""
    derivations = numbers.derived.values()
    return {
        "stated_number": bool(numbers.stated) and not numbers.loose,
        "derived_number": min((1 - one.luck for one in derivations), default=0) * (not numbers.loose),
        "long_derivation": max((one.steps - 1 for one in derivations), default=0) / 2,
        "asked_number": bool(numbers.asked),
        "loose_number": bool(numbers.loose),
        "rivalled_number": numbers.rivalled,
        "misplaced_number": numbers.misplaced,
        "lost_bound": numbers.lost_bound,
        "reattached_number": numbers.reattached,
        "other_days": numbers.other_days,
        # The claim has the parts of a sum, and a result that does not follow from them.
        "wrong_sum": bool(numbers.loose) and bool(numbers.stated or numbers.asked or numbers.derived),
    }


def word_features(claim: Claim, found: Found, asked: str) -> dict[str, float]:
    """Most are from 0 to 1. `asked` has the user's messages."""
    closest = found.closest.text if found.closest else ""
    total = float(found.idf.sum()) or 1.0
    close = float(found.idf @ found.in_closest) / total
    mine, theirs = stems(claim.text), stems(closest)
    # How near the claim is to being its closest passage, word for word.
    alike = close * len(set(mine) & set(theirs)) / max(len(set(theirs)), 1)
    asked_stems = {term.stem for term in terms(asked)}
    is_asked = [term.stem in asked_stems for term in found.terms]
    lacking = found.idf * (1 - found.anywhere) * [not term.is_number for term in found.terms]
    asked_only = float(lacking @ is_asked)
    new = [
        term
        for term, match in zip(found.terms, found.anywhere, strict=True)
        if match < 1 and term.stem not in asked_stems
    ]
    negations = word_set("negations")
    negates = not negations.isdisjoint(mine)
    return {
        "length": math.log1p(len(found.terms)) - 2,
        "close": close,
        "new_share": (float(lacking.sum()) - asked_only) / total,
        "new_words": math.log1p(max(float(lacking.sum()) - asked_only, 0)),
        "asked_share": asked_only / total,
        # The model knows the world, and half believes a true claim about a name that the text never gives.
        "new_name": any(_is_name(term, claim.text) for term in new),
        "swapped": _is_swapped(mine, theirs) * alike**2,
        "substituted": _substitution(mine, theirs, found),
        "new_negation": negates and negations.isdisjoint(stems(premise(found.wide))),
        "lost_negation": alike * (not negates and not negations.isdisjoint(theirs)),
        "lost_qualifier": close * (len(_qualifiers(closest)) > len(_qualifiers(claim.text))),
        "hedged": bool(_qualifiers(claim.text)),
        "aside": max(0.0, 1 - logit(claim.asserts, margin=0.01) / 3) / 2,
        "asks": claim.text.endswith("?"),
    }


def _is_name(term: Term, claim: str) -> bool:
    return term.word[0].isupper() and not claim.startswith(term.word)


def _substitution(mine: list[str], theirs: list[str], found: Found) -> float:
    """Whether a word stands where the evidence has an unrelated one, as "of purchase" for "of delivery"."""
    unmatched = {
        term.stem: 1 - float(match)
        for term, match in zip(found.terms, found.in_closest, strict=True)
        if not term.is_number
    }
    matcher = difflib.SequenceMatcher(None, mine[:80], theirs[:80], autojunk=False)
    strongest = 0.0
    for (_, before, start, _, _), (change, _, end, their_start, their_end) in pairwise(matcher.get_opcodes()):
        if change == "replace" and end - start <= 2 and their_end - their_start <= 4:
            context = min(start - before, 3) / 3
            replaces_content = not word_set("function").issuperset(theirs[their_start:their_end])
            unrelated = max(unmatched.get(word, 0.0) for word in mine[start:end])
            strongest = max(strongest, context * unrelated * replaces_content)
    return strongest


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
    found = words(text.replace("May", "").lower())
    return word_set("qualifiers").intersection([*found, *map("-".join, pairwise(found))])
