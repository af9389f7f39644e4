"""What makes two calls the same call."""

import functools
import hashlib
import json
from pathlib import Path

from merit.core.definitions import Definition, definition_of
from merit.core.records.question import Question, definition_for, question_data
from merit.core.records.verdicts import Judge


def key_of(judge: Judge, question: Question, reasoning: bool) -> bytes | None:
    """None for a judge with no `fingerprint`, since nothing would tell when its verdicts change."""
    fingerprint = getattr(judge, "fingerprint", None)
    if fingerprint is None or fingerprint == "":
        return None
    definition = definition_for(question)
    methods = [_method(one) for one in (definition, *map(definition_of, definition.parts))]
    who = (type(judge).__qualname__, judge.name, str(fingerprint), reasoning)
    return hashlib.sha256(json.dumps((who, methods, question_data(question))).encode()).digest()


def _method(definition: Definition) -> tuple[int, str]:
    return definition.version, file_digest(definition.prompt) if definition.prompt else ""


@functools.cache
def file_digest(*files: Path) -> str:
    """For prompts and fitted weights, any edit of which may change a verdict."""
    digest = hashlib.sha256()
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
