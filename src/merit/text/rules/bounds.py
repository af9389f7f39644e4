"""Bounds in a rule: "at most three", "100-120", "five or more"."""

import math
import re
from dataclasses import dataclass

from merit.text.quantities.numerals import ORDINALS, SPELLED, spelled_value
from merit.text.rules.wording import any_of, pattern

_COUNTS = {"single": 1, "once": 1, "couple": 2, "twice": 2}
_PLACES = {**ORDINALS, "opening": 1, "last": -1, "final": -1}
NUMBER = (
    r"(?:(?<![\w.,$€£#])\d{1,9}(?:,\d{3}){0,2}k?(?![\w%]|[.,]\d)"
    rf"|\b(?:a )?(?:single|couple)\b|\b(?!an? (?!hundred|thousand|dozen)|an?$|half|quarter)(?:{SPELLED}))"
)
ORDINAL = rf"\b(?:{'|'.join(_PLACES)}|[1-9]\d{{0,3}}(?:st|nd|rd|th))\b"
_KINDS = ("at_most", "at_least", "below", "above", "exactly", "roughly")
_COMPARATOR = any_of(*_KINDS)
BOUND = (
    rf"(?:between {NUMBER} and {NUMBER}|(?:{_COMPARATOR}:? ?(?:(?:an?|the) (?=\d))?){{0,2}}{NUMBER}"
    rf"(?: ?[-–] ?{NUMBER}| (?:to|or) {NUMBER}|,? (?:and|but) {_COMPARATOR} {NUMBER}"
    r"|\+| or (?:more|fewer|less))?)"
)
# What may follow the unit: "50 words or fewer", "50 words but no more than 80".
AFTER_UNIT = (
    rf"(?: long| in length| total)?(?:,? (?:and|but) {_COMPARATOR} {NUMBER}(?=$|[.,;)])"
    rf"|,? \(?(?:at )?{any_of('at_most', 'at_least')}\)?(?! ?{NUMBER})| or so| exactly| only)?"
)
FREQUENCY = rf"(?:{BOUND} times?\b|(?:{_COMPARATOR} )?\b(?:once|twice)\b){AFTER_UNIT}"

_TOKEN = "|".join([*(f"(?P<{kind}>{any_of(kind)})" for kind in _KINDS), rf"{NUMBER}|\b(?:once|twice)\b"])
_ROUGH_SHARE = 0.2


@dataclass(frozen=True, slots=True)
class Bound:
    """The counts from `low` to `high`, or with `outside` all others. `bare` has no comparator."""

    low: float = 0
    high: float = math.inf
    outside: bool = False
    bare: bool = False

    def allows(self, count: int) -> bool:
        return (self.low <= count <= self.high) != self.outside

    def negated(self) -> "Bound":
        if self.high == math.inf:
            return Bound(high=self.low - 1)
        if self.low == 0:
            return Bound(low=self.high + 1)
        return Bound(self.low, self.high, outside=True)

    def loosened(self) -> "Bound":
        return Bound(math.floor(self.low * (1 - _ROUGH_SHARE)), math.ceil(self.high * (1 + _ROUGH_SHARE)))

    def __str__(self) -> str:
        if self.high == math.inf:
            return f"at least {self.low:,}"
        if self.low == self.high:
            allowed = f"exactly {self.low:,}" if self.low else "none"
        else:
            allowed = f"{self.low:,} to {self.high:,}" if self.low else f"at most {self.high:,}"
        return f"anything but {allowed}" if self.outside else allowed


SOME = Bound(low=1)
NONE = Bound(high=0)


def read_ordinal(word: str) -> int:
    """1 for "first" or "1st", and -1 for "last"."""
    return _PLACES.get(word.lower()) or int(word[:-2])


def read_bound(phrase: str, lead: str = "") -> Bound:
    """The bound in a phrase that holds a number. `lead` may supply the comparator: "limit it to"."""
    tokens = list(pattern(_TOKEN).finditer(phrase))
    kinds = [token.lastgroup for token in tokens if token.lastgroup]
    numbers = [_value(token[0]) for token in tokens if not token.lastgroup]
    if len(numbers) > 1 and len(kinds) > 1:
        first, second = _compared(kinds[0], numbers[0]), _compared(kinds[-1], numbers[1])
        return Bound(max(first.low, second.low), min(first.high, second.high))
    if len(numbers) > 1:
        if kinds and kinds[0] in ("at_most", "below", "above"):
            return _compared(kinds[0], max(numbers))
        return (
            _compared("at_least", min(numbers))
            if kinds == ["at_least"]
            else Bound(min(numbers), max(numbers))
        )
    if kinds:
        return _compared(min(kinds, key=_KINDS.index), numbers[0])
    if re.search(r"(?i)\bmin(?:imum)?\b", lead):
        return Bound(low=numbers[0])
    if pattern(any_of("limiting")).search(lead):
        return Bound(high=numbers[0])
    return Bound(numbers[0], numbers[0], bare=True)


def _compared(kind: str, number: int) -> Bound:
    return {
        "at_most": Bound(high=number),
        "at_least": Bound(low=number),
        "below": Bound(high=number - 1),
        "above": Bound(low=number + 1),
        "exactly": Bound(number, number),
        "roughly": Bound(number, number).loosened(),
    }[kind]


def _value(number: str) -> int:
    written = number.lower().replace(",", "")
    if written[0].isdigit():
        return int(written.replace("k", "000"))
    return _COUNTS.get(written.split()[-1]) or int(spelled_value(written))
