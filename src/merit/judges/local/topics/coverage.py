"""Measures whether a text says something on one topic. `training/fit_topics.py` fits the weights."""

import re
from dataclasses import dataclass
from itertools import islice

from merit.core.records.verdicts import Offsets
from merit.core.weights import Features, logit
from merit.judges.local.topics.passages import Excerpt, Passages

# "Is about" fails, since a text on three things is about none of them.
_MENTIONS = "The text mentions {}."
_RELATES = "This is related to {}."
_MOST_EXCERPTS = 2
# Above this probability a second opinion seldom changes the verdict.
_CLEAR_YES = 0.95
_MARGIN = 0.001


@dataclass(frozen=True, slots=True)
class Coverage:
    """`classifier` names the weights for `features`. `span` is the passage nearest to the topic."""

    classifier: str
    features: Features
    span: Offsets


def measure_topic(topic: str, passages: Passages, strict: bool) -> Coverage | None:
    """None if the text has no words or, under `strict`, no passage with all of the topic's words."""
    if strict:
        name = re.sub(r"[(\[].*[)\]]", "", topic).strip() or topic
        likeness = passages.likeness([topic])
        named = [index for index, share in enumerate(passages.naming(name)) if share == 1]
        excerpts = (passages.excerpt([index]) for index in sorted(named, key=lambda index: -likeness[index]))
    else:
        excerpts = (excerpt for excerpt in passages.excerpts(passages.nearness(topic)))
    asked: list[tuple[float, Excerpt]] = []
    for excerpt in islice(excerpts, _MOST_EXCERPTS):
        asked.append((_entails(passages, excerpt, _MENTIONS, topic), excerpt))
        if asked[-1][0] > _CLEAR_YES:
            break
    if not asked:
        return None
    mentions, excerpt = max(asked, key=lambda pair: pair[0])
    features = {"mentions": logit(mentions, _MARGIN)}
    if strict and not passages.models.multilingual:
        return Coverage("named", features, excerpt.span)
    relates = _entails(passages, excerpt, _RELATES, topic) if mentions <= _CLEAR_YES else mentions
    features |= {"relates": logit(relates, _MARGIN), "likeness": 10 * max(passages.likeness([topic]))}
    return Coverage("multilingual" if passages.models.multilingual else "topic", features, excerpt.span)


def _entails(passages: Passages, excerpt: Excerpt, frame: str, topic: str) -> float:
    return passages.models.score(passages.lead_in + excerpt.text, frame.format(topic)).entailment
