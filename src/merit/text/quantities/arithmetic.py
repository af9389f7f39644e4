"""Works out whether a quantity follows from others: as a sum, a product, a percentage or a later date."""

import datetime
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from merit.text.quantities.quantity import Quantity

# A quantity, and how it is written.
Operand = tuple[str, Quantity]

# The number of results grows with the cube of the operands.
_MOST_OPERANDS, _MOST_NAMED, _MOST_RESULTS = 14, 8, 300
_MOST_LUCK = {1: 0.6, 2: 0.6, 3: 0.3}
_DAY = 86_400
_PERIOD = re.compile(
    r"\b(second|minute|hour|da[yi]|week|month|quarter|year|annual)(?:s|ly)?\b", re.IGNORECASE
)
_SAME_PERIOD = {"dai": "day", "annual": "year"}
_PERIODS_IN = {
    ("second", "minute"): 60,
    ("minute", "hour"): 60,
    ("hour", "day"): 24,
    ("day", "week"): 7,
    ("week", "year"): 52,
    ("month", "quarter"): 3,
    ("month", "year"): 12,
}


@dataclass(frozen=True, slots=True)
class Derivation:
    """`formula` is such as "$29 + $5". `luck` is the share of nearby numbers that can be reached too."""

    formula: str
    steps: int
    luck: float


@dataclass(frozen=True, slots=True)
class _Value:
    """An operand or a result. `used` holds the places of its operands, each of which serves once."""

    kind: str
    number: float
    formula: str
    used: frozenset[int]
    # Whether it is a percentage of something.
    is_scaled: bool = False


def derive(
    target: Quantity, given: Sequence[Operand], offered: Sequence[Operand], context: str
) -> Derivation | None:
    """How `target` follows from other quantities, as $87 does from 3 and $29.

    `given` are those that the user or the answer has named, and `offered` those of the source, the likeliest
    first. `context` is the text around them, in which periods such as "a month" and "yearly" are looked for.
    """
    # Those of the target's own kind come first, since a user's message may hold many other numbers.
    likeliest = sorted(given, key=lambda operand: operand[1].kind != target.kind)
    distinct = {text: one for text, one in likeliest if not one.equals(target)}
    named = dict(list(distinct.items())[:_MOST_NAMED])
    operands = list((named | dict(offered)).items())[:_MOST_OPERANDS]
    if formula := next(_calendar_formulas(target, operands), None):
        return Derivation(formula, 1, 0.0)
    if target.kind in ("date", "time", "ordinal"):
        return None
    values = [
        _Value(quantity.kind, _in_unit_of(target, quantity), text, frozenset([place]))
        for place, (text, quantity) in enumerate(operands)
        if quantity.kind not in ("date", "time", "ordinal")
    ]
    factors = _factors(values, operands, len(named), context)
    # A record gives its prices as bare numbers. Where the source has units, its bare numbers are no prices.
    has_units = any(one.kind == target.kind for _, one in offered)

    def fits(result: _Value) -> bool:
        if result.kind == target.kind:
            return True
        is_prompted = any(0 <= place < len(named) for place in result.used)
        if result.kind == "number":
            return not has_units or (is_prompted and result.is_scaled)
        return target.kind == "number" and is_prompted

    results = values
    reached: set[float] = set()
    for steps in (1, 2, 3):
        results = list(_step(results, values, factors, target.kind))
        # With every step, more can be reached by chance, so it must start from something that was named.
        results = [one for one in results if steps == 1 or any(0 <= at < len(named) for at in one.used)]
        fitting = sorted(filter(fits, results), key=lambda one: one.kind != target.kind)
        reached |= {round(result.number, 2) for result in fitting}
        if match := next((result for result in fitting if _agrees(target, result.number)), None):
            luck = _luck(target.written, reached)
            return Derivation(match.formula, steps, luck) if luck <= _MOST_LUCK[steps] else None
        results = list({(one.kind, one.number, one.used): one for one in results}.values())[:_MOST_RESULTS]
    return None


def _in_unit_of(target: Quantity, quantity: Quantity) -> float:
    if quantity.kind == target.kind and target.value and target.written:
        return quantity.value * target.written / target.value
    return quantity.written


def _factors(values: Sequence[_Value], operands: Sequence[Operand], named: int, text: str) -> list[_Value]:
    """What a value may be multiplied by: a percentage, a count that was named, or the months in a year."""
    factors = []
    for value in values:
        [place] = value.used
        written = operands[place][1].written
        if value.kind == "percent":
            factors.append(_Value("share", written / 100, value.formula, value.used))
            factors.append(_Value("share", 1 - written / 100, f"(100% - {value.formula})", value.used))
            factors.append(_Value("share", 1 + written / 100, f"(100% + {value.formula})", value.used))
        elif place < named and value.kind != "money" and written not in (0, 1):
            factors.append(_Value(value.kind, written, value.formula, value.used))
    periods = {_SAME_PERIOD.get(name.lower(), name.lower()) for name in _PERIOD.findall(text)}
    for place, ((short, long), count) in enumerate(_PERIODS_IN.items(), 1):
        if short in periods and long in periods:
            factors.append(_Value("duration", count, f"{count} {short}s", frozenset([-place])))
    if re.search(r"\b(?:both|twice|double|half|round[ -]trip|each way)\b", text, re.IGNORECASE):
        factors.append(_Value("number", 2, "2", frozenset([-100])))
    return factors


def _step(
    results: Sequence[_Value], values: Sequence[_Value], factors: Sequence[_Value], wanted: str
) -> Iterator[_Value]:
    for left in results:
        inner = f"({left.formula})" if len(left.used) > 1 else left.formula
        for right in values:
            if left.used & right.used:
                continue
            used = left.used | right.used
            if left.kind == right.kind:
                yield _Value(left.kind, left.number + right.number, f"{left.formula} + {right.formula}", used)
            if left.kind == right.kind and left.number > right.number:
                yield _Value(left.kind, left.number - right.number, f"{left.formula} - {right.formula}", used)
            if left.kind == right.kind and right.number and wanted in ("percent", "number"):
                ratio = left.number / right.number * (100 if wanted == "percent" else 1)
                yield _Value(wanted, ratio, f"{inner} / {right.formula}", used)
            if (
                right.kind == wanted == "money"
                and left.kind not in ("money", "percent")
                and len(left.used) > 1
            ):
                yield _Value("money", left.number * right.number, f"{inner} × {right.formula}", used)
        for factor in factors:
            # Days times days is nothing that anyone means.
            is_squared = left.kind == factor.kind != "number"
            if left.used & factor.used or not factor.number or is_squared:
                continue
            used, is_share = left.used | factor.used, factor.kind == "share"
            yield _Value(
                left.kind, left.number * factor.number, f"{inner} × {factor.formula}", used, is_share
            )
            if not is_share:
                yield _Value(left.kind, left.number / factor.number, f"{inner} / {factor.formula}", used)


def _agrees(target: Quantity, number: float) -> bool:
    if target.bound == "about":
        return math.isclose(target.written, number, rel_tol=0.02)
    return abs(target.written - number) < 0.0051


def _luck(number: float, reached: set[float]) -> float:
    """Measured in steps of the number's last digit that is not 0, so 150 is compared with 140 and 160."""
    step = next((size for size in (100, 10, 5, 1, 0.5, 0.1) if round(number / size, 6) % 1 == 0), 0.01)
    nearby = [round(number + step * offset, 2) for offset in range(-5, 6) if offset]
    return sum(other in reached for other in nearby) / len(nearby)


def _calendar_formulas(target: Quantity, operands: Sequence[Operand]) -> Iterator[str]:
    moments = [
        (text, one) for text, one in operands if one.kind == "time" or (one.kind == "date" and _day(one))
    ]
    durations = [(text, one) for text, one in operands if one.kind == "duration"]
    for (moment_text, moment), (duration_text, duration), sign in product(moments, durations, (1, -1)):
        if moment.kind == target.kind and any(map(target.follows_from, _shifted(moment, duration, sign))):
            yield f"{duration_text} {'after' if sign > 0 else 'before'} {moment_text}"
    days = [(text, day) for text, one in moments if one.kind == "date" and (day := _day(one))]
    for (first_text, first), (second_text, second) in combinations(days, 2):
        if target.kind == "duration" and abs((second - first).days) == target.written:
            yield f"from {first_text} to {second_text}"
    times = [(text, one) for text, one in moments if one.kind == "time"]
    for (early_text, early), (late_text, late) in combinations(times, 2):
        if target.kind == "duration" and abs(late.value - early.value) * 60 == target.value:
            yield f"from {early_text} to {late_text}"


def _day(date: Quantity) -> datetime.date | None:
    """A date with no year is taken for one of a year that has no 29 February."""
    year, month, day = date.parts
    try:
        return datetime.date(year or 2001, month or 0, day or 0)
    except ValueError:
        return None


def _shifted(moment: Quantity, duration: Quantity, sign: int) -> Iterator[Quantity]:
    """Both ways to count days are given: as calendar days, and as working days."""
    if moment.kind == "time":
        yield Quantity("time", (moment.value + sign * duration.value / 60) % 1440, 0, 0, moment.unit)
        return
    start = _day(moment)
    if start is None or not 0 < duration.value < 100 * 365 * _DAY:
        return
    if duration.unit in ("month", "year"):
        months = start.month - 1 + sign * round(duration.written * (12 if duration.unit == "year" else 1))
        ends = [(start.year + months // 12, months % 12 + 1, start.day)]
    else:
        count = round(duration.value / _DAY)
        following = (start + datetime.timedelta(sign * offset) for offset in range(1, 2 * count + 4))
        working = (
            [day for day in following if day.weekday() < 5][count - 1 : count] if moment.parts[0] else []
        )
        ends = [
            (day.year, day.month, day.day) for day in (start + datetime.timedelta(sign * count), *working)
        ]
    for year, month, day in ends:
        yield Quantity("date", year, 0, 0, parts=(year if moment.parts[0] else None, month, day))
