"""A quantity, and when two of them agree."""

import math
from dataclasses import dataclass
from typing import Literal

Bound = Literal["exact", "about", "over", "under"]

_ROUNDING = 0.05
_ABOUT = 0.1
_HALF_DAY = 12 * 60


@dataclass(frozen=True, slots=True)
class Quantity:
    """A quantity at `start:end` of a text.

    `kind` is number, ordinal, percent, money, duration, length, area, mass, volume, data, speed,
    temperature, time or date. `value` is in the kind's base unit, and for a time in minutes from midnight.
    `written` is the number before its unit is applied, and `step` the worth of its last digit, if it may
    have been rounded. `unit` is a currency's code, a unit's name, or "12h" for a time with no a.m. or p.m.
    A date has its year, month and day in `parts`, any of which may be missing. Its `value` is its year, or 0.
    """

    kind: str
    value: float
    start: int
    end: int
    unit: str = ""
    written: float = 0.0
    step: float = 0.0
    bound: Bound = "exact"
    parts: tuple[int | None, int | None, int | None] = (None, None, None)

    def equals(self, other: "Quantity") -> bool:
        """Whether the two are one quantity, however it is spelled. Bounds such as "over" are not compared."""
        if self.kind != other.kind:
            return False
        if self.kind == "date":
            return self.parts == other.parts
        if self.kind == "time" and "12h" in (self.unit, other.unit):
            return self.value % _HALF_DAY == other.value % _HALF_DAY
        return math.isclose(self.value, other.value) and (self.kind != "money" or self.unit == other.unit)

    def follows_from(self, source: "Quantity") -> bool:
        """Whether a source's quantity bears this one out: the same, rounded, less exact, or within its bound.

        "$4.2M" follows from "$4,213,000", "March 2025" and "the 4th" from "2025-03-04", "until 5" from
        "17:00", and "over 50" from "57".
        """
        if self.kind == source.kind == "date":
            return all(mine in (None, theirs) for mine, theirs in zip(self.parts, source.parts, strict=True))
        if self.kind == source.kind and (self.kind != "money" or self.unit == source.unit):
            if self.kind in ("time", "ordinal"):
                return self.equals(source)
            return self._admits(self.value, source.value)
        if (self.kind, source.kind) == ("ordinal", "date"):
            return self.value == source.parts[2]
        if (self.kind, source.kind) == ("number", "time"):
            return 0 < self.value <= 12 and self.value * 60 % _HALF_DAY == source.value % _HALF_DAY
        # A record or a table often gives the bare number, and keeps its unit in a key or a header.
        if "number" not in (self.kind, source.kind) or "time" in (self.kind, source.kind):
            return False
        if "date" in (self.kind, source.kind):
            date, number = (self, source) if self.kind == "date" else (source, self)
            return number.value in date.parts[::2] and (date is source or date.parts[1] is None)
        share = "percent" in (self.kind, source.kind) and math.isclose(self._share, source._share)
        return share or self._admits(self.written, source.written)

    @property
    def _share(self) -> float:
        return self.value / 100 if self.kind == "percent" else self.value

    def _admits(self, mine: float, theirs: float) -> bool:
        if math.isclose(mine, theirs):
            return True
        if self.bound in ("over", "under"):
            return (theirs > mine) == (self.bound == "over")
        if self.bound == "about":
            return abs(mine - theirs) <= _ABOUT * abs(mine)
        return abs(mine - theirs) <= min(self.step / 2, _ROUNDING * abs(mine))
