"""Finds dates, times of day, and durations written as a clock would show them."""

import re
from collections.abc import Iterator

from merit.text.quantities.numerals import spelled_value
from merit.text.quantities.quantity import Quantity

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_DAY = r"(?P<day>3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?\b"
_YEAR = r"(?P<year>1[5-9]\d\d|20\d\d)\b"
_DATES = [
    re.compile(rf"(?<![\w/.-]){pattern}", re.IGNORECASE)
    for pattern in (
        rf"{_YEAR}[-/](?P<month>1[0-2]|0?[1-9])[-/](?P<day>3[01]|[12]\d|0?[1-9])(?!\d)",
        rf"(?P<day>1[3-9]|2\d|3[01])[/.-](?P<month>1[0-2]|0?[1-9])[/.-]{_YEAR}",
        rf"(?P<month>1[0-2]|0?[1-9])[/.-](?P<day>1[3-9]|2\d|3[01])[/.-]{_YEAR}",
        # 03/04/2025 is March in one country and April in another, so only its year is known.
        rf"\d\d?[/.-]\d\d?[/.-]{_YEAR}",
        rf"{_DAY}(?: of | |-){_MONTH}(?:\.?(?: ?, | |-){_YEAR})?",
        rf"{_MONTH}\.? (?:the )?{_DAY}(?![:%]|[.,]\d{{1,3}}\b)(?: ?,? ?{_YEAR})?",
        rf"{_MONTH}\.?(?:,| of)? {_YEAR}",
    )
]
# Two days that share a month, as in "18-20 July". Each pattern finds a day that those above do not.
_TO = r"(?: ?[-–] ?| to )"
_RANGES_OF_DAYS = [
    re.compile(rf"(?<![\w/.:-]){pattern}", re.IGNORECASE)
    for pattern in (
        rf"{_DAY}{_TO}\d\d?(?:st|nd|rd|th)? {_MONTH}(?:,? {_YEAR})?",
        rf"\d\d?(?:st|nd|rd|th)?-{_DAY} {_MONTH}(?:,? {_YEAR})?",
        rf"{_MONTH} \d\d?(?:st|nd|rd|th)?{_TO}{_DAY}(?![:%]|[.,]\d| ?[ap]\.?m\b)(?:,? {_YEAR})?",
    )
]
_SPOKEN_TIME = re.compile(
    r"\b(?P<offset>half past|quarter past|quarter to) "
    r"(?P<hour>1[0-2]|[1-9]|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b",
    re.IGNORECASE,
)
_OFFSETS = {"half past": 30, "quarter past": 15, "quarter to": -15}
_HALF = r"(?P<half>[ap])(?:\.m\.?|m\b)"
_HOUR = r"(?P<hour>1[0-2]|0?[1-9])(?:[:.](?P<minute>[0-5]\d))?"
_TIMES = [
    re.compile(rf"(?<![\d$€£.])(?<!\d:){pattern}", re.IGNORECASE)
    for pattern in (
        rf"{_HOUR}(?=(?: ?[-–] ?| to | and | until )(?P<until>1[0-2]|0?[1-9])(?::\d\d)? ?{_HALF})",
        rf"{_HOUR} ?{_HALF}",
        r"(?P<hour>2[0-4]|[01]?\d):(?P<minute>[0-5]\d|0)(?::[0-5]\d)?(?!\d)",
        r"\b(?P<hour>1[0-2]|[1-9]) o['’]clock",
        r"\b(?:12 )?(?P<name>noon|midday|midnight)\b",
    )
]
_SHORT_DURATION = re.compile(r"\b(\d{1,3})h ?([0-5]?\d)m(?:in)?\b")


def find_moments(text: str) -> Iterator[Quantity]:
    """Dates, then times, each by its fullest pattern first. They may overlap."""
    for pattern in (*_DATES, *_RANGES_OF_DAYS):
        for match in pattern.finditer(text):
            # In lower case with no year, these are likelier verbs: "up to 5 may apply".
            if match.groupdict().get("month") not in ("may", "mar") or match["year"]:
                yield _date(match, "day" if pattern in _RANGES_OF_DAYS else 0)
    for match in _SPOKEN_TIME.finditer(text):
        hour = int(match["hour"]) if match["hour"].isdigit() else spelled_value(match["hour"])
        yield Quantity("time", 60 * hour + _OFFSETS[match["offset"].casefold()], *match.span(), unit="12h")
    for pattern in _TIMES:
        yield from map(_time, pattern.finditer(text))
    for match in _SHORT_DURATION.finditer(text):
        minutes = 60 * int(match[1]) + int(match[2])
        yield Quantity("duration", 60 * minutes, *match.span(), "minute", minutes)


def _date(match: re.Match[str], spanned_group: str | int) -> Quantity:
    year, month, day = (match.groupdict().get(name) for name in ("year", "month", "day"))
    if month and not month.isdigit():
        month = str(_MONTHS.index(month[:3].casefold()) + 1)
    parts = (int(year) if year else None, int(month) if month else None, int(day) if day else None)
    return Quantity("date", parts[0] or 0, *match.span(spanned_group), parts=parts)


def _time(match: re.Match[str]) -> Quantity:
    found = match.groupdict()
    if found.get("name"):
        return Quantity("time", 0 if found["name"].lower() == "midnight" else 720, *match.span())
    hour, half = int(found["hour"]), (found.get("half") or "").lower()
    if half:
        # In "9-5 pm" the first time is in the other half of the day.
        crosses = bool(found.get("until")) and hour % 12 > int(found["until"]) % 12
        hour = hour % 12 + (12 if (half == "p") != crosses else 0)
    is_open = not half and 0 < hour <= 12 and found["hour"][0] != "0"
    minutes = hour % 24 * 60 + int(found.get("minute") or 0)
    return Quantity("time", minutes, *match.span(), unit="12h" if is_open else "")
