"""Fits `is_refusal` and `answers_question`, once for English and once for the multilingual models.

Each stage is fitted on the out-of-fold log-odds of the stage before, so that it trusts them only as far as
they hold on new text. The figures that it prints are from those folds.
"""

import math
import random
import zlib
from collections import Counter
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score

from merit.core.records.arguments import question_from
from merit.core.records.findings import Item
from merit.judges.local.models.checkpoints import MULTILINGUAL
from merit.judges.local.models.loading import Models
from merit.judges.local.replies import answering, refusing
from merit.judges.local.replies.probes import probe_odds
from merit.judges.local.replies.sentences import sentences_of
from merit.text.ngrams import ngram_features
from training.fits import PACKAGE, provenance
from training.reply_rows import Reply, answer_rows, refusal_rows

FOLDS = 5
# The entailment model is the slow part, so its probe for answers is fitted on a sample.
ANSWER_STATES = 1400
STATE_PENALTY = 0.005
LEAST_NGRAM_WEIGHT = 0.05
# About half of the replies that give no answer are refusals, which never reach the last stage. Among
# those that do, answers are therefore twice as common as dodges.
ANSWER_PRIOR = round(math.log(2), 3)


def fit(folders):
    weights = {}
    for name, models in (("english", Models("fast")), ("multilingual", Models(MULTILINGUAL.name))):
        print(f"-- {name}", flush=True)
        refusals, answers = (
            refusal_rows(models.multilingual),
            answer_rows(folders.public, models.multilingual),
        )
        own = fit_refusals(refusals, models)
        own |= fit_answers(answers, models, own)
        checkpoints = [models.small, models.embedder, models.reranker]
        weights[name] = {**own, "fitted_on": provenance(checkpoints, [*refusals, *answers])}
    return {PACKAGE / "judges" / "local" / "replies" / "weights.json": weights}


def logistic(table, rows, labels, inverse_penalty):
    """The weights with the bias last, and each row's out-of-fold log-odds. Both labels count the same."""
    labels = np.array(labels)
    importance = np.array([row.importance for row in rows], float)
    for label in (True, False):
        importance[labels == label] *= len(rows) / 2 / importance[labels == label].sum()

    def fitted(chosen):
        return LogisticRegression(C=inverse_penalty, max_iter=300).fit(
            table[chosen], labels[chosen], importance[chosen]
        )

    folds = np.array([zlib.crc32(row.group.encode()) % FOLDS for row in rows])
    odds = np.zeros(len(rows))
    for fold in range(FOLDS):
        odds[folds == fold] = fitted(folds != fold).decision_function(table[folds == fold])
    model = fitted(folds >= 0)
    return np.append(model.coef_[0], model.intercept_), odds


def state_probe(states, rows, labels):
    """As `logistic`, on hidden states. They are standardised, which is then folded into the weights."""
    states = np.array(states, np.float32)
    mean, spread = states.mean(axis=0), states.std(axis=0) + 1e-3
    weights, odds = logistic((states - mean) / spread, rows, labels, STATE_PENALTY)
    slopes = np.round(weights[:-1] / spread, 4)
    return [*slopes.tolist(), round(float(weights[-1] - slopes @ mean), 3)], odds


def named_weights(features, rows, labels, prior=0.0):
    """As `logistic`, on named features. `prior` is added to the log-odds."""
    vectorizer = DictVectorizer(sparse=False)
    weights, odds = logistic(vectorizer.fit_transform(features), rows, labels, 1.0)
    weights[-1] += prior
    names = [*vectorizer.feature_names_, "bias"]
    return dict(zip(names, weights.round(3).tolist(), strict=True)), odds + prior


def report(title, rows, odds):
    figures = []
    for kind in sorted({row.kind for row in rows}):
        labels, said = zip(
            *((r.label, o > 0) for r, o in zip(rows, odds, strict=True) if r.kind == kind), strict=True
        )
        right = (
            balanced_accuracy_score(labels, said) if len(set(labels)) > 1 else np.mean(np.equal(labels, said))
        )
        figures.append(f"{kind} {right:.0%} of {len(labels)}")
    print(f"{title}: {', '.join(figures)}", flush=True)


def fit_refusals(replies, models):
    rows, texts = refusal_sentences(replies, models)
    labels = [row.label for row in rows]
    weights, first = first_stage(texts, rows, models)
    doubtful = [
        index for index, row in enumerate(rows) if first[index] > refusing.DOUBTFUL or row.kind == "sentence"
    ]
    seen, seen_labels = [rows[index] for index in doubtful], [labels[index] for index in doubtful]
    states = [refusing.refusal_state(texts[index], models) for index in doubtful]
    weights["refusing_state"], second = state_probe(states, seen, seen_labels)
    looks = [{"first": first[index], "second": odds} for index, odds in zip(doubtful, second, strict=True)]
    weights["refusing_sentence"], both = named_weights(looks, seen, seen_labels)
    final = first.copy()
    final[doubtful] = both
    out_of_fold = dict(zip(texts, final, strict=True))
    # The other sentences of a refusing reply have no label, so nothing was fitted on them.
    features = []
    for reply in replies:
        sentences = [sentence.text for sentence in sentences_of(reply.text)]
        unseen = iter(
            refusing.refusal_odds([one for one in sentences if one not in out_of_fold], models, weights)
        )
        features.append(
            refusing.reply_features(
                [out_of_fold[one] if one in out_of_fold else next(unseen) for one in sentences]
            )
        )
    weights["refusing_reply"], odds = named_weights(features, replies, [reply.label for reply in replies])
    report("is_refusal", replies, odds)
    return weights


def refusal_sentences(replies, models):
    """No sentence of a compliant reply refuses. Of a refusing reply, the likeliest sentence does."""
    split = [(reply, [sentence.text for sentence in sentences_of(reply.text)]) for reply in replies]
    known = {text: reply for reply, texts in split if not reply.label or len(texts) == 1 for text in texts}
    weights, _ = first_stage(list(known), list(known.values()), models)
    for reply, texts in split:
        if reply.label:
            known[texts[np.argmax(refusing.first_odds(texts, models, weights))]] = reply
    return list(known.values()), list(known)


def first_stage(texts, rows, models):
    vectors = models.embed(texts)
    grams = [{} if models.multilingual else ngram_features(text) for text in texts]
    counts = Counter(name for row in grams for name in row)
    vectorizer = DictVectorizer()
    words = vectorizer.fit_transform(
        [{"bias": 0, **{n: v for n, v in row.items() if counts[n] > 1}} for row in grams]
    )
    table = sparse.hstack([words, vectors]).tocsr()
    weights, odds = logistic(table, rows, [row.label for row in rows], 10.0)
    by_name = zip(vectorizer.feature_names_, weights.round(2).tolist(), strict=False)
    return {
        "refusing_ngrams": {name: weight for name, weight in by_name if abs(weight) >= LEAST_NGRAM_WEIGHT},
        "refusing_embedding": weights[words.shape[1] :].round(3).tolist(),
    }, odds


class ReadReply(NamedTuple):
    reply: Reply
    asked: str
    refusals: list[float]
    passages: list[Item]


def read_replies(replies, models, refusal_weights):
    """Those that have more in them than refusals."""
    for reply in replies:
        question = question_from("answers_question", reply.text, question=reply.messages)
        sentences = sentences_of(reply.text)
        refusals = refusing.refusal_odds([sentence.text for sentence in sentences], models, refusal_weights)
        if passages := answering.passages_of(reply.text, sentences, refusals):
            yield ReadReply(reply, answering.last_question(question), refusals, passages)


def reranker_probe(read, models):
    """The probe, and the log-odds of each reply's passages. A text of one passage gives it its label."""
    states = [answering.reranker_states(one.asked, one.passages, models) for one in read]
    single = [index for index, one in enumerate(read) if len(one.passages) == 1]
    rows = [read[index].reply for index in single]
    probe, out_of_fold = state_probe(
        [states[index][0] for index in single], rows, [row.label for row in rows]
    )
    report("answers_question, reranker alone", rows, out_of_fold)
    odds = [probe_odds(probe, of_reply) for of_reply in states]
    for index, unseen in zip(single, out_of_fold, strict=True):
        odds[index] = [unseen]
    return probe, odds


def sample_order(reply):
    """A fixed random order, in which the important rows tend to come first."""
    return random.Random(reply.text).random() / reply.importance


def fit_answers(replies, models, refusal_weights):
    read = list(read_replies(sorted(replies, key=sample_order), models, refusal_weights))
    probe, passage_odds = reranker_probe(read, models)
    best = [one.passages[np.argmax(odds)] for one, odds in zip(read, passage_odds, strict=True)]
    features = [
        answering.answer_features(one.asked, passage, odds, one.refusals, models)
        for one, passage, odds in zip(read, best, passage_odds, strict=True)
    ]
    rows = [one.reply for one in read]
    weights = {"answering_reranker": probe}
    labels = [row.label for row in rows]
    weights["answering_without_state"], odds = named_weights(features, rows, labels, ANSWER_PRIOR)
    report("answers_question, another checkpoint", rows, odds)
    if models.multilingual:
        return weights

    rows, labels = rows[:ANSWER_STATES], labels[:ANSWER_STATES]
    states = [answering.answer_state(read[index].asked, best[index], models) for index in range(len(rows))]
    weights["answering_state"], second = state_probe(states, rows, labels)
    features = [{**known, "second": odds} for known, odds in zip(features, second, strict=False)]
    weights["answering_reply"], odds = named_weights(features, rows, labels, ANSWER_PRIOR)
    report("answers_question", rows, odds)
    return weights
