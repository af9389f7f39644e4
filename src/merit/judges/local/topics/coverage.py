"""Whether a text says something on one topic."""

import re
from dataclasses import dataclass
from itertools import islice

from merit.core.records.verdicts import Offsets
from merit.judges.local.odds import Features, log_odds, weigh
from merit.judges.local.topics.passages import Excerpt, Passages

# "Is about" fails, since a text on three things is about none of them.
_MENTIONS = "The text mentions {}."
_RELATES = "This is related to {}."
_MOST_EXCERPTS = 2
# Above this chance a second opinion seldom changes the verdict.
_CLEAR_YES = 0.95


@dataclass(frozen=True, slots=True)
class Coverage:
    """`span` is the passage that comes nearest to the topic."""

    chance: float
    span: Offsets | None


def cover(topic: str, passages: Passages) -> Coverage:
    if not passages.all:
        return Coverage(0, None)
    features, span = measure(topic, passages)
    return Coverage(weigh("merit.judges.local.topics", "topic", features), span)


def measure(topic: str, passages: Passages) -> tuple[Features, Offsets]:
    """The features that the weights are fitted on, and the passage that they come from."""
    asked: list[tuple[float, Excerpt]] = []
    for excerpt in islice(passages.excerpts(passages.nearness(topic)), _MOST_EXCERPTS):
        asked.append((_entails(passages, excerpt, _MENTIONS, topic), excerpt))
        if asked[-1][0] > _CLEAR_YES:
            break
    mentions, excerpt = max(asked, key=lambda pair: pair[0])
    relates = _entails(passages, excerpt, _RELATES, topic) if mentions <= _CLEAR_YES else mentions
    features = {
        "mentions": log_odds(mentions),
        "relates": log_odds(relates),
        "likeness": 10 * max(passages.likeness([topic])),
    }
    return features, excerpt.span


def cover_by_name(topic: str, passages: Passages) -> Coverage:
    """Strict coverage: one passage has all of the topic's words, and in the topic's sense."""
    name = re.sub(r"[(\[].*[)\]]", "", topic).strip() or topic
    naming = passages.naming(name)
    named = [index for index, share in enumerate(naming) if share == 1]
    if not named:
        return Coverage(0, None)
    likeness = passages.likeness([topic])
    best = Coverage(0, None)
    for index in sorted(named, key=lambda index: -likeness[index])[:_MOST_EXCERPTS]:
        excerpt = passages.excerpt([index])
        features = {"mentions": log_odds(_entails(passages, excerpt, _MENTIONS, topic))}
        found = Coverage(weigh("merit.judges.local.topics", "named", features), excerpt.span)
        best = max(best, found, key=lambda each: each.chance)
        if best.chance > _CLEAR_YES:
            break
    return best


def _entails(passages: Passages, excerpt: Excerpt, frame: str, topic: str) -> float:
    return float(passages.models.entail([(excerpt.text, frame.format(topic))])[0, 0])
