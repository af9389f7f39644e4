"""Masks keys and passwords before text reaches any output, trace, store, recording or report."""

import dataclasses
import functools
import operator
import os
import re
import threading
from collections.abc import Iterator
from typing import Any, TypeVar

from merit.core.secret_variables import SHORTEST_SECRET, secrets_in

T = TypeVar("T")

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
_IN_CONTEXT = (
    r"""://[^\s:/@"'<>\\]{0,200}+:([^\s/"'<>\\]{1,200})@""",
    r"Bearer (?=[\w.~+/-]{0,100}?\d)([\w.~+/-]{16,}=*)",
    r"PRIVATE KEY-----((?:[A-Za-z0-9+/=\s]|\\+[nr]){40,}+)",
    *(rf"\{mark}(?:api[_-]?key|access_token|client_secret|password)=([\w.~%+-]{{8,}})" for mark in "?&"),
)


def _shapes() -> Iterator[str]:
    for prefixes, tail in _VENDOR_KEYS.items():
        for prefix in map(re.escape, prefixes):
            # A key starts a word, or follows an escape such as `\n` or `%20`. With the literal first,
            # the engine skips quickly over text that holds none.
            yield rf"{prefix}(?:(?<![A-Za-z0-9]{prefix})|(?<=\\[nrt]{prefix})|(?<=%\w\w{prefix})){tail}"
    yield from _IN_CONTEXT


@functools.cache
def _shaped() -> re.Pattern[str]:
    return re.compile("|".join(_shapes()))


def _stars(match: re.Match[str]) -> str:
    start, end = (offset - match.start() for offset in match.span(match.lastindex or 0))
    return match[0][:start] + "*" * (end - start) + match[0][end:]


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


@functools.cache
def watch_environment() -> None:
    """From now on, also mask a secret that a test sets and then removes before anything is masked."""
    putenv = os.putenv

    def put_and_learn(name: Any, value: Any, /) -> None:
        putenv(name, value)
        _environment.learn(os.fsdecode(name), os.fsdecode(value))

    _environment.refresh()
    os.putenv = put_and_learn


def remember(secret: str) -> None:
    """Mask `secret` from now on, though no variable holds it: a key passed as an argument, for example."""
    _environment.learn("API_KEY", secret)


def mask(value: T) -> T:
    """A text, or a record with all the texts in it, with stars in place of secrets.

    Lengths are kept, so that offsets into a masked text still hold. Mask a text before shortening it:
    part of a secret is not recognised. A value that holds no secret is returned as it is.
    """
    _environment.refresh()
    masked: T = _mask(value)
    return masked


def _mask_text(text: str) -> str:
    # Shapes go first: stars in the middle of a key would hide its shape, and leave the rest to be read.
    masked = _shaped().sub(_stars, text)
    for secret in _environment.secrets:
        if secret in text:
            masked = _cover(secret, text, masked)
    return text if masked == text else masked


def _cover(secret: str, text: str, masked: str) -> str:
    """`masked` with stars wherever `text` has `secret`, unless that is part of a longer number."""
    pattern = rf"(?<![\d.]){secret}(?!\d)" if secret.isdecimal() else re.escape(secret)
    pieces, done = [], 0
    for match in re.finditer(pattern, text):
        pieces += [masked[done : match.start()], "*" * len(secret)]
        done = match.end()
    return "".join(pieces) + masked[done:]


@functools.cache
def _field_names(kind: type) -> tuple[str, ...]:
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    return tuple(field.name for field in fields if field.init)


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
        if isinstance(item, int | float | None):
            continue
        if (masked := _mask(item)) is not item:
            changes[name] = masked
    return dataclasses.replace(value, **changes) if changes else value
