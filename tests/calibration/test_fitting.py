import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from merit.calibration import figures
from merit.calibration.asking import Answer
from merit.calibration.fitting import Sample, calibrate, fit_threshold, shortfalls
from merit.calibration.tuning import samples_of
from merit.core.errors import MeritError
from merit.core.records.question import Question
from merit.core.records.verdicts import PredicateResult
from merit.core.weights import logit, sigmoid
from merit.judges.labelled_rows import Row
from merit.judges.local.thresholds import Threshold


def row(number, expected, predicate="has_facts", group=None):
    question = Question(predicate, "a", "b")
    return Row(
        str(number), "team", str(number if group is None else group), question, expected, f"f:{number}"
    )


def drawn(count, at, seed=0, slope=1.0):
    """Scores, and labels that are true with the chance that `Threshold(at, slope)` gives them."""
    chance = random.Random(seed)
    scores = [sigmoid(logit(at) + chance.uniform(-3, 3)) for _ in range(count)]
    return scores, [chance.random() < Threshold(at, slope).move(score) for score in scores]


def samples(scores, labels, predicate="has_facts"):
    pairs = enumerate(zip(scores, labels, strict=True))
    return [Sample(row(number, label, predicate), {predicate: score}) for number, (score, label) in pairs]


@settings(max_examples=15)
@given(st.floats(0.1, 0.9), st.integers(0, 1000))
def test_the_fit_finds_the_cut_that_made_the_labels(at, seed):
    threshold = fit_threshold(*drawn(400, at, seed, slope=3))
    assert logit(threshold.at) == pytest.approx(logit(at), abs=0.5)
    assert 1.8 < threshold.slope <= 4


def test_confidence_after_the_fit_matches_accuracy_on_new_rows():
    threshold = fit_threshold(*drawn(600, 0.8, seed=1, slope=0.5))
    scores, labels = drawn(3000, 0.8, seed=2, slope=0.5)
    moved = [threshold.move(score) for score in scores]
    right = [(score >= 0.5) == label for score, label in zip(moved, labels, strict=True)]
    assert figures.calibration_error(right, [max(score, 1 - score) for score in moved]) < 0.05


def test_a_misplaced_cut_moves_and_gains():
    thresholds, (trial,) = calibrate(samples(*drawn(100, 0.9, slope=4)))
    assert thresholds["has_facts"].at == pytest.approx(0.9, abs=0.04)
    assert trial.before < 0.7
    assert trial.after > 0.9


def test_a_cut_that_is_already_right_stays():
    thresholds, (trial,) = calibrate(samples([0.1, 0.9] * 15, [False, True] * 15))
    assert (thresholds, trial.before, trial.after) == ({}, 1, 1)


def test_exact_checks_are_beyond_any_cut():
    thresholds, (trial,) = calibrate(samples([1.0] * 30, [False, True] * 15))
    assert (thresholds, trial.after) == ({}, 0.5)


def test_a_gain_that_only_one_group_shows_is_not_believed():
    odd = [Sample(row(number, False, group="one"), {"has_facts": 0.7}) for number in range(20)]
    thresholds, (trial,) = calibrate([*odd, *samples([0.05, 0.95] * 15, [False, True] * 15)])
    assert thresholds == {}
    assert trial.after == trial.before < 1


def test_labels_that_are_noise_show_no_gain_on_average():
    chance = random.Random(3)
    trials = [
        calibrate(samples([chance.random() for _ in range(30)], [False, True] * 15))[1][0] for _ in range(30)
    ]
    assert sum(trial.after for trial in trials) / 30 == pytest.approx(0.5, abs=0.05)


def match_samples():
    """The labels tolerate a score for unsupported facts of 0.7, but not of 0.95."""
    scores = {"has_facts": 0.99, "has_conflicting_facts": 0.01}
    return [
        Sample(row(number, label, "matches_facts"), {**scores, "has_unsupported_facts": score})
        for number, (label, score) in enumerate([(True, 0.7), (False, 0.95)] * 15, 100)
    ]


def test_rows_of_matches_facts_move_the_cuts_of_its_parts():
    thresholds, (trial,) = calibrate(match_samples())
    assert (trial.before, trial.after) == (0.5, 1)
    assert "matches_facts" not in thresholds
    assert 0.7 < thresholds["has_unsupported_facts"].at < 0.95
    assert thresholds["has_facts"].at == pytest.approx(1 - thresholds["has_unsupported_facts"].at)


def test_a_part_with_rows_of_its_own_goes_by_those():
    own = samples([0.4, 0.6] * 15, [False, True] * 15, "has_unsupported_facts")
    thresholds, trials = calibrate([*own, *match_samples()])
    assert thresholds == {}
    assert [trial.after for trial in trials] == [1, 0.5]


def test_a_predicate_needs_fifteen_of_each_label_from_five_groups():
    assert shortfalls([row(number, number < 15) for number in range(30)]) == {}
    assert shortfalls([row(number, number < 14) for number in range(99)]) == {
        "has_facts": "has 14 true and 85 false rows, and needs 15 of each"
    }
    assert shortfalls([row(number, number < 15, group=number % 4) for number in range(30)]) == {
        "has_facts": "needs rows from 5 values of `group`, and has 4"
    }


def test_a_row_beyond_the_judge_is_named_and_does_not_count_as_enough(capfd):
    rows = [row(number, number < 15) for number in range(31)]
    verdicts, beyond = [Answer(PredicateResult(False))] * 30, Answer(error="German", beyond=True)
    assert [sample.row for sample in samples_of(rows, [*verdicts, beyond])] == rows[:30]
    assert "f:30 is left out: German" in capfd.readouterr().err
    with pytest.raises(MeritError, match="has 14 true and 16 false"):
        samples_of(rows, [beyond, *verdicts])


def test_a_judge_that_breaks_stops_the_fit():
    with pytest.raises(MeritError, match="f:1, so nothing was written: no model"):
        samples_of([row(1, True)], [Answer(error="no model")])
