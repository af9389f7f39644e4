"""Fits the small models that tell a claim from an aside, and what users say of themselves from the rest."""

import json
import random
import re

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_score

from merit.calibration.folds import group_folds
from merit.judges.local.facts.sentence_kinds import WEIGHTS_FILE
from merit.judges.local.models.loading import Models
from merit.text.assertions import clause_spans
from merit.text.inline import silence_markup
from merit.text.ngrams import ngram_probability
from merit.text.sentences import split_sentences
from merit.text.structure import plain
from merit.text.words import words
from training.chat_rows import read_turns
from training.fits import OWN_ROWS, PACKAGE, provenance
from training.ngrams import fit_ngrams

# For each public source, the field that holds plain statements of fact, and how many to take.
PUBLIC_CLAIMS = {
    "realsumm": ("reference", 600),
    "factcheck": ("actual", 600),
    "expertqa": ("actual", 800),
    "cg2c": ("reference", 800),
    "paws": ("actual", 300),
    "evouna": ("reference", 600),
    "summedits_open": ("actual", 300),
}
CLAIM_PENALTY = 60.0


def fit(folders):
    claims = claim_examples(folders)
    about_user = [*listed("about_user", True), *listed("not_about_user", False)]
    report("claim", claims, CLAIM_PENALTY)
    report("about_user", about_user, 30.0)
    for_every_judge = {"fitted_on": provenance([], claims), "ngrams": fitted(claims, CLAIM_PENALTY)}
    english = Models()
    all_models = (english, english.for_languages(actual="es"))
    for_local_judge = {
        "fitted_on": provenance([models.embedder for models in all_models], claims + about_user),
        "about_user_ngrams": fitted(about_user, 30.0),
    }
    # Fewer claims than there are, since each costs a run of the embedder.
    sample = [one for place, one in enumerate(claims) if not one[1] or place % 3 == 0]
    for models in all_models:
        probes = {"claim": probe(sample, models), "about_user": probe(about_user, models)}
        for_local_judge[models.embedder.name] = probes
    return {
        PACKAGE / "text" / "weights.json": for_every_judge,
        PACKAGE / "judges" / "local" / "facts" / WEIGHTS_FILE: for_local_judge,
    }


def probe(examples, models):
    """The bias, then the weights. The multilingual embedder carries what it learns in English over."""
    sentences, labels, groups = zip(*examples, strict=True)
    vectors = models.embed(sentences)
    model = LogisticRegression(C=20, max_iter=500)
    area = cross_val_score(model, vectors, labels, groups=groups, cv=GroupKFold(), scoring="roc_auc").mean()
    print(f"probe on {models.embedder.name}, {len(examples)} examples: AUC {area:.3f}")
    model.fit(vectors, labels)
    return np.append(model.intercept_, model.coef_[0]).astype(float).round(3).tolist()


def listed(name, label):
    """Examples are (sentence, label, group)."""
    lines = (OWN_ROWS / "sentences" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [(line, label, f"list {line}") for line in lines if line.strip()]


def sentence_text(tagged):
    """Without its markup, or the marker of the list item that follows it."""
    return re.sub(r"( [-*#|]+| \d+\.)+$", "", plain(silence_markup(tagged)))


def claim_examples(folders):
    examples = [*listed("claim", True), *listed("no_claim", False)]
    for turn in read_turns(OWN_ROWS / "chat"):
        for sentence in turn.sentences:
            text = sentence_text(turn.answer[sentence.start : sentence.end])
            examples.append((text, sentence.label != "N", turn.business))
        prose = [chunk for chunk in turn.chunks if not re.search(r"[|{#]", chunk)]
        examples += [(text, True, turn.business) for chunk in prose for text in split_sentences(chunk)]
    for source, (field, count) in PUBLIC_CLAIMS.items():
        rows = map(json.loads, (folders.public / f"{source}.jsonl").read_text(encoding="utf-8").splitlines())
        texts = sorted({row[field] for row in rows})
        sentences = [text for whole in texts[:: len(texts) // count + 1] for text in split_sentences(whole)]
        statements = [text for text in sentences if not text.endswith(("?", ":"))]
        random.Random(0).shuffle(statements)
        examples += [(text, True, text) for text in statements[:count]]
    return with_clauses(list(dict.fromkeys(examples)))


def with_clauses(examples):
    """A clause has the label of its sentence, unless it is like an aside that a claim may carry."""
    asides = [example for example in examples if not example[1]]
    # A short clause that opens an aside is one too. A later one may be an item of a list, as "refunds" is.
    aside_clauses = [
        (clause, False, group)
        for text, _, group in asides
        for place, clause in enumerate(clauses_of(text))
        if place == 0 or len(words(clause)) > 3
    ]
    first_fit = fitted(examples + aside_clauses, CLAIM_PENALTY)
    claim_clauses = [
        (clause, True, group)
        for text, label, group in examples
        for clause in clauses_of(text)
        if label and ngram_probability(first_fit, clause) > 0.3
    ]
    return list(dict.fromkeys(examples + aside_clauses + claim_clauses[::2]))


def clauses_of(text):
    spans = clause_spans(text)
    return [text[start:end] for start, end in spans if len(spans) > 1 and words(text[start:end])]


def fitted(examples, penalty):
    sentences, labels, _ = zip(*examples, strict=True)
    share = np.mean(labels)
    # Halfway to equal classes: most sentences are claims, but an aside should not need proof.
    importance = np.where(labels, 1, np.sqrt(share / (1 - share)))
    return fit_ngrams(sentences, labels, importance, penalty)


def report(name, examples, penalty):
    folds = np.array(group_folds([group for _, _, group in examples]))
    probabilities = np.zeros(len(examples))
    for fold in set(folds):
        weights = fitted([one for one, its in zip(examples, folds, strict=True) if its != fold], penalty)
        for index in np.flatnonzero(folds == fold):
            probabilities[index] = ngram_probability(weights, examples[index][0])
    labels = np.array([label for _, label, _ in examples])
    print(f"{name}: {labels.sum()} true and {(~labels).sum()} false examples, cross-validated")
    for threshold in (0.1, 0.25, 0.5):
        true, false = (np.mean(probabilities[some] < threshold) for some in (labels, ~labels))
        print(f"  below {threshold}: {true:.1%} of the true, {false:.1%} of the false")
