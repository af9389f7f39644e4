"""Finds the quantities of a text that is not in English: "1.234,50 €", "3. März 2025", "三十天"."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

from merit.text.quantities.amounts import NO_UNIT
from merit.text.quantities.notation import notation_of
from merit.text.quantities.quantity import Quantity

# These languages put no space after a word, so a unit or a number may touch the letters beside it.
_UNSPACED = ("zh", "ja", "ko")
_HAN_DIGITS = "〇零一二两兩三四五六七八九"
_HAN_SCALES = {
    "十": 10,
    "百": 100,
    "千": 1e3,
    "천": 1e3,
    "万": 1e4,
    "萬": 1e4,
    "만": 1e4,
    "亿": 1e8,
    "億": 1e8,
    "억": 1e8,
}
_HAN_SCALE = f"[{''.join(_HAN_SCALES)}]"
_DIGITS = r"\d{1,3}(?:[., \u00a0\u202f'’]\d{3}(?!\d)){1,6}(?:[.,]\d{1,12})?|\d{1,24}(?:[.,]\d{1,12})?"
_MIXED_NUMBER = rf"(?:\d[\d.,]{{0,12}}{_HAN_SCALE}{{1,2}} ?){{1,4}}(?:\d[\d,]{{0,4}})?"
_HAN_NUMBER = rf"[{_HAN_DIGITS}十][{_HAN_DIGITS}十百千万萬亿億]{{0,12}}"
_DAY = r"(?P<day>3[01]|[12]\d|0?[1-9])"
_MONTH = r"(?P<month>1[0-2]|0?[1-9])"
_YEAR = r"(?P<year>[12１２]\d{3})"
_HOUR = r"(?P<hour>2[0-4]|[01]?\d)"
_MORNING = "上午|早上|凌晨|午前|오전"
_AFTERNOON = "下午|晚上|午後|오후"
_HALF = rf"(?:(?:(?P<morning>{_MORNING})|(?P<afternoon>{_AFTERNOON})) ?)?"
_RANGE_MARK = re.compile(r" ?[-–~〜～至到] ?| [^\W\d]{1,3} ")


def _any_of(spellings: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True))) or "(?!)"


class Grammar:
    """The patterns of one language."""

    def __init__(self, language: str) -> None:
        self._notation = notation = notation_of(language)
        unspaced = language in _UNSPACED
        letter = "[a-z]" if unspaced else r"[^\W\d]"
        start, end = rf"(?<!{letter})(?<!\d)(?<!\d[.,:])", rf"(?!{letter})"
        month = rf"(?P<name>{_any_of(notation.months)}){end}"
        dates = [
            rf"{_YEAR}[-/.]{_MONTH}[-/.]{_DAY}(?!\d)",
            rf"{_DAY}[-/.]{_MONTH}[-/.]{_YEAR}(?!\d)",
            rf"(?:{_YEAR} ?[年년] ?)?(?P<month>\d\d?) ?[月월](?: ?(?P<day>\d\d?) ?[日号號일])?",
            rf"{_YEAR}[年년]",
        ]
        if not unspaced:
            dates += [
                rf"{_DAY}(?:\.|er|º|°)? (?:de )?{month}(?:\.?,? (?:del? )?{_YEAR}(?!\d))?",
                rf"{month}\.? (?:del? )?{_YEAR}(?!\d)",
            ]
        mark = rf"(?:{_any_of(notation.hour_marks)})(?!間|간){end}"
        times = [
            rf"{_HALF}{_HOUR}[:：](?P<minute>[0-5]\d)(?!\d)(?: ?{mark})?",
            rf"{_HALF}{_HOUR} ?{mark}(?: ?(?P<minute>[0-5]?\d)(?!\d)[分분]?|(?P<thirty>半| ?반))?",
        ]
        signs = [s for s, unit in notation.units.items() if unit.kind == "money" and not s.isalpha()]
        amount = (
            rf"(?<!{letter}-)(?P<minus>(?<![^\s(])[-−])?(?:(?P<currency>{_any_of(signs)})\s?)?"
            rf"(?:(?P<han>{_MIXED_NUMBER}|{_HAN_NUMBER})|(?P<digits>{_DIGITS})(?!\d)"
            rf"|(?P<spelled>{_any_of(notation.numbers)}){end})"
            rf"(?:\s?(?P<scale>{_any_of(notation.scales)}){end}(?: de| d['’])?)?"
            rf"(?:[\s-]?(?P<unit>{_any_of(notation.units)}){end})?(?![a-z]|\.\d)"
        )
        self._dates = [re.compile(start + pattern, re.IGNORECASE) for pattern in dates]
        self._times = [re.compile(start + pattern, re.IGNORECASE) for pattern in times]
        self._amount = re.compile(start + amount, re.IGNORECASE)
        self._bound = re.compile(rf"(?<!{letter})({_any_of(notation.bounds)}) ?$", re.IGNORECASE)

    def find_moments(self, text: str) -> Iterator[Quantity]:
        """Dates, then times, each by its fullest pattern first. They may overlap."""
        for pattern in self._dates:
            yield from map(self._date, pattern.finditer(text))
        for pattern in self._times:
            # "24 h" and "2 h" are likelier lengths of time than "14 h" and "9h30" are.
            yield from (_time(match) for match in pattern.finditer(text) if not _is_hours(match))

    def find_amounts(self, text: str) -> Iterator[Quantity]:
        """The amounts in order. The lower end of a range takes the unit of the upper end."""
        matches = list(self._amount.finditer(text))
        for match, following in zip(matches, [*matches[1:], None], strict=False):
            unit = match["currency"] or match["unit"]
            if not unit and following and _RANGE_MARK.fullmatch(text, match.end(), following.start()):
                unit = following["unit"]
            # Han numerals are parts of many words that count nothing, such as 一般, "usually".
            if unit or not (match["han"] or "").isalpha():
                yield self._quantity(match, unit or "")

    def _date(self, match: re.Match[str]) -> Quantity:
        found = match.groupdict()
        year, month, day = (
            int(found[part]) if found.get(part) else None for part in ("year", "month", "day")
        )
        if found.get("name"):
            month = self._notation.months.get(found["name"].lower())
        return Quantity("date", year or 0, *match.span(), parts=(year, month, day))

    def _quantity(self, match: re.Match[str], spelling: str) -> Quantity:
        notation = self._notation
        step = 1.0
        if match["digits"]:
            number, step = _digits_value(match["digits"], notation.decimal_comma)
        elif match["han"]:
            number = _han_value(match["han"])
        else:
            number = notation.numbers.get(match["spelled"].lower(), 0.0)
        # "5G" is not five grams.
        is_name = len(spelling) == 1 and spelling.isupper() and spelling != "L"
        unit = NO_UNIT if is_name else notation.units.get(spelling.lower(), NO_UNIT)
        scale = notation.scales.get((match["scale"] or "").lower(), 1.0)
        written = (-number if match["minus"] else number) * scale
        may_be_rounded = scale > 1 or step < 1 or unit.kind not in ("number", "money", "duration")
        bound = self._bound.search(match.string, max(match.start() - 16, 0), match.start())
        return Quantity(
            unit.kind,
            unit.in_base_unit(written),
            *match.span(),
            unit.name,
            written,
            step * scale * unit.size if may_be_rounded else 0.0,
            notation.bounds.get(bound[1].lower(), "exact") if bound else "exact",
        )


grammar_of = cache(Grammar)


def _is_hours(match: re.Match[str]) -> bool:
    return match[0].lower().endswith("h") and not match["minute"] and not 6 <= int(match["hour"]) <= 23


def _time(match: re.Match[str]) -> Quantity:
    hour = int(match["hour"])
    if match["afternoon"]:
        hour = hour % 12 + 12
    minute = 30 if match.groupdict().get("thirty") else int(match["minute"] or 0)
    is_open = 0 < hour <= 12 and not (match["morning"] or match["afternoon"]) and match["hour"][0] != "0"
    return Quantity("time", hour % 24 * 60 + minute, *match.span(), unit="12h" if is_open else "")


def _digits_value(digits: str, decimal_comma: bool) -> tuple[float, float]:
    """A number's value, and the worth of its last digit.

    Writers mix the two conventions, so the language decides only where the digits do not, as in "1.234".
    """
    marks = re.findall(r"\D", digits)
    groups = re.split(r"\D", digits)
    has_fraction = False
    if marks and marks[-1] in ".,":
        is_own_mark = marks == ["," if decimal_comma else "."]
        has_fraction = len(groups[-1]) != 3 or len(set(marks)) > 1 or is_own_mark or not int(groups[0])
    fraction = groups.pop() if has_fraction else ""
    return float(f"{''.join(groups)}.{fraction}"), 10.0 ** -len(fraction)


def _han_value(written: str) -> float:
    """The value of "三十五", "1万2000" or "3만 5천"."""
    total = group = digit = 0.0
    for part in re.findall(r"\d[\d,]*(?:\.\d+)?|[^\s.,]", written):
        scale = _HAN_SCALES.get(part)
        if scale is None and part in _HAN_DIGITS:
            digit = 10 * digit + (2 if part in "两兩" else unicodedata.numeric(part))
        elif scale is None:
            digit = float(part.replace(",", ""))
        elif scale < 1e4:
            group, digit = group + (digit or 1) * scale, 0
        else:
            total, group, digit = total + (group + digit or 1) * scale, 0, 0
    return total + group + digit
