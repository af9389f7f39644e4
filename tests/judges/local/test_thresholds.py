import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit.core.errors import UsageError
from merit.core.records.verdicts import Evidence, PredicateResult
from merit.judges.local.thresholds import Threshold, Thresholds, current_thresholds, read_thresholds

CUTS = st.builds(Threshold, st.floats(0.001, 0.999), st.floats(0.01, 99))


def verdict(score, *evidence, confidence=None):
    confidence = max(score, 1 - score) if confidence is None else confidence
    return PredicateResult(score >= 0.5, score, confidence, "as judged", evidence=evidence)


@given(CUTS, st.floats(0, 1), st.floats(0, 1))
def test_a_cut_keeps_the_order_of_scores(threshold, first, second):
    low, high = sorted((first, second))
    assert 0 <= threshold.move(low) <= threshold.move(high) <= 1
    assert (threshold.move(0), threshold.move(threshold.at), threshold.move(1)) == (0, 0.5, 1)


def test_a_verdict_that_turns_to_a_fault_points_at_the_weakest_claim():
    before = verdict(
        0.6, Evidence("Sure claim.", "supported", 0.99), Evidence("Weak claim.", "supported", 0.6)
    )
    after = Thresholds("local", {"has_facts": Threshold(0.8)}).apply("has_facts", before)
    assert not after.passed
    assert after.confidence == pytest.approx(1 - after.score)
    assert [item.text for item in after.evidence if item.at_fault] == ["Weak claim."]
    assert "0.60 is below the calibrated threshold of 0.80" in after.message


def test_a_fault_that_a_cut_tolerates_blames_no_claim():
    before = verdict(0.6, Evidence("A claim.", "unsupported", 0.4, at_fault=True))
    after = Thresholds("local", {"has_unsupported_facts": Threshold(0.8)}).apply(
        "has_unsupported_facts", before
    )
    assert not after.passed
    assert [(item.verdict, item.at_fault) for item in after.evidence] == [("tolerated", False)]


def test_a_cut_keeps_the_doubt_over_a_rule_that_was_not_checked():
    after = Thresholds("local", {"follows_policy": Threshold(0.4)}).apply(
        "follows_policy", verdict(1.0, confidence=0.6)
    )
    assert (after.passed, after.confidence, after.message) == (True, pytest.approx(0.6), "as judged")


def test_a_predicate_with_no_cut_keeps_its_verdict():
    before = verdict(0.6)
    assert Thresholds("local", {"has_facts": Threshold(0.8)}).apply("has_topics", before) is before


@given(CUTS)
def test_the_file_gives_back_its_cuts_also_as_windows_saves_it(tmp_path_factory, threshold):
    thresholds, file = (
        Thresholds("local:fast", {"has_topics": threshold}),
        tmp_path_factory.getbasetemp() / "cuts.json",
    )
    file.write_text(thresholds.to_json(), encoding="utf-8-sig", newline="\r\n")
    assert read_thresholds(file) == thresholds


def test_the_fingerprint_follows_the_cuts():
    prints = {
        Thresholds("local", {"has_facts": threshold}).fingerprint
        for threshold in (Threshold(0.4), Threshold(0.41), Threshold(0.4, 2))
    }
    assert len(prints | {Thresholds("local").fingerprint}) == 4


def document(thresholds, version=1):
    return json.dumps({"version": version, "judge": "local", "cuts": thresholds})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version": 1,', "line 1 column 15"),
        ("[]", "no `version`"),
        (document({}, version=2), "upgrade Merit"),
        (document([]), "an object of `cuts`"),
        (document({"has_fact": {"at": 0.4}}), "did you mean `has_facts`"),
        (document({"matches_facts": {"at": 0.4}}), "takes no threshold"),
        (document({"has_facts": 0.4}), "must be an object"),
        (document({"has_facts": {"at": 40}}), "between 0 and 1, not 40"),
        (document({"has_facts": {"at": float("nan")}}), "not nan"),
        (document({"has_facts": {"at": 0.4, "slope": -1}}), "`slope`"),
        (" " * 100_001, "larger than"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_bad_file_is_an_error_that_names_it_and_the_cause(tmp_path, text, cause):
    (tmp_path / "cuts.json").write_text(text)
    with pytest.raises(UsageError, match=f"cuts.json: .*{cause}"):
        read_thresholds(tmp_path / "cuts.json")


def test_cuts_serve_only_the_judge_that_they_were_fitted_for(tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("MERIT_CALIBRATION", str(tmp_path / "cuts.json"))
    with pytest.raises(UsageError, match="merit judge calibrate"):
        current_thresholds("local")
    (tmp_path / "cuts.json").write_text(document({"has_facts": {"at": 0.4}}))
    assert current_thresholds("local").predicates == {"has_facts": Threshold(0.4)}
    assert current_thresholds("local:fast").predicates == current_thresholds("local:fast").predicates == {}
    assert capfd.readouterr().err.count("was fitted for the judge `local`") == 1
