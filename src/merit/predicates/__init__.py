"""Predicates: checks on text whose verdicts are recorded and explained."""

from typing import TYPE_CHECKING

from merit.core.lazy_imports import lazy_names

if TYPE_CHECKING:
    from merit.core.records.verdicts import Evidence, PredicateResult
    from merit.predicates.builtin import (
        follows_policy,
        has_conflicting_facts,
        has_facts,
        has_topics,
        has_unsupported_facts,
        matches_facts,
        matches_writing_layout,
        matches_writing_style,
    )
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
    "close_predicate_api_client",
    "create_predicate_api_client",
    "follows_policy",
    "get_predicate_api_client",
    "has_conflicting_facts",
    "has_facts",
    "has_topics",
    "has_unsupported_facts",
    "matches_facts",
    "matches_writing_layout",
    "matches_writing_style",
    "predicate",
]

__getattr__ = lazy_names(
    __name__,
    {
        "merit.core.records.verdicts": ["Evidence", "PredicateResult"],
        "merit.predicates.builtin": [
            "follows_policy",
            "has_conflicting_facts",
            "has_facts",
            "has_topics",
            "has_unsupported_facts",
            "matches_facts",
            "matches_writing_layout",
            "matches_writing_style",
        ],
        "merit.predicates.client": [
            "close_predicate_api_client",
            "create_predicate_api_client",
            "get_predicate_api_client",
        ],
        "merit.predicates.custom": ["Predicate", "predicate"],
    },
)
