"""Fits the classifier that tells a policy's rules from its background and its instructions on tools."""

from collections import Counter

import numpy as np
from scipy.sparse import hstack
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from merit.judges.labelled_rows import read_rows
from merit.judges.local.models.checkpoints import EMBEDDER
from merit.judges.local.models.loading import Models
from merit.judges.local.policy.roles import ROLES
from merit.text.ngrams import ngram_features
from merit.text.rules.splitting import own_words, split_rules
from training.fits import OWN_ROWS, PACKAGE, provenance
from training.policy_rows import read_prompts

TAGS = {"B": "background", "T": "tool", "U": "unchecked"}
# The sentence vector is scaled by this, so that the words have the first say.
VECTOR_SCALE = 0.7
LEAST_WEIGHT = 0.05
# The rarer roles have fewer examples than their share of real prompts.
IMPORTANCE = {"rule": 1, "background": 1.5, "tool": 2, "unchecked": 3}


def labelled_sentences():
    """Each sentence's role, and its group. A later source overrules an earlier one."""
    found = {}
    for row in read_rows([OWN_ROWS / "policy.jsonl"]):
        found |= {own_words(rule): ("rule", row.group) for rule in split_rules(row.question.reference)}
    for prompt in read_prompts(OWN_ROWS / "policies"):
        for rule in split_rules(prompt.text):
            found[own_words(rule)] = (TAGS.get(prompt.tag_at(rule.span[0]), "rule"), prompt.name)
    for role in ROLES:
        lines = (OWN_ROWS / "roles" / f"{role}.txt").read_text(encoding="utf-8").splitlines()
        # Neighbouring lines are alike, so they share a fold.
        found |= {line: (role, f"{role} {number // 4}") for number, line in enumerate(lines)}
    return found


def fit(folders):
    found = labelled_sentences()
    sentences = list(found)
    roles, groups = zip(*found.values(), strict=True)
    features = [ngram_features(sentence) for sentence in sentences]
    counts = Counter(name for row in features for name in row)
    vectorizer = DictVectorizer()
    words = vectorizer.fit_transform(
        [{name: row[name] for name in row if counts[name] > 1} for row in features]
    )
    table = hstack([words, VECTOR_SCALE * Models().embed(sentences)]).tocsr()
    model = LogisticRegression(C=30, class_weight=IMPORTANCE, max_iter=1000)
    predicted = cross_val_predict(model, table, roles, groups=groups, cv=GroupKFold(5))
    for role in ROLES:
        print(
            f"{role:11} taken for", dict(Counter(predicted[np.array(roles) == role].tolist()).most_common())
        )
    model.fit(table, roles)
    weights = {"fitted_on": provenance([EMBEDDER], list(found.items()))}
    names = vectorizer.feature_names_
    for role, bias, row in zip(model.classes_.tolist(), model.intercept_, model.coef_, strict=True):
        kept = {
            name: round(w, 2) for name, w in zip(names, row.tolist(), strict=False) if abs(w) >= LEAST_WEIGHT
        }
        vector = (VECTOR_SCALE * row[len(names) :]).round(2).tolist()
        weights[role] = {"words": {**kept, "bias": round(float(bias), 2)}, "vector": vector}
    return {PACKAGE / "judges/local/policy/role_weights.json": weights}
