import click
import pytest
from sklearn.metrics import cohen_kappa_score

from merit.core.errors import UsageError
from merit.judges.labels import read_labels
from merit.review.audit import Agreement, audit
from merit.review.lines import audit_lines
from merit.review.ppi import Labelled, corrected_rate
from merit.review.sampling import Draw, judged_verdicts, shuffled
from tests.review.runs import results_of, run_of, sampled_rows, verdict, write_rows
from tests.scoring.runs import outcomes, run, variant


def truth(answer):
    """Half of the answers are right."""
    return int(answer) % 10 < 5


def lenient(answer):
    """This judge passes 70%."""
    return int(answer) % 10 < 7


RUN = run_of([verdict(str(n), lenient(n)) for n in range(1000)])


@pytest.fixture
def audited(tmp_path):
    return lambda rows, record=RUN: audit(record, read_labels([write_rows(tmp_path / "labels.jsonl", rows)]))


def only_rate(found):
    ((rate,),) = [predicate.rates for predicate in found.predicates]
    return rate


def test_a_lenient_judges_rate_is_corrected(audited):
    rows = sampled_rows(RUN, 200, truth)
    rate = only_rate(audited(rows))
    sampled = [row["actual"] for row in rows]
    rest = [lenient(n) for n in range(1000) if str(n) not in sampled]
    expected = corrected_rate([Labelled(lenient(answer), truth(answer)) for answer in sampled], rest)
    assert (rate.judged, rate.corrected) == (0.7, expected)
    assert rate.corrected.interval[0] < 0.5 < rate.corrected.interval[1] < 0.7


def test_agreement_has_each_kind_of_error_and_scikit_learns_kappa(audited):
    rows = sampled_rows(RUN, 1000, lambda answer: 1 <= int(answer) % 10 <= 4 or answer.endswith("9"))
    found = audited(rows)
    agreement = found.predicates[0].agreement
    kappa = cohen_kappa_score([row["expected"] for row in rows], [lenient(row["actual"]) for row in rows])
    assert (agreement, agreement.kappa) == (Agreement(400, 300, 100, 200), pytest.approx(kappa))
    assert [click.unstyle(line) for line in audit_lines(found)][1:6] == [
        "  agreement: 600 of 1,000 labels (60.0%), kappa 0.20",
        "    false positives: the judge said True on 300 of 500 labelled False (60.0%)",
        "    false negatives: the judge said False on 100 of 500 labelled True (20.0%)",
        "  True in the run: 70.0% of 1,000 verdicts",
        "    corrected: 50.0%, 95% interval 46.9% to 53.1%, from 1,000 labels",
    ]


def test_kappa_is_undefined_where_every_answer_is_the_same(audited):
    record = run_of([verdict(str(n)) for n in range(30)])
    found = audited(sampled_rows(record, 20, lambda _: True), record)
    assert "kappa undefined" in "".join(audit_lines(found))
    assert only_rate(found).corrected.interval == (pytest.approx(0.853, abs=0.001), 1)


def test_the_order_of_a_sample_never_changes():
    order = shuffled(judged_verdicts(RUN), Draw("run", 0, 1000))
    assert [each.question.actual for each in order[:4]] == ["779", "479", "893", "563"]


def test_labels_that_were_picked_correct_nothing(audited):
    picked = [row for row in sampled_rows(RUN, 200, truth) if row["expected"] != lenient(row["actual"])]
    rate = only_rate(audited(picked))
    assert rate.corrected is None
    assert "skipped or deleted, so the labels are no random sample" in rate.refusal


def test_labels_with_no_sampling_count_only_in_the_agreement(audited):
    sampled = sampled_rows(RUN, 60, truth)
    for row in sampled[30:]:
        del row["sample"]
    found = audited(sampled)
    assert found.predicates[0].agreement.count == 60
    assert only_rate(found).corrected == only_rate(audited(sampled[:30])).corrected
    assert "30 labels (the first at " in found.notes[0]
    assert "labels.jsonl:31): not from a random sample" in found.notes[0]


def test_the_interval_allows_for_either_answer_on_a_skipped_input(audited):
    rows = sampled_rows(RUN, 100, truth)
    with_skips = only_rate(audited(rows[15:]))
    assert (with_skips.labels, with_skips.skipped) == (85, 15)
    for answer in (True, False):
        filled = only_rate(audited([*({**row, "expected": answer} for row in rows[:15]), *rows[15:]]))
        assert with_skips.corrected.interval[answer] == pytest.approx(filled.corrected.interval[answer])


def test_two_samples_of_one_run_add_up(audited):
    rows = [*sampled_rows(RUN, 40, truth), *sampled_rows(RUN, 40, truth, seed=1)]
    rate = only_rate(audited(rows))
    assert 70 < rate.labels == len({row["actual"] for row in rows})
    assert rate.skipped == 0


def test_a_file_may_keep_an_older_runs_labels_on_the_same_inputs(audited):
    older = sampled_rows(run_of([verdict(str(n)) for n in range(1000)], "older"), 600, truth)
    rows = sampled_rows(RUN, 40, truth)
    assert only_rate(audited([*older, *rows])) == only_rate(audited(rows))


def test_one_label_counts_for_every_verdict_on_its_input(audited):
    record = run_of([*(verdict(str(n)) for n in range(100)), *[verdict("9")] * 900])
    rate = only_rate(audited(sampled_rows(record, 40, truth), record))
    assert rate.corrected.interval[0] < 0.05 < rate.corrected.interval[1] < 0.1


def test_each_predicate_and_variant_has_its_own_rate(audited):
    good = results_of([verdict(str(10 * n)) for n in range(100)])
    poor = results_of([*(verdict(str(10 * n + 9)) for n in range(100)), verdict("1", predicate="has_topics")])
    record = run([*variant("prompt=a", good), *variant("prompt=b", poor)])
    facts, topics = audited(sampled_rows(record, 80, truth), record).predicates
    assert [(rate.variant, rate.corrected.mean) for rate in facts.rates[1:]] == [
        ("prompt=a", 1),
        ("prompt=b", 0),
    ]
    assert topics.rates[0].refusal.startswith("too few labels")


def test_a_verdict_that_a_label_gave_is_no_agreement_of_the_judge(audited):
    record = run_of([verdict("1", judge="label"), verdict("2")])
    assert audited(sampled_rows(record, 2, truth), record).predicates[0].agreement.count == 1


def test_too_few_labels_give_the_agreement_and_no_rate(audited):
    printed = click.unstyle("\n".join(audit_lines(audited(sampled_rows(RUN, 9, truth)))))
    assert "of 9 labels" in printed
    assert "not corrected: too few labels from a random sample: 9, and it takes at least 10" in printed


@pytest.mark.parametrize(
    ("change", "note"),
    [
        ({"sample": {"run": "older", "seed": 0, "verdicts": 1000}}, "sampled from another run, older"),
        ({"sample": {"run": "run", "seed": 0, "verdicts": 400}}, "when the run had 400 verdicts"),
        ({"actual": "edited"}, "no verdict of this run has the same input"),
    ],
)
def test_a_label_that_is_set_aside_is_named(audited, change, note):
    *rows, last = sampled_rows(RUN, 30, truth)
    found = audited([*rows, {**last, **change}])
    assert only_rate(found).labels == 29
    assert note in found.notes[0]


def test_a_label_that_changed_after_the_verdict_was_shown_is_counted(audited):
    first, *rows = sampled_rows(RUN, 30, truth)
    assert audited([{**first, "revised": True}, *rows]).notes[0].startswith("1 label changed after")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"sample": {"run": "older", "seed": 0, "verdicts": 5}}, "sampled from another run, older"),
        ({"actual": "edited"}, "no label has the same input"),
        ({"sample": "random"}, "labels.jsonl:1: `sample` is not as `merit review` wrote it"),
    ],
)
def test_labels_that_cannot_be_used_at_all_are_an_error(audited, change, message):
    with pytest.raises(UsageError, match=message):
        audited([{**sampled_rows(RUN, 1, truth)[0], **change}])


def test_two_labels_that_disagree_are_both_named(audited):
    (row,) = sampled_rows(RUN, 1, lambda _: True)
    with pytest.raises(UsageError, match=r"disagree.*jsonl:1 says True and .*jsonl:3 says False"):
        audited([row, row, {**row, "expected": False}])


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (run(outcomes("pf")), "none of its tests called a predicate"),
        (run_of([verdict("text", judge=None)]), "your own predicates"),
    ],
)
def test_a_run_with_no_verdicts_says_why(record, cause):
    with pytest.raises(UsageError, match=f"has no verdicts to review: .*{cause}"):
        judged_verdicts(record)
