"""Masks keys and passwords before text reaches any output, trace, store, recording or report."""

import dataclasses
import functools
import os
import re
from typing import Any, TypeVar

T = TypeVar("T")

_SECRET_NAME = re.compile(r"(?:KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL)S?(?:_|$)", re.IGNORECASE)
# Masking a shorter value would blot out ordinary words.
_SHORTEST_SECRET = 8
_VENDOR_KEY = (
    r"(?<![A-Za-z0-9])(?:sk-[A-Za-z0-9_-]{20,}|(?:hf|gsk|gh[pousr]|github_pat)_[A-Za-z0-9_]{20,}"
    r"|AKIA[A-Z0-9]{16}|AIza[A-Za-z0-9_-]{30,}|xox[abprs]-[A-Za-z0-9-]{10,})"
)


@functools.lru_cache(maxsize=1)
def _pattern(secrets: frozenset[str]) -> re.Pattern[str]:
    return re.compile("|".join([*map(re.escape, sorted(secrets, key=len, reverse=True)), _VENDOR_KEY]))


def _current_pattern() -> re.Pattern[str]:
    values = (os.environ.get(name, "") for name in os.environ if _SECRET_NAME.search(name))
    return _pattern(frozenset(value for value in values if len(value) >= _SHORTEST_SECRET))


def mask(value: T) -> T:
    """A text, or a record with all the texts in it, with stars in place of secrets.

    Lengths are kept, so that offsets into a masked text still hold.
    """
    masked: T = _mask(value, _current_pattern())
    return masked


def _mask(value: Any, pattern: re.Pattern[str]) -> Any:
    if type(value) is str:
        return pattern.sub(lambda match: "*" * len(match[0]), value)
    if type(value) in (tuple, list):
        return type(value)(_mask(item, pattern) for item in value)
    if type(value) is dict:
        return {key: _mask(item, pattern) for key, item in value.items()}
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        names = (field.name for field in dataclasses.fields(value))
        return type(value)(**{name: _mask(getattr(value, name), pattern) for name in names})
    return value
