"""Predicates: checks on text whose verdicts are recorded and explained."""

from typing import TYPE_CHECKING

from merit.core.lazy_imports import lazy_names

if TYPE_CHECKING:
    from merit.core.records.verdicts import Evidence, PredicateResult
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

__all__ = [
    "Evidence",
    "Predicate",
    "PredicateResult",
    "answers_question",
    "close_predicate_api_client",
    "create_predicate_api_client",
    "follows_policy",
    "get_predicate_api_client",
    "has_conflicting_facts",
    "has_facts",
    "has_topics",
    "has_unsupported_facts",
    "has_valid_citations",
    "is_refusal",
    "matches_facts",
    "matches_writing_layout",
    "matches_writing_style",
    "predicate",
    "rubric",
]

__getattr__ = lazy_names(
    __name__,
    {
        "merit.core.records.verdicts": ["Evidence", "PredicateResult"],
        "merit.predicates.builtin.answers_question": ["answers_question"],
        "merit.predicates.builtin.follows_policy": ["follows_policy"],
        "merit.predicates.builtin.has_conflicting_facts": ["has_conflicting_facts"],
        "merit.predicates.builtin.has_facts": ["has_facts"],
        "merit.predicates.builtin.has_topics": ["has_topics"],
        "merit.predicates.builtin.has_unsupported_facts": ["has_unsupported_facts"],
        "merit.predicates.builtin.has_valid_citations": ["has_valid_citations"],
        "merit.predicates.builtin.is_refusal": ["is_refusal"],
        "merit.predicates.builtin.matches_facts": ["matches_facts"],
        "merit.predicates.builtin.matches_writing_layout": ["matches_writing_layout"],
        "merit.predicates.builtin.matches_writing_style": ["matches_writing_style"],
        "merit.predicates.builtin.rubric": ["rubric"],
        "merit.predicates.client": [
            "close_predicate_api_client",
            "create_predicate_api_client",
            "get_predicate_api_client",
        ],
        "merit.predicates.custom": ["Predicate", "predicate"],
    },
)
