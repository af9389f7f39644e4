"""Fits the model of `merit.text.ngrams`."""

from collections import Counter

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from merit.text.ngrams import ngram_features

# A weight this small changes no decision, and is not worth shipping.
_LEAST_WEIGHT = 0.05


def fit_ngrams(sentences, labels, importance=None, inverse_penalty=30.0):
    """The weights for `ngram_probability`. A pair of words needs two examples."""
    features = [ngram_features(sentence) for sentence in sentences]
    counts = Counter(name for row in features for name in row)
    kept = [
        {name: value for name, value in row.items() if counts[name] > 1 or " " not in name}
        for row in features
    ]
    vectorizer = DictVectorizer()
    table = vectorizer.fit_transform(kept)
    model = LogisticRegression(C=inverse_penalty, max_iter=1000).fit(table, labels, importance)
    fitted = zip(vectorizer.feature_names_, model.coef_[0].tolist(), strict=True)
    weights = {name: round(weight, 2) for name, weight in fitted if abs(weight) >= _LEAST_WEIGHT}
    # The word "bias" gives up its own weight.
    return {**weights, "bias": round(float(model.intercept_[0]), 2)}
