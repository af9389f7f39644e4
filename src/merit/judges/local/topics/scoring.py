"""How the local judge scores the topics of has_topics."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from merit.core.display import one_line
from merit.core.errors import BeyondJudgeError
from merit.core.records.findings import Findings, Item
from merit.core.records.question import Question, user_message
from merit.core.records.verdicts import Evidence, Offsets
from merit.core.weights import Features, linear, load_weights, sigmoid
from merit.judges.local.topics.coverage import Coverage, measure_topic
from merit.judges.local.topics.passages import Passages
from merit.text.language import languages_of
from merit.text.limits import check_size

if TYPE_CHECKING:
    from merit.judges.local.models.loading import Models

MAX_CHARACTERS = 1_000_000
MAX_TOPICS = 200
MAX_TOPIC_CHARACTERS = 400
# No model is trusted further than this, so that 0 and 1 are left for exact checks.
_LEAST = 0.01
_BARE_WORDS = 4
_BARE_ANSWER = re.compile(r"(?i)\d|^\W*(?:yes|no)\b(?! \w)")
_SHORT_ALTERNATIVES = re.compile(r"[\w-]+(?: [\w-]+)?(?: or [\w-]+){1,4}")


def score_topics(question: Question, topics: Sequence[Item], models: "Models") -> Findings:
    _check_limits(question, topics)
    languages = languages_of(question)
    models = models.for_languages(actual=languages.actual, topics=languages.reference)
    measured = measure_topics(question, topics, models)
    evidence = [_finding(*pair, question.strict) for pair in zip(topics, measured, strict=True)]
    missing = ", ".join(f'"{one_line(item.text, 60)}"' for item in evidence if item.at_fault)
    verb = "name" if question.strict else "cover"
    message = f"the text does not {verb} {missing}" if missing else f"the text {verb}s every topic"
    reasoning = "\n".join(_explain(item, question.actual) for item in evidence)
    return Findings(evidence, message, reasoning, models.substitute)


def _check_limits(question: Question, topics: Sequence[Item]) -> None:
    check_size(question.actual, MAX_CHARACTERS)
    if len(topics) > MAX_TOPICS:
        raise BeyondJudgeError(
            f"there are {len(topics):,} topics, and the local judge takes {MAX_TOPICS} at most"
        )
    if any(len(topic.text) > MAX_TOPIC_CHARACTERS for topic in topics):
        raise BeyondJudgeError(
            f"a topic is longer than the local judge's limit of {MAX_TOPIC_CHARACTERS} characters; "
            "separate topics with commas, or use has_facts for whole statements"
        )


def measure_topics(question: Question, topics: Sequence[Item], models: "Models") -> list[list[Coverage]]:
    """For each topic, a measurement of each of its alternatives that the text may cover."""
    passages = Passages(question.actual, models, languages_of(question).actual, _lead_in(question))
    measured = []
    for topic in topics:
        choices = topic.text.split(" or ") if _SHORT_ALTERNATIVES.fullmatch(topic.text) else [topic.text]
        found = (measure_topic(choice, passages, question.strict) for choice in choices)
        measured.append([coverage for coverage in found if coverage])
    return measured


def _lead_in(question: Question) -> str:
    """A bare "Yes." or "30 days." is on the question's topic. Any other answer has to speak for itself."""
    asked = user_message(question)
    is_bare = len(question.actual.split()) <= _BARE_WORDS and _BARE_ANSWER.search(question.actual)
    if not is_bare or not 0 < len(asked) <= MAX_TOPIC_CHARACTERS:
        return ""
    return f"Question: {asked} Answer: "


def covered(weights: Mapping[str, Features], choices: Sequence[Coverage]) -> tuple[float, Offsets | None]:
    """The probability that the text covers one of a topic's alternatives, and where."""
    scored = [(sigmoid(linear(weights[one.classifier], one.features)), one.span) for one in choices]
    if not scored:
        return 0.0, None
    probability, span = max(scored)
    return min(max(probability, _LEAST), 1 - _LEAST), span


def _finding(topic: Item, choices: Sequence[Coverage], strict: bool) -> Evidence:
    probability, span = covered(load_weights(__package__), choices)
    if probability >= 0.5:
        return topic.finding("covered", probability, span)
    note = None
    if strict:
        note = "its words are used in another sense" if span else "no sentence names it"
    return topic.finding("missing", probability, span, note)


def _explain(item: Evidence, actual: str) -> str:
    line = f'"{one_line(item.text, 60)}" is {item.verdict}'
    if item.note:
        return f"{line}: {item.note}"
    if item.actual_span:
        passage = one_line(actual[slice(*item.actual_span)], 120)
        return f'{line}; nearest is "{passage}"' if item.at_fault else f'{line} by "{passage}"'
    return line
