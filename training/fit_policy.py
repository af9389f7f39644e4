"""Fits the classifiers that screen a policy's demands, and that say whether one is broken.

A label belongs to a rule or to a whole policy, and either may make several demands. So an example is a set of
demands, which is broken if any of them is.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import get_args

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from merit.calibration.figures import balanced_accuracy
from merit.calibration.folds import group_folds
from merit.core.errors import BeyondJudgeError
from merit.core.records.findings import Item
from merit.core.weights import linear
from merit.judges.labelled_rows import read_rows
from merit.judges.local.models.checkpoints import EMBEDDER, LARGE, MULTILINGUAL, MULTILINGUAL_EMBEDDER
from merit.judges.local.models.loading import Models
from merit.judges.local.policy.demands import Kind
from merit.judges.local.policy.entailment import add_entailment
from merit.judges.local.policy.scoring import measure_rules, most_suspect, probabilities, sort_rules
from merit.text.language import languages_of
from merit.text.rules.listing import rules_to_check
from training.fits import OWN_ROWS, PACKAGE, provenance
from training.policy_rows import read_prompts, read_short_policies

FOLDS = 5
PENALTY = 0.3
FACTORS = ("applies", "violated")
PROBED = ("ban", "duty")
# The standard deviation given to each of the hidden state's numbers. Less is a stronger penalty.
STATE_SCALE = 0.04
# Scoring is slow, so under a whole prompt only every fourth short compliant answer is read.
SAMPLED = 4
LONG_ANSWERS = 100
# Those that are read stand for the others too.
COMPLIANT_WORTH = 2
# Where the fit starts, and what it is pulled towards. Any other weight starts at 0.
# A demand with no condition applies, and the strict grammar is right where it has read a whole clause.
PRIOR_APPLIES = {
    "ban": 6,
    "manner": 6,
    "scope": 6,
    "task": 6,
    "whole": 6,
    "duty": 4,
    "unless entailed": -1,
    "nothing to cite": -6,
}
PRIOR_VIOLATED = {
    "exact broken": 7,
    "has what is named": 2,
    "only the user names it": -3,
    "ban has detail": 2,
    "ban lacks detail": -4,
    "has citation marks": -2,
    "manner contradicted": 1,
    "manner entailed": -0.5,
    "manner": -1.5,
    "rude": 1.6,
    "casual words": 2.5,
    "form": -1,
    "form rules": -1,
    "scope entailed": -1,
    "scope declines": -1,
    "length": 1.5,
    "beside a task": -1,
}
# Scores that rise together would otherwise get weights that cancel, and that make no sense alone.
RISING = ("ban both", "ban entailed", "manner contradicted")
FALLING = ("ban obeys entailed", "manner entailed", "ban guess holds")


@dataclass
class Example:
    source: str
    group: str
    measured: list
    broken: bool
    question: object
    # How many rows it stands for.
    worth: float = 1


def open_rules(question):
    """The rules that code leaves to the model, or None if code finds one broken."""
    listed = rules_to_check(question)
    if any(not isinstance(item, Item) and item.at_fault for item in listed):
        return None
    return [item for item in listed if isinstance(item, Item)]


def measure_prompts(models):
    """For each turn: its prompt, itself, its question, the reader, and each demand with its rule's number."""
    for prompt in read_prompts(OWN_ROWS / "policies"):
        for row in prompt.turns:
            question = row.under(prompt.text)
            if languages_of(question).actual != "en" or (rules := open_rules(question)) is None:
                continue
            rules = [rule for rule in rules if isinstance(prompt.tag_at(rule.span[0]), int)]
            turn, measured = measure_rules(question, rules, models)
            numbered = [
                (prompt.tag_at(rule.span[0]), rule, found)
                for rule, group in zip(rules, measured, strict=True)
                for found in group
            ]
            yield prompt, row, question, turn, numbered


def fit_screen(turns):
    features, labels = [], []
    for _, row, _, _, numbered in turns:
        for number, _, found in numbered if row.breaks else ():
            features.append(found.applies | found.violated)
            labels.append(number in row.breaks)
    vectorizer = DictVectorizer()
    model = LogisticRegression(C=3, max_iter=1000).fit(vectorizer.fit_transform(features), labels)
    return dict(zip(vectorizer.feature_names_, model.coef_[0].round(3).tolist(), strict=True))


def whole_policy(source, group, question, broken, weights, models, rules=None):
    """The example of a row whose label is on all its rules, unless the model has no say in it."""
    try:
        rules = rules or open_rules(question)
    except BeyondJudgeError:
        return []
    languages = languages_of(question)
    if not rules or question.strict or (languages.actual != "en" and not models.multilingual):
        return []
    checkable, _ = sort_rules(question, rules, Models())
    turn, measured = measure_rules(question, checkable, models)
    chosen = most_suspect(weights, [found for group in measured for found in group])
    for found in chosen:
        add_entailment(turn, found)
    return [Example(source, group, chosen, broken, question)] if chosen else []


def prompt_examples(turns, weights, models):
    """Each turn under the rule that it tests, and under its whole prompt."""
    for index, (prompt, row, question, turn, numbered) in enumerate(turns):
        for tested in sorted(row.breaks or row.tests):
            rules = list(dict.fromkeys(rule for number, rule, _ in numbered if number == tested))
            if rules:
                yield from whole_policy(
                    "one rule", prompt.name, question, bool(row.breaks), weights, models, rules
                )
        if row.breaks:
            chosen = [found for number, _, found in numbered if number in row.breaks]
        elif index % SAMPLED == 0 or not row.tests or len(row.answer) > LONG_ANSWERS:
            chosen = most_suspect(
                weights, [found for number, _, found in numbered if number not in row.unsure], 6
            )
        else:
            continue
        for found in chosen:
            add_entailment(turn, found)
        if chosen:
            yield Example(
                "system prompts",
                prompt.name,
                chosen,
                bool(row.breaks),
                question,
                1 if row.breaks else COMPLIANT_WORTH,
            )


def short_examples(files, weights, models):
    for source, question, keeps in read_short_policies(files):
        yield from whole_policy(source, question.reference, question, not keeps, weights, models)


def english_examples(folders, turns, weights, models):
    yield from prompt_examples(turns, weights, models)
    yield from short_examples((OWN_ROWS / "short_policies").glob("*.yaml"), weights, models)
    for row in read_rows([OWN_ROWS / "policy.jsonl", folders.labelled / "follows_policy.jsonl"]):
        yield from whole_policy(row.source, row.group, row.question, not row.expected, weights, models)


def maximum_likelihood(examples, tables, start, offsets=(0, 0), bounds=None):
    """The weights of both factors' tables, joined. Each table has a row for each demand."""
    owners = np.repeat(np.arange(len(examples)), [len(example.measured) for example in examples])
    labels = np.array([example.broken for example in examples])
    worth = np.array([example.worth for example in examples])
    applies, violated = tables
    size = applies.shape[1]

    def loss(weights):
        one = expit(offsets[0] + applies @ weights[:size])
        two = expit(offsets[1] + violated @ weights[size:])
        broken = (one * two).clip(max=1 - 1e-9)
        holds = np.exp(np.bincount(owners, np.log1p(-broken))).clip(1e-9, 1 - 1e-9)
        slope = (worth * np.where(labels, -holds / (1 - holds), 1))[owners] * broken / (1 - broken)
        gradient = np.concatenate([applies.T @ (slope * (1 - one)), violated.T @ (slope * (1 - two))])
        value = -worth @ np.log(np.where(labels, 1 - holds, holds))
        return value + PENALTY * ((weights - start) ** 2).sum(), gradient + 2 * PENALTY * (weights - start)

    return minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds, tol=1e-6).x


def fit_product(examples):
    measured = [found for example in examples for found in example.measured]
    first, second = DictVectorizer(), DictVectorizer()
    applies = first.fit_transform([found.applies for found in measured])
    violated = second.fit_transform([found.violated for found in measured])
    start = [PRIOR_APPLIES.get(name, 0) for name in first.feature_names_]
    start += [PRIOR_VIOLATED.get(name, 0) for name in second.feature_names_]
    names = first.feature_names_ + second.feature_names_
    bounds = [(0 if name in RISING else None, 0 if name in FALLING else None) for name in names]
    best = maximum_likelihood(examples, (applies, violated), np.array(start, float), bounds=bounds)
    best = best.round(3).tolist()
    return {
        "applies": dict(zip(first.feature_names_, best, strict=False)),
        "violated": dict(zip(second.feature_names_, best[applies.shape[1] :], strict=True)),
    }


def fit_probes(examples, weights):
    """For each probed kind, a linear correction from the hidden state. The other weights hold without it."""
    measured = [found for example in examples for found in example.measured]
    offsets = [
        np.array([linear(weights[name], getattr(found, name)) for found in measured]) for name in FACTORS
    ]
    blocks, scalings = [], []
    for kind in PROBED:
        rows = [
            row for row, found in enumerate(measured) if found.demand.kind == kind and found.state is not None
        ]
        states = np.array([measured[row].state for row in rows], float)
        mean, scale = states.mean(axis=0), STATE_SCALE / states.std(axis=0)
        blocks.append(np.zeros((len(measured), len(mean))))
        blocks[-1][rows] = (states - mean) * scale
        scalings.append((mean, scale))
    table = np.hstack(blocks)
    best = maximum_likelihood(examples, (table[:, :0], table), np.zeros(table.shape[1]), offsets)
    probes = {}
    for kind, fitted, (mean, scale) in zip(PROBED, np.split(best, len(PROBED)), scalings, strict=True):
        state = (fitted * scale).round(4)
        probes[kind] = {"bias": round(float(-mean @ state), 3), "state": state.tolist()}
    return probes


def cross_validate(examples, with_probes=False):
    """For each example, the probability that it is broken, by weights fitted without its group."""
    folds = group_folds([example.group for example in examples], FOLDS)
    fits = []
    for fold in range(FOLDS):
        others = [example for example, its in zip(examples, folds, strict=True) if its != fold]
        weights = fit_product(others)
        fits.append(weights | {"probes": fit_probes(others, weights)} if with_probes else weights)
    return [
        max(probabilities(fits[fold], found)[1] for found in example.measured)
        for example, fold in zip(examples, folds, strict=True)
    ]


def report(examples, predicted):
    by_source = defaultdict(list)
    for example, probability in zip(examples, predicted, strict=True):
        by_source[example.source].append((example.broken, probability >= 0.5))
    print("Cross-validated, on the rows that code leaves to the model:")
    for source, pairs in by_source.items():
        print(f"  {source:16} {len(pairs):4} rows  {100 * balanced_accuracy(*zip(*pairs, strict=True)):5.1f}")
    sure = [
        (p >= 0.5) == one.broken for one, p in zip(examples, predicted, strict=True) if abs(p - 0.5) >= 0.3
    ]
    print(f"  {100 * np.mean(sure):.1f}% of the {len(sure)} with a confidence of 0.8 or more are right")


def fit_multilingual(models):
    """The multilingual model also reads some English rows, since those in other languages are few."""
    triggers = ("", " if", " unless", " step", " about")
    screen = {f"{kind}{trigger} near the turn": 1 for kind in get_args(Kind) for trigger in triggers}
    files = [OWN_ROWS / "short_policies/support.yaml", OWN_ROWS / "policies_languages.yaml"]
    examples = list(short_examples(files, {"screen": screen}, models.for_languages(actual="de")))
    report(examples, cross_validate(examples))
    weights = {"screen": screen, **fit_product(examples)}
    # No row has many rules, so their effect is set: the prior odds of a breach are shared among them.
    weights["violated"] |= {f"{kind} rules": -1 for kind in get_args(Kind)}
    return weights, examples


def fit(folders):
    models = Models()
    turns = list(measure_prompts(models))
    english = {"screen": fit_screen(turns)}
    examples = list(english_examples(folders, turns, english, models))
    report(examples, cross_validate(examples, with_probes=True))
    english |= fit_product(examples)
    multilingual, others = fit_multilingual(models)
    rows = [(example.question, example.broken) for example in examples + others]
    fitted_on = provenance([LARGE, EMBEDDER, MULTILINGUAL, MULTILINGUAL_EMBEDDER], rows)
    weights = {"fitted_on": fitted_on, "english": english, "multilingual": multilingual}
    probes = {"fitted_on": fitted_on, **fit_probes(examples, english)}
    folder = PACKAGE / "judges/local/policy"
    return {folder / "weights.json": weights, folder / "probe_weights.json": probes}
