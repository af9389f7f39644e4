"""Masks keys and passwords before text reaches any output, trace, store, recording or report."""

import dataclasses
import functools
import operator
import os
import re
import threading
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from merit.core.runtime import patches
from merit.core.secrets.variables import SHORTEST_SECRET, secrets_in

T = TypeVar("T")

_NUMBERS = (int, float, bool, float | None)
_NOTHING = ()

_WORD = "[A-Za-z0-9_-]"
# A key has a digit, a capital or a long run of letters, which tells it from `sk-learn-for-beginners`.
_RANDOM = rf"(?={_WORD}{{0,40}}?(?:[0-9A-Z]|[a-z]{{16}}))"
_VENDOR_KEYS = {
    ("sk-", "xai-", "pplx-", "tvly-", "nvapi-", "glpat-", "csk-"): rf"{_RANDOM}{_WORD}{{20,}}",
    ("sk_live_", "sk_test_", "rk_live_", "whsec_"): "[A-Za-z0-9]{16,}",
    ("hf_", "gsk_", "r8_", "npm_", "ghp_", "gho_", "ghu_", "ghs_", "ghr_"): "[A-Za-z0-9]{20,}",
    ("github_pat_", "lsv2_", "pcsk_"): rf"{_RANDOM}{_WORD}{{20,}}",
    ("AKIA", "ASIA"): "[A-Z0-9]{16}(?![A-Za-z0-9])",
    ("AIza", "ya29."): f"{_WORD}{{30,}}",
    ("xoxa-", "xoxb-", "xoxp-", "xoxr-", "xoxs-", "xapp-"): f"{_RANDOM}{_WORD}{{10,}}",
    ("eyJ",): rf"{_WORD}{{8,500}}+\.eyJ{_WORD}{{8,}}+\.?{_WORD}*",
}
# In these only the group is secret. None takes in a quote, so that a masked line of JSON is still JSON.
_IN_CONTEXT = {
    "://": r"""[^\s:/@"'<>\\]{0,200}+:([^\s/"'<>\\]{1,200})@""",
    "Bearer ": r"(?=[\w.~+/-]{0,100}?\d)([\w.~+/-]{16,}=*)",
    "PRIVATE KEY-----": r"((?:[A-Za-z0-9+/=\s]|\\+[nr]){40,}+)",
    **{
        f"{name}=": rf"(?<=[?&]{name}=)([\w.~%+-]{{8,}})"
        for name in ("api_key", "api-key", "apikey", "access_token", "client_secret", "password")
    },
}
_TAILS = {prefix: tail for prefixes, tail in _VENDOR_KEYS.items() for prefix in prefixes}
_OPENINGS = (*_TAILS, *_IN_CONTEXT)


@functools.cache
def _shape(opening: str) -> re.Pattern[str]:
    start = re.escape(opening)
    if opening in _IN_CONTEXT:
        return re.compile(start + _IN_CONTEXT[opening])
    # A key starts a word, or follows an escape such as `\n` or `%20`. With the literal first,
    # the engine skips quickly over text that holds none.
    starts_word = rf"(?:(?<![A-Za-z0-9]{start})|(?<=\\[nrt]{start})|(?<=%\w\w{start}))"
    return re.compile(start + starts_word + _TAILS[opening])


class _Environment:
    """The secrets that this process's environment has ever held, longest first."""

    def __init__(self) -> None:
        self.secrets: tuple[str, ...] = ()
        self._seen: object = None
        self._lock = threading.RLock()

    def refresh(self) -> None:
        # Comparing the undecoded table takes a microsecond, and reading `os.environ` a hundred.
        table: Any = getattr(os.environ, "_data", os.environ)
        if table != self._seen:
            seen = dict(table)
            for name in list(os.environ):
                self.learn(name, os.environ.get(name, ""))
            self._seen = seen

    def learn(self, name: str, value: str) -> None:
        if found := secrets_in(name, value):
            with self._lock:
                self.secrets = tuple(sorted(found.union(self.secrets), key=len, reverse=True))


_environment = _Environment()


@patches.once
def watch_environment() -> None:
    """Until the run ends, also mask a secret that a test sets and then removes before anything is masked."""
    _environment.refresh()
    patches.wrap(os, "putenv", _put_and_learn)


def _put_and_learn(putenv: Callable[[Any, Any], None], name: Any, value: Any, /) -> None:
    putenv(name, value)
    _environment.learn(os.fsdecode(name), os.fsdecode(value))


def remember(secret: str) -> None:
    """Mask `secret` from now on, though no variable holds it: a key passed as an argument, for example."""
    _environment.learn("API_KEY", secret)


def mask(value: T) -> T:
    """A text, or a record with all the texts in it, with stars in place of secrets.

    Lengths are kept, so that offsets into a masked text still hold. Mask a text before shortening it:
    part of a secret is not recognised. A value that holds no secret is returned as it is.
    """
    _environment.refresh()
    # Nearly every record is clean, and one search of all its texts costs far less than a search of each.
    if not isinstance(value, str) and not _places("\0".join(_texts((value,), []))):
        return value
    masked: T = _mask(value)
    return masked


def _places(text: str) -> list[tuple[int, int]]:
    """Where `text` has secrets. They may overlap."""
    places: list[tuple[int, int]] = []
    for opening in _OPENINGS:
        if opening in text:
            places += [match.span(match.lastindex or 0) for match in _shape(opening).finditer(text)]
    for secret in _environment.secrets:
        if secret in text:
            # Digits that are part of a longer number are no secret.
            pattern = rf"(?<![\d.]){secret}(?!\d)" if secret.isdecimal() else re.escape(secret)
            places += [match.span() for match in re.finditer(pattern, text)]
    return places


def _mask_text(text: str) -> str:
    pieces, done = [], 0
    for start, end in sorted(_places(text)):
        if end > done:
            pieces += [text[done:start], "*" * (end - max(start, done))]
            done = end
    return "".join(pieces) + text[done:] if pieces else text


@functools.cache
def _field_names(kind: type) -> tuple[str, ...]:
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    return tuple(field.name for field in fields if field.init and field.type not in _NUMBERS)


@functools.cache
def _parts_getter(kind: type) -> Callable[[Any], Iterable[object]] | None:
    names = _field_names(kind)
    if kind is tuple or kind is list:
        return iter
    if kind is dict:
        return dict.items
    if issubclass(kind, str):
        return lambda text: (str.__str__(text),)
    if len(names) == 1:
        return lambda record: (getattr(record, names[0]),)
    return operator.attrgetter(*names) if names else None


def _texts(values: Iterable[Any], found: list[str]) -> list[str]:
    for value in values:
        kind: type = type(value)
        if kind is str:
            found.append(value)
        elif value is not None and value is not _NOTHING and (parts := _parts_getter(kind)):
            _texts(parts(value), found)
    return found


def _mask(value: Any) -> Any:
    if isinstance(value, str):
        return value if len(value) < SHORTEST_SECRET else _mask_text(value)
    kind: type = type(value)
    if kind is tuple or kind is list:
        items = [_mask(item) for item in value]
        return value if all(map(operator.is_, items, value)) else kind(items)
    if kind is dict:
        pairs = list(value.items())
        return value if (masked := _mask(pairs)) is pairs else dict(masked)
    changes = {}
    for name in _field_names(kind):
        item = getattr(value, name)
        if (masked := _mask(item)) is not item:
            changes[name] = masked
    return dataclasses.replace(value, **changes) if changes else value
