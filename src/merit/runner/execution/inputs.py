"""Keeps what a test was given, as text, so that a report can show the question beside the answer."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from merit.core.display import shortened
from merit.tracing.state import state

_MOST_INPUTS = 50
_LONGEST_INPUT = 20_000
_DATA = (str, int, float, list, tuple, dict)


def inputs_of(given: Iterable[Mapping[str, object]]) -> dict[str, str]:
    """The inputs of a case among these arguments, and those that are plain data. None with content off."""
    found = list(islice(_inputs(given), _MOST_INPUTS))
    if not (found and state.keeps_content):
        return {}
    return {name: _as_text(value) for name, value in found}


def _inputs(given: Iterable[Mapping[str, object]]) -> Iterator[tuple[str, object]]:
    # A run with no cases does not load pydantic.
    cases = sys.modules.get("merit.core.records.case")
    for arguments in given:
        for name, value in arguments.items():
            if isinstance(value, _DATA):
                yield name, value
            elif cases and isinstance(value, cases.Case):
                yield from value.sut_input_values.items()


def _as_text(value: object) -> str:
    try:
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=repr)
    except Exception:
        text = f"<a {type(value).__name__} that cannot be shown>"
    # A shorter text is masked with the rest of the result.
    return shortened(text, _LONGEST_INPUT) if len(text) > _LONGEST_INPUT else text
