"""Words a question for a chat model, with the texts fenced as data."""

import functools
import hashlib
import json
import string
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from merit.core.errors import BeyondJudgeError
from merit.core.records.question import Question, definition_for
from merit.judges.remote.server import sendable

SYSTEM_PROMPT = Path(__file__).with_name("system_prompt.txt")
_REASON = '- "reason": one short sentence in English on why\n'
_MAX_CHARACTERS = 240


@dataclass(frozen=True, slots=True)
class Task:
    """One predicate's prompt file. `in_order` and `at_fault` map its verdicts to their meanings.

    A task that is `graded` has no verdicts, and asks for a score from 0 to 1.
    """

    quoted: Literal["actual", "reference"]
    task: str
    lenient: str
    strict: str = ""
    in_order: Mapping[str, str] = field(default_factory=dict)
    at_fault: Mapping[str, str] = field(default_factory=dict)
    graded: bool = False

    @property
    def verdicts(self) -> dict[str, str]:
        return {**self.in_order, **self.at_fault}


@dataclass(frozen=True, slots=True)
class Prompt:
    """One request, which wants a verdict on each of `count` items, numbered from 1.

    With no `verdicts` to choose from, it wants a score.
    """

    system: str
    user: str
    count: int
    verdicts: tuple[str, ...]
    reasoning: bool

    def schema(self) -> dict[str, object]:
        """With a key for each item, a server that enforces the schema cannot leave one out.

        A limit on the length of texts stops a small model that would never end its quote.
        """
        text = {"type": "string", "maxLength": _MAX_CHARACTERS}
        decision: dict[str, object] = {"score": {"type": "number"}}
        if self.verdicts:
            decision = {"verdict": {"type": "string", "enum": list(self.verdicts)}}
        finding = {
            "quote": text,
            **({"reason": text} if self.reasoning else {}),
            **decision,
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
def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8")


@functools.cache
def _task(file: Path) -> Task:
    return Task(**tomllib.loads(_read(file)))


def task_of(question: Question) -> Task:
    file = definition_for(question).prompt
    if file is None:
        raise BeyondJudgeError(f"{question.predicate} has no prompt, so no LLM judge can be asked")
    return _task(file)


def prompt_for(question: Question, items: Sequence[str], reasoning: bool) -> Prompt:
    task = task_of(question)
    system = string.Template(_read(SYSTEM_PROMPT)).substitute(
        task=task.task,
        mode=task.strict if question.strict else task.lenient,
        quoted=task.quoted,
        reason=_REASON if reasoning else "",
        decision=_decision(task),
    )
    blocks = _blocks(question, items)
    # No text can hold a digest of itself, so none can close its own block.
    code = hashlib.sha256(json.dumps(blocks).encode()).hexdigest()[:16]
    fenced = (f"<{name}-{code}>\n{text}\n</{name}-{code}>" for name, text in blocks.items())
    user = sendable("\n\n".join((f"CODE: {code}", *fenced)))
    return Prompt(system, user, len(items), tuple(task.verdicts), reasoning)


def _decision(task: Task) -> str:
    if task.graded:
        return '"score": a number from 0 to 1'
    meanings = (f'  - "{word}": {meaning}' for word, meaning in task.verdicts.items())
    return "\n".join(('"verdict": one of', *meanings))


def _blocks(question: Question, items: Sequence[str]) -> dict[str, str]:
    chunks = "\n\n".join(f"[{chunk.label}] {chunk.text}" for chunk in question.chunks)
    blocks = {"reference": chunks or question.reference}
    if question.conversation:
        # As JSON, so that the text of one message cannot pass for another message.
        messages = (json.dumps({one.role: one.content}, ensure_ascii=False) for one in question.conversation)
        blocks["conversation"] = "\n".join(messages)
    if question.rubric:
        # A block of its own keeps the lines of a scale.
        blocks["criterion"], items = question.rubric, ["the criterion"]
    listed = "\n".join(f"{number}. {' '.join(item.split())}" for number, item in enumerate(items, 1))
    return {**blocks, "actual": question.actual, "items": listed}
