"""A short name for a value's content, the same in every process."""

import hashlib
import re
from collections.abc import Mapping, Set
from typing import Any

_SCALARS = frozenset({type(None), bool, int, float})
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")


def content_digest(value: object) -> str:
    """Twelve hex digits. Stored runs are paired by these, so the spelling below must never change."""
    return hashlib.sha256(_spell(value, ()).encode("utf-8", "surrogatepass")).hexdigest()[:12]


def _spell(value: Any, within: tuple[int, ...]) -> str:
    """Like `repr`, but free of memory addresses and of the order of sets and keys."""
    kind = type(value)
    if kind is str:
        return f"{len(value)}:{value}"
    if kind in _SCALARS:
        return repr(value)
    if id(value) in within:
        return "..."
    within = (*within, id(value))
    # The built-in types come first, since asking an abstract class takes several times as long.
    if kind is dict or (kind is not list and kind is not set and isinstance(value, Mapping)):
        pairs = [f"{_spell(key, within)}={_spell(item, within)}" for key, item in value.items()]
        return f"{{{','.join(sorted(pairs))}}}"
    if isinstance(value, (list, tuple)):
        return f"[{','.join([_spell(item, within) for item in value])}]"
    if isinstance(value, (set, Set)):
        return f"<{','.join(sorted([_spell(item, within) for item in value]))}>"
    # The fields of a pydantic model or a dataclass, so that typing a case's references keeps its id.
    if fields := getattr(kind, "__pydantic_fields__", getattr(kind, "__dataclass_fields__", None)):
        return _spell({name: getattr(value, name, None) for name in fields}, within)
    return _ADDRESS.sub("", repr(value))
