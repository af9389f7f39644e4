"""The verdict of has_topics."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from merit.core.display import one_line
from merit.core.errors import BeyondJudgeError
from merit.core.records.findings import Findings, Item
from merit.core.records.question import Question
from merit.core.records.verdicts import Evidence, Offsets
from merit.judges.local.topics.coverage import cover, cover_by_name
from merit.judges.local.topics.passages import Passages, refuse_language
from merit.text.language import foreign_language
from merit.text.limits import check_size

if TYPE_CHECKING:
    from merit.judges.local.models.loading import Models

MAX_TOPICS = 200
MAX_TOPIC_CHARACTERS = 400
_SHORT_ALTERNATIVES = re.compile(r"[\w-]+(?: [\w-]+)?(?: or [\w-]+){1,4}")


def score_topics(question: Question, topics: Sequence[Item], models: "Models") -> Findings:
    spans = _checked_topics(question.reference, topics)
    passages = Passages(question.actual, models)
    refuse_language("`actual`", passages.language)
    evidence = tuple(_judge_topic(question, span, passages) for span in spans)
    missing = ", ".join(f'"{one_line(item.text, 60)}"' for item in evidence if item.at_fault)
    verb = "name" if question.strict else "cover"
    message = f"the text does not {verb} {missing}" if missing else f"the text {verb}s every topic"
    reasoning = "\n".join(_explain(item, question.actual) for item in evidence)
    return Findings(evidence, message, reasoning)


def _checked_topics(topics: str, items: Sequence[Item]) -> list[Offsets]:
    check_size(topics, MAX_TOPICS * MAX_TOPIC_CHARACTERS)
    spans = [item.span for item in items if item.span]
    if len(spans) > MAX_TOPICS:
        raise BeyondJudgeError(
            f"there are {len(spans):,} topics, and the local judge takes {MAX_TOPICS} at most"
        )
    if any(end - start > MAX_TOPIC_CHARACTERS for start, end in spans):
        raise BeyondJudgeError(
            f"a topic is longer than the local judge's limit of {MAX_TOPIC_CHARACTERS} characters; "
            "part topics with commas, or use has_facts for whole statements"
        )
    refuse_language("`topics`", foreign_language(topics))
    return spans


def _judge_topic(question: Question, span: Offsets, passages: Passages) -> Evidence:
    topic = " ".join(question.reference[slice(*span)].split())
    choices = topic.split(" or ") if _SHORT_ALTERNATIVES.fullmatch(topic) else [topic]
    method = cover_by_name if question.strict else cover
    found = max((method(choice, passages) for choice in choices), key=lambda each: each.chance)
    missing = found.chance < 0.5
    note = None
    if missing and question.strict:
        note = "its words are used in another sense" if found.span else "no sentence names it"
    return Evidence(
        topic, "missing" if missing else "covered", found.chance, missing, "reference", found.span, span, note
    )


def _explain(item: Evidence, actual: str) -> str:
    line = f'"{one_line(item.text, 60)}" is {item.verdict}'
    if item.note:
        return f"{line}: {item.note}"
    if item.actual_span:
        passage = one_line(actual[slice(*item.actual_span)], 120)
        return f'{line}; nearest is "{passage}"' if item.at_fault else f'{line} by "{passage}"'
    return line
