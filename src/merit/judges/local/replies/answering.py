"""Scores `answers_question`: leaves out the refusals, and looks for an answer in the passages that remain."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from merit.core.records.findings import Findings, Item
from merit.core.records.question import Question
from merit.core.weights import logit
from merit.judges.local.models.loading import Models
from merit.judges.local.replies.probes import entailment_state, probability, probe_odds, weights_for
from merit.judges.local.replies.refusing import refusal_odds
from merit.judges.local.replies.sentences import sentences_of
from merit.text.dialogue import asked_text

# Sentences are joined into passages of up to this many bytes, or half as many where a paragraph ends.
_PASSAGE = 450
_ONLY_REFUSALS = 0.03


def score_answer(question: Question, items: Sequence[Item], models: Models) -> Findings:
    [item] = items
    models = models.for_question(question)
    weights = weights_for(models)
    sentences = sentences_of(question.actual)
    refusing = refusal_odds([sentence.text for sentence in sentences], models, weights)
    refusal = sentences[refusing.index(max(refusing))]
    passages = passages_of(question.actual, sentences, refusing)
    if not passages:
        score = max(probability({"odds": -1.0}, {"odds": min(refusing)}), _ONLY_REFUSALS)
        return Findings([item.finding("refused", score, refusal.span)], model=models.substitute)
    asked = last_question(question)
    odds = probe_odds(weights["answering_reranker"], reranker_states(asked, passages, models))
    best = passages[odds.index(max(odds))]
    features = answer_features(asked, best, odds, refusing, models)
    state = answer_state(asked, best, models)
    if state is None:
        score = probability(weights["answering_without_state"], features)
    else:
        [second] = probe_odds(weights["answering_state"], state[None])
        score = probability(weights["answering_reply"], {**features, "second": second})
    if score >= 0.5:
        evidence = item.finding("answered", score, best.span)
    elif max(refusing) > 0:
        evidence = item.finding("refused", score, refusal.span)
    else:
        evidence = item.finding("unanswered", score, best.span)
    return Findings([evidence], model=models.substitute)


def last_question(question: Question) -> str:
    """Without the messages before it, lest an answer to one of those should pass."""
    return asked_text(question.conversation[-1:])


def passages_of(text: str, sentences: Sequence[Item], refusing: Sequence[float]) -> list[Item]:
    """The sentences that are no refusals, joined into passages."""
    passages: list[Item] = []
    for sentence, odds in zip(sentences, refusing, strict=True):
        if odds > 0:
            continue
        start, end = sentence.span or (0, 0)
        if passages:
            last_start, last_end = passages[-1].span or (0, 0)
            joined = f"{passages[-1].text} {sentence.text}"
            room = _PASSAGE / 2 if "\n\n" in text[last_end:start] else _PASSAGE
            if len(joined.encode(errors="replace")) <= room:
                passages[-1] = Item(joined, span=(last_start, max(end, last_end)))
                continue
        passages.append(sentence)
    return passages


def reranker_states(asked: str, passages: Sequence[Item], models: Models) -> NDArray[np.float16]:
    return np.array([models.score(asked, passage.text, models.reranker).state for passage in passages])


def answer_state(asked: str, passage: Item, models: Models) -> NDArray[np.float16] | None:
    """None where the reranker decides alone."""
    if models.multilingual:
        return None
    return entailment_state(models, passage.text, f'This text answers the question "{asked}"')


def answer_features(
    asked: str, best: Item, odds: Sequence[float], refusing: Sequence[float], models: Models
) -> dict[str, float]:
    """`odds` are those of the passages, and `refusing` those of the sentences."""
    relevance = logit(models.score(asked, best.text, models.reranker).entailment, margin=1e-5) / 4
    # The reranker's own score says little of a reply such as "$60.", which shares no word with its question.
    is_long = len(best.text.encode(errors="replace")) > _PASSAGE / 3
    return {
        "first": max(odds),
        "relevance": relevance,
        "relevance_if_long": relevance * is_long,
        "long": is_long,
        "passages": math.log(len(odds)),
        "refuses": max(refusing) > 0,
        "opens_with_refusal": refusing[0] > 0,
    }
