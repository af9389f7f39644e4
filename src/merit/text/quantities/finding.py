"""Finds all the quantities of a text, and spells them as another text does."""

from collections import defaultdict

from merit.text.quantities.amounts import find_amounts
from merit.text.quantities.moments import find_moments
from merit.text.quantities.quantity import Quantity


def find_quantities(text: str, language: str = "en") -> list[Quantity]:
    """The quantities in order, none overlapping. A number inside a name, as in "HR-7", is not one.

    `language` is an ISO 639-1 code. Quantities compare equal across languages.
    """
    moments, amounts = find_moments, find_amounts
    if language != "en":
        # It loads the Unicode CLDR, which English text does not need.
        from merit.text.quantities.localized import grammar_of

        moments, amounts = grammar_of(language).find_moments, grammar_of(language).find_amounts
    found = []
    rest = list(text)
    for moment in moments(text):
        if "\n" not in rest[moment.start : moment.end]:
            found.append(moment)
            rest[moment.start : moment.end] = "\n" * (moment.end - moment.start)
    return sorted([*found, *amounts("".join(rest))], key=lambda quantity: quantity.start)


def respell(text: str, like: str, language: str = "en", like_language: str = "en") -> str:
    """The text with each quantity spelled as its equal in `like` is, so that a model need not convert it.

    `respell("It takes half an hour.", "Allow 30 min.")` is "It takes 30 min."
    """
    known: dict[tuple[str, str], dict[str, Quantity]] = defaultdict(dict)
    for quantity in _whole_quantities(like, like_language):
        known[_key(quantity)].setdefault(like[quantity.start : quantity.end], quantity)
    pieces, position = [], 0
    for quantity in _whole_quantities(text, language):
        spellings = known[_key(quantity)]
        if text[quantity.start : quantity.end] not in spellings:
            # "11:00" equals both 11 a.m. and 11 p.m., so "23:00" comes first for the latter.
            equal = [s for s, other in spellings.items() if _names_the_same(quantity, other)]
            spelling = min(equal, key=lambda s: spellings[s].value != quantity.value, default=None)
            if spelling:
                ends_sentence = text[quantity.end - 1 :] == "." and not spelling.endswith(".")
                pieces += [text[position : quantity.start], spelling, "." * ends_sentence]
                position = quantity.end
    return "".join(pieces) + text[position:]


def _names_the_same(mine: Quantity, theirs: Quantity) -> bool:
    """A day may be named without its year."""
    return mine.equals(theirs) or (mine.parts[2] is not None and mine.follows_from(theirs))


def _key(quantity: Quantity) -> tuple[str, str]:
    if quantity.parts[2] is not None:
        return quantity.kind, str(quantity.parts[1:])
    value = quantity.value % 720 if quantity.kind == "time" else quantity.value
    return quantity.kind, f"{value:.9g} {quantity.parts}"


def _whole_quantities(text: str, language: str) -> list[Quantity]:
    """Those that mean the same out of their place, which the two ends of "5-7 days" do not."""
    found = find_quantities(text, language)
    whole = [any(map(q.equals, find_quantities(text[q.start : q.end], language))) for q in found]
    return [q for q, alone, last in zip(found, whole, [True, *whole], strict=False) if alone and last]
