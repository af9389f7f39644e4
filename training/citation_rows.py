"""Puts citation marks into the chat turns, whose sentences are labelled with the chunks that they rest on."""

import random
from dataclasses import dataclass

from merit.core.records.arguments import question_from
from merit.core.records.question import Question

STYLES = (
    lambda numbers: "".join(f"[{number}]" for number in numbers),
    lambda numbers: f"[{', '.join(map(str, numbers))}]",
    lambda numbers: f"({', '.join(map(str, numbers))})",
    lambda numbers: "".join(f"[doc {number}]" for number in numbers),
)


@dataclass(frozen=True)
class CitedAnswer:
    kind: str
    group: str
    question: Question
    valid: bool


def cited_answers(turns):
    """A faithful answer with the right marks and with a wrong one, or an unfaithful one with likely marks.

    There is no row whose fault is a missing mark or an unknown chunk, since code settles those.
    """
    rows = []
    for turn in turns:
        generator = random.Random(turn.id)
        style = generator.choice(STYLES)
        cited = {sentence: sentence.chunks for sentence in turn.sentences if sentence.chunks}
        if not cited or len(turn.chunks) < 2:
            continue
        if turn.has("CU"):
            invented = {one: next(iter(cited.values())) for one in turn.sentences if one.label == "U"}
            rows.append(_row("unsupported", turn, cited | invented, style))
            continue
        rows.append(_row("right", turn, cited, style))
        sentence = generator.choice(list(cited))
        others = [place for place in range(len(turn.chunks)) if place not in sentence.chunks]
        if len(sentence.chunks) > 1:
            rows.append(_row("half", turn, cited | {sentence: sentence.chunks[1:]}, style))
        else:
            rows.append(_row("wrong chunk", turn, cited | {sentence: (generator.choice(others),)}, style))
    return rows


def _row(kind, turn, cited, style):
    answer = turn.answer
    for sentence in sorted(cited, key=lambda one: -one.end):
        end = len(answer[: sentence.end].rstrip(".!。！ |"))
        answer = f"{answer[:end]} {style([place + 1 for place in cited[sentence]])}{answer[end:]}"
    question = question_from("has_valid_citations", answer, turn.chunks, question=turn.messages)
    return CitedAnswer(kind, turn.business, question, kind == "right")
