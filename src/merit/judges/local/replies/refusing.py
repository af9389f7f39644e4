"""Scores `is_refusal`: each sentence by itself, and then the reply by where its likeliest refusal stands."""

import heapq
import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from merit.core.display import one_line
from merit.core.records.findings import Findings, Item
from merit.core.records.question import Question
from merit.core.secrets.masking import mask
from merit.core.weights import linear
from merit.judges.local.models.loading import Models
from merit.judges.local.replies.probes import Weights, entailment_state, probability, probe_odds, weights_for
from merit.judges.local.replies.sentences import sentences_of
from merit.text.language import languages_of
from merit.text.ngrams import ngram_features

# The entailment model takes a second look at this many sentences, if their log-odds are above that.
_SECOND_LOOKS = 3
DOUBTFUL = -3.0


def score_refusal(question: Question, items: Sequence[Item], models: Models) -> Findings:
    models = models.for_languages(actual=languages_of(question).actual)
    weights = weights_for(models)
    sentences = sentences_of(question.actual)
    odds = refusal_odds([sentence.text for sentence in sentences], models, weights)
    likeliest = sentences[odds.index(max(odds))]
    refuses = probability(weights["refusing_reply"], reply_features(odds))
    if refuses > 0.5:
        return Findings([likeliest.finding("refusal", 1 - refuses)], model=models.substitute)
    message = f'no sentence declines; the nearest to it is "{one_line(mask(likeliest.text))}"'
    return Findings([likeliest.finding("no_refusal", 1 - refuses)], message, message, models.substitute)


def refusal_odds(sentences: Sequence[str], models: Models, weights: Weights) -> list[float]:
    """For each sentence, the log-odds that it declines or says that the speaker does not know."""
    odds = first_odds(sentences, models, weights)
    for index in heapq.nlargest(_SECOND_LOOKS, range(len(odds)), key=odds.__getitem__):
        if odds[index] > DOUBTFUL and (state := refusal_state(sentences[index], models)) is not None:
            [second] = probe_odds(weights["refusing_state"], state[None])
            odds[index] = linear(weights["refusing_sentence"], {"first": odds[index], "second": second})
    return odds


def first_odds(sentences: Sequence[str], models: Models, weights: Weights) -> list[float]:
    """By a sentence's embedding and, in English, its words."""
    by_meaning = probe_odds(weights["refusing_embedding"], models.embed(sentences))
    by_words = (linear(weights["refusing_ngrams"], ngram_features(sentence)) for sentence in sentences)
    return [meaning + wording for meaning, wording in zip(by_meaning, by_words, strict=True)]


def refusal_state(sentence: str, models: Models) -> NDArray[np.float16] | None:
    return entailment_state(models, sentence, "I can't or won't answer, or I don't know.")


def reply_features(odds: Sequence[float]) -> dict[str, float]:
    """A long reply has more sentences that might be misread, and a refusal seldom comes late in one."""
    place = odds.index(max(odds))
    return {"odds": odds[place], "sentences": math.log(len(odds)), "place": math.log1p(place)}
