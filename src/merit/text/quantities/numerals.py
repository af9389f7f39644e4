"""Numbers in digits or in words."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_RANKS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_WORDS = {word: value for value, word in enumerate(_SMALL.split())}
_WORDS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_FRACTIONS = {"½": 0.5, "¼": 0.25, "¾": 0.75}

ORDINALS = {word: value for value, word in enumerate(_RANKS.split(), 1)}
SCALES = {"dozen": 12, "hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}

_SCALE = rf"(?:{'|'.join(SCALES)})\b"
_BELOW_100 = (
    rf"(?:(?:{_TENS.replace(' ', '|')})(?:[- ](?:{'|'.join(_SMALL.split()[1:10])}))?"
    rf"|{_SMALL.replace(' ', '|')})\b"
)
DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,6}(?!\d)|\d{1,24})(?:\.\d{1,12})?(?!\d)[½¼¾]?|\.\d{1,12}(?!\d)|[½¼¾]"
SPELLED = (
    rf"(?:{_BELOW_100}|(?:half )?a(?= {_SCALE}))(?: {_SCALE}(?:(?: and)? {_BELOW_100})?){{0,6}}"
    r"|half(?: an?|(?=-))|(?:a )?quarter of an?|an?\b"
)


def digits_value(digits: str) -> tuple[float, float]:
    """A number's value, and the worth of its last digit."""
    fraction = _FRACTIONS.get(digits[-1], 0.0)
    digits = (digits[:-1] if fraction else digits).replace(",", "")
    return float(digits or 0) + fraction, 10.0 ** -len(digits.partition(".")[2])


def spelled_value(spelled: str) -> float:
    total = group = 0.0
    parts = re.split("[- ]", spelled.lower())
    for word in parts:
        scale = SCALES.get(word, 1)
        group = (group or 1) * scale if scale > 1 else group + _WORDS.get(word, 0)
        if scale >= 1000:
            total, group = total + group, 0
    value = total + group or float(parts != ["zero"])
    return value / (2 if "half" in parts else 4 if "quarter" in parts else 1)
