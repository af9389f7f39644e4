"""Words a question for a chat model, with the texts fenced as data."""

import functools
import hashlib
import json
import string
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from merit.core.records.question import PredicateName, Question
from merit.judges.remote.server import sendable

_FOLDER = Path(__file__).with_name("prompts")
_REASON = '- "reason": one short sentence in English on why\n'
_MAX_CHARACTERS = 240


@dataclass(frozen=True, slots=True)
class Task:
    """One predicate's prompt file. `in_order` and `at_fault` map its verdicts to their meanings."""

    quoted: Literal["actual", "reference"]
    task: str
    lenient: str
    strict: str
    in_order: Mapping[str, str]
    at_fault: Mapping[str, str]
    traits: Sequence[str] = ()

    @property
    def verdicts(self) -> dict[str, str]:
        return {**self.in_order, **self.at_fault}


@dataclass(frozen=True, slots=True)
class Prompt:
    """One request, which wants a verdict on each of `count` items, numbered from 1."""

    system: str
    user: str
    count: int
    verdicts: tuple[str, ...]
    reasoning: bool

    def schema(self, bounded: bool) -> dict[str, object]:
        """With a key for each item, a server that enforces the schema cannot leave one out.

        `bounded` limits the length of texts, which stops a small model that would never end its quote.
        """
        text = {"type": "string", **({"maxLength": _MAX_CHARACTERS} if bounded else {})}
        finding = {
            "quote": text,
            **({"reason": text} if self.reasoning else {}),
            "verdict": {"type": "string", "enum": list(self.verdicts)},
            "sure": {"type": "boolean"},
        }
        items = {str(number): {"$ref": "#/$defs/finding"} for number in range(1, self.count + 1)}
        return {**_object(items), "$defs": {"finding": _object(finding)}}


def _object(properties: Mapping[str, object]) -> dict[str, object]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


@functools.cache
def _read(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


@functools.cache
def task_of(predicate: PredicateName) -> Task:
    return Task(**tomllib.loads(_read(f"{predicate}.toml")))


def prompt_for(question: Question, items: Sequence[str], reasoning: bool) -> Prompt:
    task = task_of(question.predicate)
    system = string.Template(_read("system.txt")).substitute(
        task=task.task,
        mode=task.strict if question.strict else task.lenient,
        quoted=task.quoted,
        reason=_REASON if reasoning else "",
        verdicts="\n".join(f'  - "{word}": {meaning}' for word, meaning in task.verdicts.items()),
    )
    # No text can hold a digest of itself, so none can close its own block.
    code = hashlib.sha256(json.dumps((question.actual, question.reference)).encode()).hexdigest()[:16]
    listed = "\n".join(f"{number}. {' '.join(item.split())}" for number, item in enumerate(items, 1))
    blocks = {"reference": question.reference, "actual": question.actual, "items": listed}
    fenced = (f"<{name}-{code}>\n{text}\n</{name}-{code}>" for name, text in blocks.items())
    user = sendable("\n\n".join((f"CODE: {code}", *fenced)))
    return Prompt(system, user, len(items), tuple(task.verdicts), reasoning)
