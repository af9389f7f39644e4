"""Lists what a question is about: its claims, topics, rules or traits. Code settles those that it can."""

from contextlib import suppress

from merit.core.errors import BeyondJudgeError
from merit.core.records.question import Question
from merit.core.records.verdicts import UNCHECKED, Evidence
from merit.judges.llm.prompt import task_of

# The verdict of an item that is left for the model.
MAX_ITEMS = 1000


def items_of(question: Question) -> list[Evidence]:
    match question.predicate:
        case "has_facts":
            items = _facts_to_find(question)
        case "has_unsupported_facts" | "has_conflicting_facts":
            items = _claims_made(question)
        case "has_topics":
            items = _topics(question)
        case "follows_policy":
            items = _rules(question)
        case "matches_writing_layout" if question.strict:
            items = _differences_in_layout(question) or _traits(question)
        case _:
            items = _traits(question)
    if len(items) > MAX_ITEMS:
        raise BeyondJudgeError(
            f"{question.predicate} has {len(items):,} claims, topics or rules to check, and an LLM judge "
            f"takes {MAX_ITEMS:,} at most; pass the part that matters, or judge it in pieces"
        )
    return items


def _of_reference(text: str, start: int, end: int, verdict: str = UNCHECKED) -> Evidence:
    settled = verdict != UNCHECKED
    return Evidence(text, verdict, 0.0, at_fault=settled, source="reference", reference_span=(start, end))


def _whole_reference(question: Question) -> list[Evidence]:
    return [_of_reference(question.reference.strip(), 0, len(question.reference))]


def _facts_to_find(question: Question) -> list[Evidence]:
    from merit.text.reading import read

    verdict = UNCHECKED if read(question.actual).claims else "missing"
    document = read(question.reference)
    facts = document.claims or document.passages
    return [_of_reference(fact.text, fact.start, fact.end, verdict) for fact in facts] or _whole_reference(
        question
    )


def _claims_made(question: Question) -> list[Evidence]:
    from merit.text.reading import read

    claims = read(question.actual).claims
    return [Evidence(claim.text, UNCHECKED, 0.5, actual_span=(claim.start, claim.end)) for claim in claims]


def _topics(question: Question) -> list[Evidence]:
    from merit.judges.local.topics import split_topics

    spans = split_topics(question.reference)
    topics = [_of_reference(question.reference[start:end], start, end) for start, end in spans]
    return topics or _whole_reference(question)


def _rules(question: Question) -> list[Evidence]:
    from merit.judges.local.policy import exact_findings

    with suppress(BeyondJudgeError):
        if rules := exact_findings(question.actual, question.reference):
            return rules
    return _whole_reference(question)


def _differences_in_layout(question: Question) -> list[Evidence]:
    """A strict match is one of blocks, counts and order, and code counts better than a model."""
    from merit.judges.local.layout import judge_layout

    return [item for item in judge_layout(question).evidence if item.at_fault]


def _traits(question: Question) -> list[Evidence]:
    return [Evidence(trait, UNCHECKED, 0.5) for trait in task_of(question.predicate).traits]
