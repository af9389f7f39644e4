"""Test AI systems the way pytest tests code. Each name is imported on its first use."""

from typing import TYPE_CHECKING

from merit.core.lazy_imports import lazy_names
from merit.core.version import VERSION

if TYPE_CHECKING:
    from merit.conversations.conversation import Conversation, Turn
    from merit.conversations.running import converse
    from merit.conversations.simulated_user import SimulatedUser
    from merit.conversations.tools import called_tools
    from merit.core.errors import BeyondJudgeError, JudgeError, MeritError, UsageError
    from merit.core.records.case import Case, CaseGroup
    from merit.core.records.question import Question
    from merit.core.records.verdicts import Evidence, Judge, PredicateResult
    from merit.datasets.decorators import iter_case_groups, iter_cases
    from merit.datasets.errors import CaseFileError
    from merit.datasets.loading import load_cases
    from merit.datasets.validation import validate_cases_for_sut
    from merit.judges import AnthropicJudge, EscalatingJudge, LocalJudge, OpenAIJudge, ScriptedJudge
    from merit.predicates.builtin.answers_question import answers_question
    from merit.predicates.builtin.follows_policy import follows_policy
    from merit.predicates.builtin.has_conflicting_facts import has_conflicting_facts
    from merit.predicates.builtin.has_facts import has_facts
    from merit.predicates.builtin.has_topics import has_topics
    from merit.predicates.builtin.has_unsupported_facts import has_unsupported_facts
    from merit.predicates.builtin.has_valid_citations import has_valid_citations
    from merit.predicates.builtin.is_refusal import is_refusal
    from merit.predicates.builtin.matches_facts import matches_facts
    from merit.predicates.builtin.matches_writing_layout import matches_writing_layout
    from merit.predicates.builtin.matches_writing_style import matches_writing_style
    from merit.predicates.builtin.rubric import rubric
    from merit.predicates.client import (
        close_predicate_api_client,
        create_predicate_api_client,
        get_predicate_api_client,
    )
    from merit.predicates.custom import Predicate, predicate
    from merit.runner.assertions.always_true import require
    from merit.runner.collection.decorators import parametrize, repeat, run_inline, tag, timeout, variants
    from merit.runner.outcomes.early_exits import fail, skip, xfail
    from merit.runner.resources.capture import CapturedOutput
    from merit.runner.resources.declarations import Scope, metric, resource, sut
    from merit.scoring.metric import Metric
    from merit.scoring.recording import metrics
    from merit.scoring.retrieval import RetrievalScores, retrieval_scores
    from merit.tracing import (
        InMemorySpanCollector,
        ToolCall,
        TraceContext,
        Usage,
        clear_traces,
        get_span_collector,
        get_tracer,
        init_tracing,
        set_trace_output_path,
        trace_step,
    )

__all__ = [
    "AnthropicJudge",
    "BeyondJudgeError",
    "CapturedOutput",
    "Case",
    "CaseFileError",
    "CaseGroup",
    "Conversation",
    "EscalatingJudge",
    "Evidence",
    "InMemorySpanCollector",
    "Judge",
    "JudgeError",
    "LocalJudge",
    "MeritError",
    "Metric",
    "OpenAIJudge",
    "Predicate",
    "PredicateResult",
    "Question",
    "RetrievalScores",
    "Scope",
    "ScriptedJudge",
    "SimulatedUser",
    "ToolCall",
    "TraceContext",
    "Turn",
    "Usage",
    "UsageError",
    "answers_question",
    "called_tools",
    "clear_traces",
    "close_predicate_api_client",
    "converse",
    "create_predicate_api_client",
    "fail",
    "follows_policy",
    "get_predicate_api_client",
    "get_span_collector",
    "get_tracer",
    "has_conflicting_facts",
    "has_facts",
    "has_topics",
    "has_unsupported_facts",
    "has_valid_citations",
    "init_tracing",
    "is_refusal",
    "iter_case_groups",
    "iter_cases",
    "load_cases",
    "matches_facts",
    "matches_writing_layout",
    "matches_writing_style",
    "metric",
    "metrics",
    "parametrize",
    "predicate",
    "repeat",
    "require",
    "resource",
    "retrieval_scores",
    "rubric",
    "run_inline",
    "set_trace_output_path",
    "skip",
    "sut",
    "tag",
    "timeout",
    "trace_step",
    "validate_cases_for_sut",
    "variants",
    "xfail",
]
__version__ = VERSION

__getattr__ = lazy_names(
    __name__,
    {
        "merit.core.records.case": ["Case", "CaseGroup"],
        "merit.core.errors": ["BeyondJudgeError", "JudgeError", "MeritError", "UsageError"],
        "merit.core.records.verdicts": ["Evidence", "Judge", "PredicateResult"],
        "merit.core.records.question": ["Question"],
        "merit.datasets.decorators": ["iter_case_groups", "iter_cases"],
        "merit.datasets.errors": ["CaseFileError"],
        "merit.datasets.loading": ["load_cases"],
        "merit.datasets.validation": ["validate_cases_for_sut"],
        "merit.judges": ["AnthropicJudge", "EscalatingJudge", "LocalJudge", "OpenAIJudge", "ScriptedJudge"],
        "merit.predicates.builtin.follows_policy": ["follows_policy"],
        "merit.predicates.builtin.has_conflicting_facts": ["has_conflicting_facts"],
        "merit.predicates.builtin.has_facts": ["has_facts"],
        "merit.predicates.builtin.has_topics": ["has_topics"],
        "merit.predicates.builtin.has_unsupported_facts": ["has_unsupported_facts"],
        "merit.predicates.builtin.matches_facts": ["matches_facts"],
        "merit.predicates.builtin.matches_writing_layout": ["matches_writing_layout"],
        "merit.predicates.builtin.matches_writing_style": ["matches_writing_style"],
        "merit.predicates.client": [
            "close_predicate_api_client",
            "create_predicate_api_client",
            "get_predicate_api_client",
        ],
        "merit.predicates.custom": ["Predicate", "predicate"],
        "merit.runner.resources.capture": ["CapturedOutput"],
        "merit.runner.collection.decorators": [
            "variants",
            "parametrize",
            "repeat",
            "run_inline",
            "tag",
            "timeout",
        ],
        "merit.runner.assertions.always_true": ["require"],
        "merit.runner.outcomes.early_exits": ["fail", "skip", "xfail"],
        "merit.runner.resources.declarations": ["Scope", "metric", "resource", "sut"],
        "merit.scoring.metric": ["Metric"],
        "merit.scoring.recording": ["metrics"],
        "merit.tracing": [
            "InMemorySpanCollector",
            "ToolCall",
            "TraceContext",
            "Usage",
            "clear_traces",
            "get_span_collector",
            "get_tracer",
            "init_tracing",
            "set_trace_output_path",
            "trace_step",
        ],
        "merit.scoring.retrieval": ["RetrievalScores", "retrieval_scores"],
        "merit.conversations.running": ["converse"],
        "merit.conversations.conversation": ["Turn", "Conversation"],
        "merit.conversations.simulated_user": ["SimulatedUser"],
        "merit.conversations.tools": ["called_tools"],
        "merit.predicates.builtin.rubric": ["rubric"],
        "merit.predicates.builtin.answers_question": ["answers_question"],
        "merit.predicates.builtin.has_valid_citations": ["has_valid_citations"],
        "merit.predicates.builtin.is_refusal": ["is_refusal"],
    },
)
