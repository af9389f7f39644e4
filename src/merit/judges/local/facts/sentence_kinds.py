"""Tells kinds of sentence apart by their meaning, with linear probes on the embedder's vectors."""

from collections.abc import Sequence

from merit.core.records.question import Message
from merit.core.weights import load_weights, logit
from merit.judges.local.models.loading import Models
from merit.text.dialogue import clauses_told, said_back
from merit.text.ngrams import ngram_probability

WEIGHTS_FILE = "sentence_weights.json"
# What users say of the business supports nothing, so a clause in doubt is left out.
_ABOUT_USER_ODDS = 0.3


def claim_odds(sentence: str, models: Models) -> float:
    """The log-odds that a sentence asserts something."""
    return _probe("claim", sentence, models)


def statements_about_user(conversation: Sequence[Message], models: Models) -> list[str]:
    """What users say of themselves, which an answer may repeat."""
    statements = []
    for clause in clauses_told(conversation):
        odds = _probe("about_user", clause, models)
        if not models.multilingual:
            ngrams = load_weights(__package__, WEIGHTS_FILE)["about_user_ngrams"]
            odds = (odds + logit(ngram_probability(ngrams, clause), margin=0.001)) / 2
        if odds > _ABOUT_USER_ODDS:
            statements.append(clause if models.multilingual else said_back(clause))
    return statements


def _probe(kind: str, sentence: str, models: Models) -> float:
    bias, *weights = load_weights(__package__, WEIGHTS_FILE)[models.embedder.name][kind]
    return float(bias + models.embed([sentence])[0] @ weights)
