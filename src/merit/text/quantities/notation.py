"""How a language other than English writes numbers, units and dates. Most comes from the Unicode CLDR."""

import re
from dataclasses import dataclass
from datetime import timedelta
from functools import cache

from babel import dates, numbers, units

from merit.text.other_languages import language_lists
from merit.text.quantities.amounts import UNITS, Unit
from merit.text.quantities.quantity import Bound

# The CLDR's names of units, and their English spellings in `lists/units.txt`.
_CLDR_UNITS = {
    "duration": "second minute hour day week month year",
    "length": "millimeter centimeter meter kilometer mile",
    "mass": "milligram gram kilogram",
    "volume": "milliliter liter",
}
_DAYS = {"day": 1, "week": 7, "month": 30, "year": 365}
_CURRENCIES = (
    "USD",
    "EUR",
    "GBP",
    "JPY",
    "CNY",
    "KRW",
    "INR",
    "CHF",
    "BRL",
    "MXN",
    "RUB",
    "PLN",
    "SEK",
    "TRY",
)
# Between them, these call for each plural form of each language.
_COUNTS = (1, 2, 5, 11, 100)
_LONGEST_SYMBOL = 3
_BOUNDS: tuple[Bound, ...] = ("under", "over", "about")


@dataclass(frozen=True)
class Notation:
    """Spellings are in lower case."""

    decimal_comma: bool
    units: dict[str, Unit]
    scales: dict[str, float]
    numbers: dict[str, float]
    months: dict[str, int]
    bounds: dict[str, Bound]
    hour_marks: list[str]


@cache
def notation_of(language: str) -> Notation:
    lists = language_lists().get(language, {})
    return Notation(
        decimal_comma=numbers.get_decimal_symbol(language) == ",",
        units=_units(language, lists.get("units", {})),
        scales=_scales(language) | _values(lists.get("scales", "")),
        numbers=_values(lists.get("numbers", "")),
        months=_months(language),
        bounds={words: bound for bound in _BOUNDS for words in _listed(lists.get(bound, ""))},
        hour_marks=_listed(lists.get("hour", "")),
    )


def _listed(entries: str) -> list[str]:
    return entries.split(", ") if entries else []


def _values(entries: str) -> dict[str, float]:
    return {word: float(value) for word, value in (entry.split("=") for entry in entries.split())}


def _after_number(phrase: str) -> str:
    """The rest of a phrase such as "in 5 Tagen", or "" where the unit does not follow the number."""
    found = re.search(r"\d\s*(\D+)$", phrase)
    return found[1].lower().rstrip(".") if found else ""


def _currency(code: str) -> Unit:
    return Unit("money", code.upper(), 1.0)


def _units(language: str, listed: dict[str, str]) -> dict[str, Unit]:
    # Symbols such as "kg" and "€" are the same everywhere.
    found = {s: unit for s, unit in UNITS.items() if len(s) <= _LONGEST_SYMBOL or unit.kind == "money"}
    for code in _CURRENCIES:
        names = [code, *(numbers.get_currency_name(code, count, language) for count in _COUNTS)]
        found |= {name.lower(): _currency(code) for name in names}
    for kind, names_of_kind in _CLDR_UNITS.items():
        for name in names_of_kind.split():
            phrases = [units.format_unit(count, f"{kind}-{name}", locale=language) for count in _COUNTS]
            if name in _DAYS:
                # After "in", a noun may take another case.
                later = timedelta(days=3 * _DAYS[name])
                phrases.append(
                    dates.format_timedelta(later, threshold=1, add_direction=True, locale=language)
                )
            found |= {_after_number(phrase): UNITS[name] for phrase in phrases}
    for name, spellings in listed.items():
        found |= dict.fromkeys(_listed(spellings), UNITS.get(name) or _currency(name))
    found["％"] = UNITS["%"]
    found.pop("", None)
    return found


def _scales(language: str) -> dict[str, float]:
    found = {}
    for power in range(3, 13):
        for count in (1, 2, 5):
            phrase = numbers.format_compact_decimal(count * 10**power, format_type="long", locale=language)
            if re.match(rf"{count}\D+$", phrase):
                found[_after_number(phrase)] = 10.0**power
    return found


def _months(language: str) -> dict[str, int]:
    found: dict[str, int] = {}
    for names in (
        dates.get_month_names("abbreviated", "format", language),
        dates.get_month_names("wide", "format", language),
        dates.get_month_names("wide", "stand-alone", language),
    ):
        found |= {name.lower().rstrip("."): number for number, name in names.items()}
    return found
