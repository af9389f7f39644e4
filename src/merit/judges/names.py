"""Builds the judge that a name such as `local+openai:gpt-5-mini` stands for."""

import functools
import pkgutil
import re
import sys

from merit import config, judges
from merit.core.errors import UsageError, suggest
from merit.core.records.verdicts import Judge
from merit.judges.escalation import EscalatingJudge
from merit.judges.remote.api import ApiClient

_FORMS = "local, local:fast, openai:MODEL, anthropic:MODEL, python:MODULE:NAME, a URL, or FIRST+SECOND"
_VENDORS = {"openai": "OpenAIJudge", "anthropic": "AnthropicJudge"}
# A model's name or a URL may hold a plus sign of its own.
_NEXT_STAGE = re.compile(r"\+(?= ?(?:local|openai|anthropic|python|https?)(?:[:+ ]|$))")


def judge_named(name: str) -> Judge:
    *earlier, judge = stages_of(name)
    for stage in reversed(earlier):
        judge = EscalatingJudge(stage, judge)
    return judge


def stages_of(name: str) -> list[Judge]:
    return [_stage(part.strip()) for part in _NEXT_STAGE.split(name)]


def _stage(name: str) -> Judge:
    kind, _, rest = name.partition(":")
    if kind.lower() in ("http", "https"):
        return ApiClient(name)
    if kind == "local":
        return _local(rest or None)
    if kind in _VENDORS:
        if not rest.strip():
            raise UsageError(f"the judge `{name}` names no model; write `{kind}:MODEL`")
        judge: Judge = getattr(judges, _VENDORS[kind])(rest.strip())
        return judge
    if kind == "python":
        return _imported(rest)
    nearest = suggest(kind.lower(), ("local", "python", *_VENDORS))
    raise UsageError(f"no judge `{name}`: a judge is {_FORMS}{nearest}")


@functools.cache
def _local(model: str | None) -> Judge:
    return judges.LocalJudge(model)


@functools.cache
def _imported(target: str) -> Judge:
    if (root := str(config.current().root)) not in sys.path:
        sys.path.insert(0, root)
    try:
        found = pkgutil.resolve_name(target)
        judge = found() if isinstance(found, type) else found
    except Exception as error:
        raise UsageError(
            f"cannot load the judge `python:{target}`: {type(error).__name__}: {error}"
        ) from error
    if not isinstance(judge, Judge):
        raise UsageError(
            f"`python:{target}` is no judge: write python:MODULE:NAME, where NAME is a class or an object "
            "with a `name` and `async def evaluate(self, question)`"
        )
    return judge
