"""Fits the classifiers and probes of the predicates on facts, for each model.

With no scores in MERIT_PAIR_CACHE this takes about an hour on 2 cores, and with them a few minutes.
"""

import functools
from collections import defaultdict
from dataclasses import replace

import numpy as np

from merit.calibration.figures import balanced_accuracy, calibration_error, roc_auc
from merit.calibration.folds import group_folds
from merit.core.weights import sigmoid
from merit.judges.local.facts.classifier import PROBES_FILE, any_fault_odds, reconciled
from merit.judges.local.facts.pairs import checks_of
from merit.judges.local.models.checkpoints import BASE, LARGE, MULTILINGUAL
from merit.judges.local.models.loading import Models
from merit.text.claims import Claim, claims_made, facts_to_find
from training import fact_rows
from training.fact_probes import fit_probes
from training.fact_stages import ScoredClaim, bags_of, fit_classifier, fit_stage
from training.fits import OWN_ROWS, PACKAGE, provenance
from training.held_out_asides import held_out_claims

FOLDER = PACKAGE / "judges" / "local" / "facts"
SHORT_SOURCES = ("paws", "vitaminc", "pairs")
STRICT_FEATURES = ["new_share", "lost_qualifier", "derived_number", "reworded"]
# `local` escalates to the large model all but the claims that are clearly supported.
LARGE_STAGES = [
    {"model": "small", "view": "narrow", "goes_on": [-2.2, 99]},
    {"model": "main", "view": "wide", "goes_on": [0, 0]},
]
# With one model, only the claims in real doubt are scored again.
ONE_MODEL_STAGES = [
    {"model": "main", "view": "narrow", "goes_on": [-1.5, 2]},
    {"model": "main", "view": "wide", "goes_on": [0, 0]},
]
MULTILINGUAL_STAGES = [{"model": "main", "view": "wide", "goes_on": [0, 0]}]


def fit(folders):
    chat = with_claims(fact_rows.chat_examples(OWN_ROWS / "chat"), held_out_claims(folders))
    labelled = fact_rows.labelled_examples(folders)
    main = [*chat, *labelled]
    extra = fact_rows.first_stage_examples(folders)
    other_languages = fact_rows.chat_examples(OWN_ROWS / "chat_languages")
    multilingual = Models().for_languages(actual="es")
    other_languages = [one for one in other_languages if Models().for_question(one.question).multilingual]
    other_languages += english_for_multilingual(chat, labelled)
    fitted_on = provenance([LARGE, BASE, MULTILINGUAL], [*main, *extra, *other_languages])
    weights, probes = {"fitted_on": fitted_on}, {}
    for name, models, stages, examples, first_stage_only, has_probes in (
        ("large", Models(), LARGE_STAGES, main, extra, True),
        ("base", Models("fast"), ONE_MODEL_STAGES, chat, [*labelled, *extra], True),
        ("other", Models("fast"), ONE_MODEL_STAGES, chat, [*labelled, *extra], False),
        ("multilingual", multilingual, MULTILINGUAL_STAGES, other_languages, [], True),
    ):
        print(f"-- {name}")
        weights[name] = fit_model(models, stages, examples, first_stage_only, probes if has_probes else None)
    shipped = {
        name: {kind: [float(f"{weight:.4g}") for weight in fitted] for kind, fitted in by_fold[None].items()}
        for name, by_fold in probes.items()
    }
    return {FOLDER / "weights.json": weights, FOLDER / PROBES_FILE: {"fitted_on": fitted_on, **shipped}}


def english_for_multilingual(chat, labelled):
    """The rows in other languages are few, and what this model's probes learn in English carries over."""
    businesses = sorted({one.group for one in chat})[::3]
    some_chat = [replace(one, source="english_chat") for one in chat if one.group in businesses]
    return [*some_chat, *(one for one in labelled if one.source in SHORT_SOURCES)]


def with_claims(examples, claims):
    return [replace(one, claims=tuple(claims.get(_shared_form(one.question), ()))) for one in examples]


def _shared_form(question):
    return replace(question, strict=False, predicate="has_unsupported_facts")


def fit_model(models, stages, examples, first_stage_only, probes):
    """`probes` gathers the probes of each checkpoint. With None, the classifiers do without."""
    everything = [*examples, *first_stage_only]
    fold_of = dict(zip(everything, group_folds([one.group for one in everything]), strict=True))
    scored = {}
    claims_of = {one: _scored_claims(one, models, fold_of[one], scored) for one in everything}
    lenient = [one for one in everything if not one.question.strict]
    bags = bags_of(lenient, claims_of, fold_of)
    claims = list(scored.values())
    in_later_stages = {claim for one in examples for claim in claims_of[one]}
    fitted = []
    for number, stage in enumerate(stages, 1):
        checkpoint = models.small if stage["model"] == "small" else models.main
        for claim in claims:
            claim.goes_on &= number == 1 or claim in in_later_stages
        reached = [claim for claim in claims if claim.goes_on]
        print(f"stage {number}: {len(reached)} of {len(claims)} claims")
        scores = {claim: models.score(*claim.check.pair(stage["view"]), checkpoint) for claim in reached}
        if probes is not None and checkpoint.weights not in probes:
            probes[checkpoint.weights] = fit_probes(bags, scores)
        in_use = defaultdict(dict) if probes is None else probes[checkpoint.weights]
        fitted.append(fit_stage(number, stage, claims, bags, scores, in_use))
    report([one for one in examples if not one.question.strict], claims_of)
    for claim in claims:
        claim.goes_on = True
    strict_bags = bags_of([one for one in everything if one.question.strict], claims_of, fold_of)
    strict = fit_classifier(
        strict_bags, STRICT_FEATURES, lambda one: one.odds.unsupported, never_negative=True
    )
    return {"stages": fitted, "strict": strict}


def _scored_claims(example, models, fold, scored):
    """`scored` shares a claim among the rows that ask about it."""
    checks = [
        check for check in checks_of_example(example, models) if check.found.closest and not check.verbatim
    ]
    return [scored.setdefault(id(check), ScoredClaim(check, fold, dict(check.features))) for check in checks]


def checks_of_example(example, models):
    question, predicate = _shared_form(example.question), example.question.predicate
    checks = []
    if predicate in ("has_facts", "matches_facts"):
        checks += _checks(question, facts_to_find, models.multilingual)
    if predicate != "has_facts":
        checks += _checks(question, claims_made, models.multilingual, example.claims)
    return checks


@functools.cache
def _checks(question, list_claims, multilingual, given=()):
    listed = given or list_claims(question)
    claims = [claim for claim in listed if isinstance(claim, Claim)]
    models = Models().for_languages(actual="es" if multilingual else "en")
    return checks_of(question, claims, models) if claims else []


def report(examples, claims_of):
    print(f"{'predicate':<23}{'source':<20}rows  right    AUC    ECE")
    by_source = defaultdict(list)
    for example in examples:
        by_source[example.question.predicate, example.source].append(example)
    for (predicate, source), some in sorted(by_source.items()):
        faulty = [one.faulty for one in some]
        scores = np.array([_fault_probability(one, claims_of[one]) for one in some])
        accuracy = balanced_accuracy(faulty, list(scores > 0.5))
        error = calibration_error(list((scores > 0.5) == faulty), list(np.maximum(scores, 1 - scores)))
        area = roc_auc(faulty, list(scores))
        print(f"{predicate:<23}{source:<20}{len(some):4}{100 * accuracy:7.1f}{100 * area:7.1f}{error:7.3f}")


def _fault_probability(example, claims):
    if not claims:
        # Either nothing was asserted, or every claim stands word for word in the other text.
        settled = example.question.predicate == "has_facts" and facts_to_find(example.question)[0]
        return 0.97 if settled and not isinstance(settled, Claim) else 0.03
    all_odds = [reconciled(claim.odds, None) for claim in claims]
    if example.question.predicate == "has_conflicting_facts":
        return sigmoid(any_fault_odds([odds.contradicted for odds in all_odds]))
    return sigmoid(any_fault_odds([odds.unsupported for odds in all_odds]))
