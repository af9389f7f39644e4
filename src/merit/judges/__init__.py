"""Judges answer the built-in predicates. Pass one, or its name, as `judge=`."""

from typing import TYPE_CHECKING

from merit.core.lazy_imports import lazy_names

if TYPE_CHECKING:
    from merit.core.records.question import Question
    from merit.core.records.verdicts import Judge
    from merit.judges.escalation import EscalatingJudge
    from merit.judges.llm.anthropic import AnthropicJudge
    from merit.judges.llm.openai import OpenAIJudge
    from merit.judges.local.judge import LocalJudge
    from merit.judges.scripted import ScriptedJudge

__all__ = [
    "AnthropicJudge",
    "EscalatingJudge",
    "Judge",
    "LocalJudge",
    "OpenAIJudge",
    "Question",
    "ScriptedJudge",
]

__getattr__ = lazy_names(
    __name__,
    {
        "merit.core.records.verdicts": ("Judge",),
        "merit.core.records.question": ("Question",),
        "merit.judges.escalation": ("EscalatingJudge",),
        "merit.judges.llm.anthropic": ("AnthropicJudge",),
        "merit.judges.llm.openai": ("OpenAIJudge",),
        "merit.judges.local.judge": ("LocalJudge",),
        "merit.judges.scripted": ("ScriptedJudge",),
    },
)
