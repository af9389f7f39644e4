"""Turns the distance between two styles into a verdict."""

from collections.abc import Mapping, Sequence
from typing import Any

from merit.core.errors import BeyondJudgeError, JudgeError
from merit.core.records.findings import Findings, Item
from merit.core.records.question import Question
from merit.core.records.verdicts import Evidence
from merit.core.weights import load_weights, sigmoid
from merit.judges.local.models.loading import Models
from merit.judges.local.style.profile import Reading, distances, scale_of
from merit.judges.local.style.prose import Sentence, sample_prose
from merit.judges.local.style.traits import Side, Trait, describe, differing_traits
from merit.judges.pipeline import with_weakest_at
from merit.text.blocks import parse_blocks
from merit.text.language import language_of_sentences
from merit.text.limits import check_size

MAX_CHARACTERS = 1_000_000
# A few hundred rows cannot show that any verdict is surer than this.
_DOUBT = 0.01


def match_probability(
    gaps: Mapping[str, float], weights: Mapping[str, Any], scale: str, strict: bool
) -> float:
    """A strict match is a lenient one too, so its probability is never the higher."""
    modes = [weights[scale], weights["strict"]] if strict else [weights[scale]]
    probability = min(
        sigmoid(mode["bias"] - sum(cost * gaps[name] for name, cost in mode["costs"].items()))
        for mode in modes
    )
    return min(max(probability, _DOUBT), 1 - _DOUBT)


def score_style(question: Question, traits_asked: Sequence[Item], models: Models) -> Findings:
    theirs, mine = _prose(question.reference, "reference"), _prose(question.actual, "actual")
    if not theirs:
        raise JudgeError("matches_writing_style: `reference` has no prose, so there is no style to match")
    if not mine:
        why = "`actual` has no prose"
        return Findings([Item(why).finding("differs", 0.0)], why, why)
    actual, reference = (
        Side(
            sentences,
            Reading.of([sentence.text for sentence in sentences], models).profile(load_weights(__package__)),
        )
        for sentences in (mine, theirs)
    )
    profiles = actual.profile, reference.profile
    score = match_probability(
        distances(*profiles), load_weights(__package__), scale_of(*profiles), question.strict
    )
    passed = score >= 0.5
    traits = differing_traits(actual, reference)
    if not passed and not traits:
        traits = [Trait("many small differences in wording and rhythm", 1 - score)]
    listed = "; ".join(trait.text for trait in traits)
    reasoning = (
        f"`actual` reads as {describe(actual.profile)}; the reference as {describe(reference.profile)}."
    )
    if traits:
        reasoning += f" {'Differences too small to count' if passed else 'Differences'}: {listed}."
    message = (
        f"the styles agree: {describe(reference.profile)}"
        if passed
        else f"the styles differ in {traits[0].text}"
    )
    evidence = [Evidence(describe(reference.profile), "same", score, source="reference")] if passed else []
    evidence += [_evidence(trait, at_fault=not passed) for trait in traits]
    return Findings(with_weakest_at(score, evidence), message, reasoning)


def _prose(text: str, name: str) -> list[Sentence]:
    check_size(text, MAX_CHARACTERS)
    sentences = sample_prose(text, parse_blocks(text))
    if language := language_of_sentences([sentence.text for sentence in sentences]):
        raise BeyondJudgeError(
            f"`{name}` is in {language}, and the embedded judge knows only English styles; "
            "use an LLM judge, such as --judge openai:MODEL"
        )
    return sentences


def _evidence(trait: Trait, at_fault: bool) -> Evidence:
    return Evidence(
        trait.text,
        "differs" if at_fault else "tolerated",
        1 - trait.gap,
        at_fault,
        "reference" if trait.reference_span else "actual",
        trait.actual_span,
        trait.reference_span,
    )
