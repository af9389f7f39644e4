"""Follows a dotted path, such as `request.messages.0.text`, into a row."""

import json
import re
from contextlib import suppress
from typing import Any

from merit.core.display import counted
from merit.core.errors import suggest
from merit.datasets.rows import Flaw, listed, loosely

_INDEX = re.compile(r"-?[0-9]{1,9}")


def value_at(values: dict[str, Any], path: str, place: str) -> Any:
    steps, done = path.split("."), 0
    value: Any = values
    while done < len(steps):
        value = _parsed(value)
        step = steps[done]
        if isinstance(value, list) and _INDEX.fullmatch(step) and -len(value) <= int(step) < len(value):
            value, done = value[int(step)], done + 1
        elif isinstance(value, dict) and (found := _longest_key(value, steps[done:])):
            key, length = found
            value, done = value[key], done + length
        else:
            parent = listed([".".join(steps[:done])]) if done else "the row"
            raise Flaw(f"nothing at {listed([path])}: {parent} {_contents(value, step)}", place)
    return value


def _parsed(value: object) -> object:
    """A table can hold an object only as JSON text in a cell."""
    if isinstance(value, str) and value.startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value


def _longest_key(record: dict[Any, Any], steps: list[str]) -> tuple[Any, int] | None:
    """The key that the steps begin with, and how many it takes up. A key may have dots of its own."""
    for length in range(len(steps), 0, -1):
        name = ".".join(steps[:length])
        if name in record:
            return name, length
        alike = [key for key in record if loosely(str(key)) == loosely(name)]
        if len(alike) == 1:
            return alike[0], length
    return None


def _contents(value: object, step: str) -> str:
    if isinstance(value, dict):
        return f"has the keys {listed(value)}{suggest(step, map(str, value))}"
    if isinstance(value, list):
        return f"is a list of {counted(len(value), 'item')}, which takes a position such as 0 or -1"
    return f"is {listed(['null' if value is None else value])}, which has no keys"
