"""The predicates of the first release. Each takes two texts."""

PREDICATE_NAMES = (
    "has_facts",
    "has_unsupported_facts",
    "has_conflicting_facts",
    "matches_facts",
    "has_topics",
    "follows_policy",
    "matches_writing_style",
    "matches_writing_layout",
)
