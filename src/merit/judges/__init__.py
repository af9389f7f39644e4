"""Judges answer the built-in predicates. Pass one, or its name, as `judge=`."""

from typing import TYPE_CHECKING

from merit.core.facade import lazy_names

if TYPE_CHECKING:
    from merit.core.verdicts import Judge, Question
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
        "merit.core.verdicts": ("Judge", "Question"),
        "merit.judges.escalation": ("EscalatingJudge",),
        "merit.judges.llm.anthropic": ("AnthropicJudge",),
        "merit.judges.llm.openai": ("OpenAIJudge",),
        "merit.judges.local.judge": ("LocalJudge",),
        "merit.judges.scripted": ("ScriptedJudge",),
    },
)
