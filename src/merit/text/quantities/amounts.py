"""Finds numbers, with the scale, currency, unit and bound that stand beside them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from merit.text.lexicon import sections
from merit.text.quantities.numerals import DIGITS, ORDINALS, SCALES, SPELLED, digits_value, spelled_value
from merit.text.quantities.quantity import Bound, Quantity


class Unit(NamedTuple):
    kind: str
    name: str
    size: float

    def in_base_unit(self, number: float) -> float:
        return (number - 32) / 1.8 if self.name == "°f" else number * self.size


def _read_units() -> dict[str, Unit]:
    units: dict[str, Unit] = {}
    for kind, lines in sections("merit.text", "lists/units.txt").items():
        for size, _, listed in (line.partition(" ") for line in lines):
            spellings = listed.split(", ")
            name = spellings[0].upper() if kind == "money" else spellings[0]
            units = dict.fromkeys(spellings, Unit(kind, name, float(size))) | units
    return units


def _any_of(spellings: list[str]) -> str:
    return "|".join(re.escape(spelling) for spelling in sorted(spellings, key=len, reverse=True))


UNITS = _read_units()
NO_UNIT = Unit("number", "", 1.0)
_SIGNS = [s for s, u in UNITS.items() if u.kind == "money" and (not s.isalpha() or s == u.name.lower())]
_SHORT_SCALES = {"k": 1e3, "m": 1e6, "mn": 1e6, "b": 1e9, "bn": 1e9, "tn": 1e12}
_AMOUNT = re.compile(
    rf"(?<![\w.])(?<![^\W\d]-(?=\d))(?P<minus>(?<![^\s(])[-−])?(?:(?P<currency>{_any_of(_SIGNS)}) ?)?"
    rf"(?:(?P<digits>{DIGITS})(?:(?P<rank>st|nd|rd|th)\b|[ -]?(?P<scale>{'|'.join(SCALES)}|k|mn|bn|tn)\b"
    r"|(?P<letter>(?(currency)[mb]|(?-i:[MB])))\b)?"
    rf"|(?P<ordinal>{'|'.join(ORDINALS)})\b|(?P<spelled>{SPELLED}))(?P<half> and a half)?"
    rf"(?:[ -]?(?P<unit>{_any_of(list(UNITS))})(?![^\W\d]|(?<=[$€£¥₹])\d)"
    r"(?P<unit_half> and a half)?)?(?![^\W\d]|\.\d)",
    re.IGNORECASE,
)
_BOUNDS: dict[Bound, str] = {
    "under": r"(?:no|not) more than|less than|fewer than|under|below|up to|at most|maximum of|<=?|≤",
    "over": r"(?:no|not) (?:less|fewer) than|more than|over|above|at least|exceed[a-z]*|minimum of|>=?|≥",
    "about": r"about|around|roughly|approximately|approx\.?|nearly|almost|some|estimated|close to|~|≈",
}
_BOUND = re.compile(
    rf"(?<!\w)(?:{'|'.join(f'(?P<{name}>{words})' for name, words in _BOUNDS.items())}) ?$", re.IGNORECASE
)
# "Within an hour" is a length of time, and "twice an hour" a rate.
_BEFORE_ONE = re.compile(r"(?i)\b(?:within|for|in|after|than|about|over|under|to|of|takes?|took|lasts?) $")
_PRONOUN_ONE = re.compile(r"(?i)\b(?:no|the|this|that|which|any|each|every|new|no -)[ -]one$")
_RANGE_MARK = re.compile(r" ?[-–] ?| to | and | or ")


def find_amounts(text: str) -> Iterator[Quantity]:
    """The amounts in order. Each end of a range is one, and "1 h 30 min" is one."""
    held: tuple[Quantity, re.Match[str]] | None = None
    for match in _AMOUNT.finditer(text):
        if not _is_amount(match):
            continue
        amount = _amount(match)
        if held:
            last, between = held[0], text[held[0].end : amount.start]
            if between in ("", " ", " and ", ", ") and _is_remainder(amount, last):
                amount = replace(last, value=last.value + amount.value, end=amount.end, step=amount.step)
            elif _RANGE_MARK.fullmatch(between) and not held[1]["unit"] and last.kind != "ordinal":
                yield _amount(held[1], upper=match)
                if last.kind == "money" and amount.kind == "number" and between.strip() in "-–":
                    amount = replace(amount, kind="money", unit=last.unit)
            else:
                yield last
        held = amount, match
    if held:
        yield held[0]


def _is_amount(match: re.Match[str]) -> bool:
    spelled, unit = (match["spelled"] or "").lower(), _unit(match)
    before = match.string[max(match.start() - 10, 0) : match.start()]
    if match["unit"] and len(match["unit"]) == 1 and match["unit"].isalpha() and not match["digits"]:
        return False
    # "55p" is a price, and "1080p" is not.
    if match["unit"] == "p" and digits_value(match["digits"])[0] >= 100:
        return False
    if spelled in ("a", "an"):
        return unit.kind == "duration" and bool(match["unit_half"] or _BEFORE_ONE.search(before))
    if spelled.endswith((" a", " an", "half")):
        return bool(match["unit"])
    if spelled == "one" and not match["unit"]:
        after = match.string[match.end() : match.end() + 9]
        return not _PRONOUN_ONE.search(before + spelled) and not after.startswith((" of ", " another"))
    return True


def _unit(match: re.Match[str]) -> Unit:
    spelling = match["currency"] or match["unit"] or ""
    is_decade = spelling == "s" and re.fullmatch(r"(?:1\d|20)?\d0", match["digits"] or "")
    # "5G" and "3M" are not five grams and three metres.
    is_name = len(spelling) == 1 and spelling.isupper() and spelling != "L"
    return NO_UNIT if is_decade or is_name else UNITS.get(spelling.lower(), NO_UNIT)


def _scale(match: re.Match[str]) -> float:
    name = (match["scale"] or match["letter"] or "").lower()
    return SCALES.get(name) or _SHORT_SCALES.get(name, 1.0)


def _amount(match: re.Match[str], upper: re.Match[str] | None = None) -> Quantity:
    """The amount matched. The lower end of a range takes what it lacks from the `upper` end."""
    if match["ordinal"]:
        rank = ORDINALS.get(match["ordinal"].lower(), 0)
        return Quantity("ordinal", rank, *match.span("ordinal"), written=rank)
    number, step = (
        digits_value(match["digits"]) if match["digits"] else (spelled_value(match["spelled"]), 1.0)
    )
    number += 0.5 if match["half"] or match["unit_half"] else 0
    unit, scale = _unit(match), _scale(match)
    if upper and (digits_value(upper["digits"])[0] > number if upper["digits"] else not upper["ordinal"]):
        unit, scale = unit if match["currency"] else _unit(upper), scale if scale > 1 else _scale(upper)
    written = (-number if match["minus"] else number) * scale
    may_be_rounded = scale > 1 or step < 1 or unit.kind not in ("number", "money", "duration")
    return Quantity(
        "ordinal" if match["rank"] else unit.kind,
        unit.in_base_unit(written),
        *match.span(),
        unit.name,
        written,
        step * scale * unit.size if may_be_rounded else 0.0,
        _bound(match),
    )


def _bound(match: re.Match[str]) -> Bound:
    if match.string.startswith(("+", " or more"), match.end()):
        return "over"
    found = _BOUND.search(match.string, max(match.start() - 16, 0), match.start())
    return next((name for name in _BOUNDS if found and found[name]), "exact")


def _is_remainder(amount: Quantity, whole: Quantity) -> bool:
    is_compound = amount.kind == whole.kind and amount.kind in ("duration", "length", "mass")
    return is_compound and whole.written >= 1 and amount.value < UNITS[whole.unit].size
