"""A short name for a value's content, the same in every process."""

import functools
import hashlib
import re
from collections.abc import Mapping, Set

_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")


def content_digest(value: object) -> str:
    """Twelve hex digits. Stored runs are paired by these, so the spelling below must never change."""
    return hashlib.sha256(_spell(value, ()).encode("utf-8", "surrogatepass")).hexdigest()[:12]


def _spell(value: object, within: tuple[int, ...]) -> str:
    """Like `repr`, but free of memory addresses and of the order of sets and keys."""
    if type(value) is str:
        return f"{len(value)}:{value}"
    if value is None or type(value) in (bool, int, float):
        return repr(value)
    if id(value) in within:
        return "..."
    spell = functools.partial(_spell, within=(*within, id(value)))
    if isinstance(value, list | tuple):
        return f"[{','.join(map(spell, value))}]"
    if isinstance(value, Set):
        return f"<{','.join(sorted(map(spell, value)))}>"
    if isinstance(value, Mapping):
        return f"{{{','.join(sorted(f'{spell(key)}={spell(item)}' for key, item in value.items()))}}}"
    # The fields of a pydantic model or a dataclass, so that typing a case's references keeps its id.
    if fields := getattr(
        type(value), "__pydantic_fields__", getattr(type(value), "__dataclass_fields__", None)
    ):
        return spell({name: getattr(value, name, None) for name in fields})
    return _ADDRESS.sub("", repr(value))
