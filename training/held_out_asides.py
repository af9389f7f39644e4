"""Gives the fit on facts the claims that a chat turn would have if the sentence model had never seen it.

That model is fitted on the same turns, so it drops nearly all of their asides and is sure of their claims.
On new text it is less sure. The classifiers must meet the asides that get through, to learn to pass them.
"""

from dataclasses import replace

from merit.calibration.folds import group_folds
from merit.core.weights import logit, sigmoid
from merit.text.assertions import claim_probability
from merit.text.claims import LEAST_CLAIM, Claim, claims_made
from merit.text.ngrams import ngram_probability
from training.chat_rows import read_turns
from training.fit_sentences import CLAIM_PENALTY, claim_examples, fitted, sentence_text
from training.fits import OWN_ROWS

_MARGIN = 0.001


def held_out_claims(folders):
    """The claims of each turn for fitting, by its question for `has_unsupported_facts`."""
    turns = read_turns(OWN_ROWS / "chat")
    examples = claim_examples(folders)
    folds = group_folds([turn.business for turn in turns])
    claims = {}
    for fold in set(folds):
        held_out = [turn for turn, its in zip(turns, folds, strict=True) if its == fold]
        businesses = {turn.business for turn in held_out}
        weights = fitted([one for one in examples if one[2] not in businesses], CLAIM_PENALTY)
        claims |= {turn.question("has_unsupported_facts"): _claims(turn, weights) for turn in held_out}
    return claims


def _claims(turn, weights):
    claims = [
        _reweighed(claim, sentence_text(turn.answer[slice(*claim.span)]), weights)
        for claim in claims_made(turn.question("has_unsupported_facts"))
    ]
    for sentence in turn.sentences:
        is_listed = any(claim.span[0] < sentence.end and sentence.start < claim.span[1] for claim in claims)
        text = sentence_text(turn.answer[sentence.start : sentence.end])
        is_whole_sentence = text.endswith((".", "!", "?")) and "\n" not in text
        asserts = ngram_probability(weights, text)
        if sentence.label == "N" and is_whole_sentence and not is_listed and asserts >= LEAST_CLAIM:
            claims.append(Claim(text, "actual", (sentence.start, sentence.end), asserts=asserts))
    return sorted(claims, key=lambda claim: claim.span)


def _reweighed(claim, text, weights):
    if claim.kind not in ("paragraph", "item"):
        return claim
    change = logit(ngram_probability(weights, text), _MARGIN) - logit(claim_probability(text), _MARGIN)
    return replace(claim, asserts=sigmoid(logit(claim.asserts, _MARGIN) + change))
