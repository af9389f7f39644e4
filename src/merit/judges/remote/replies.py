"""Reads the JSON object that a judge sent, or says what came in its place."""

import json
import re
from typing import Any, TypeVar

import pydantic

from merit.judges.remote.faults import Fault

Model = TypeVar("Model", bound=pydantic.BaseModel)

# Some servers leave a reasoning model's thoughts in its reply.
_THOUGHTS = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)
_FENCE = re.compile(r"^[ \t]*```\w*|```[ \t\r]*$", re.MULTILINE)


def read_object(reply: str) -> dict[str, Any]:
    """The object that is the whole reply, or the content of its one code fence."""
    text = _THOUGHTS.sub("", reply).strip()
    if not text.startswith("{") and len(parts := _FENCE.split(text)) == 3:
        text = parts[1].strip()
    if not text:
        raise Fault("sent an empty reply")
    try:
        found = json.loads(text, object_pairs_hook=_without_repeats, strict=False)
    except (ValueError, RecursionError):
        kind = {"{": "JSON that is cut short or broken", "<": "HTML, not JSON"}.get(
            text[0], "prose, not JSON"
        )
        raise Fault(f"replied with {kind}", reply) from None
    if not isinstance(found, dict):
        raise Fault("gave no verdict, since its reply is no JSON object", reply)
    return found


def validated(model: type[Model], found: object, reply: str, what: str = "gave no verdict") -> Model:
    try:
        return model.model_validate(found)
    except pydantic.ValidationError as error:
        first = error.errors()[0]
        state = "missing" if first["type"] == "missing" else "null" if first["input"] is None else "not valid"
        field = ".".join(map(str, first["loc"]))
        raise Fault(f"{what} ({f'`{field}`' if field else 'it'} is {state})", reply) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if any(found[key] != value for key, value in pairs if value is not found[key]):
        raise Fault("gave two different answers under one key")
    return found
