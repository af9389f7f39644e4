"""A logistic model on a sentence's words and word pairs. It needs no download, so every judge can use it."""

import math
from itertools import pairwise

from merit.core.weights import Features, linear, sigmoid
from merit.text.words import words

# With fewer known words, the sentence is not of a kind that the model was fitted on.
_LEAST_KNOWN = 0.5


def ngram_features(sentence: str) -> dict[str, float]:
    """Its words, alone and in pairs, and a few marks of its shape. Every number counts as the same word."""
    found = words(sentence)
    tokens = _tokens(found)
    ending = sentence.rstrip()[-1:]
    grams = {*tokens, *map(" ".join, pairwise(["^", *tokens, "$"])), " ".join(["^", *tokens[:2]])}
    features = dict.fromkeys(sorted(grams), 1 / math.sqrt(len(grams)))
    shape = [f"<length {min(len(tokens).bit_length(), 5)}>"]
    if ending in ("?", ":", "!"):
        shape.append(f"<ends {ending}>")
    if any(word[0].isupper() and not word.startswith("I") for word in found[1:]):
        shape.append("<name>")
    return features | dict.fromkeys(shape, 0.3)


def ngram_probability(weights: Features, sentence: str) -> float:
    """0.5 for a sentence whose words are mostly unknown, as those of another language are."""
    tokens = _tokens([word for word in words(sentence) if not word.istitle()] or words(sentence))
    if sum(token in weights for token in tokens) < _LEAST_KNOWN * len(tokens):
        return 0.5
    return sigmoid(linear(weights, ngram_features(sentence)))


def _tokens(found: list[str]) -> list[str]:
    return ["0" if word[0].isdigit() else word.lower().replace("’", "'") for word in found]
