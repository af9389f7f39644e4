"""What holds of every verdict on facts, whatever the model says."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit.core.records.question import Question
from merit.core.records.verdicts import PredicateResult
from merit.judges.empty import judge_empty
from merit.judges.local.facts.terms import terms
from merit.judges.local.facts.weighing import Finding, any_fault_odds, fault_odds, fitted_weights
from merit.judges.matching import combine_match


def findings(weights):
    names = {name for part in weights.values() for name in part}
    signed = ("entailed", "contradicted")
    features = {name: st.floats(-2.5 if name in signed else 0, 2.5) for name in names}
    return st.fixed_dictionaries(features).map(lambda values: Finding(None, values))


@pytest.mark.parametrize("name", ["default", "fast"])
@given(data=st.data())
def test_strict_finds_less_support_and_fewer_conflicts_and_a_conflict_is_unsupported(name, data):
    weights = fitted_weights(name)
    finding = data.draw(findings(weights))
    odds = {(c, s): fault_odds(finding, weights, c, s) for c in (True, False) for s in (True, False)}
    assert odds[True, True] <= odds[True, False] <= odds[False, False] <= odds[False, True]


@given(st.lists(st.floats(-8, 8), min_size=1), st.floats(-8, 8))
def test_another_claim_never_hides_a_fault(odds, another):
    assert max(odds) <= any_fault_odds(odds) <= any_fault_odds([*odds, another]) + 1e-9


@given(st.tuples(*[st.floats(0, 1).filter(lambda score: abs(score - 0.5) > 1e-9)] * 3))
def test_a_match_is_the_three_other_verdicts(scores):
    has, unsupported, conflicting = (PredicateResult(s >= 0.5, s, max(s, 1 - s)) for s in scores)
    match = combine_match(has, unsupported, conflicting)
    assert match.passed == (has.passed and not unsupported.passed and not conflicting.passed)
    assert match.passed == (match.score >= 0.5)
    assert match.confidence >= 0.5


@pytest.mark.parametrize(
    ("predicate", "actual", "reference", "expected"),
    [
        ("has_facts", " \n", "The sky is blue.", False),
        ("matches_facts", "", "The sky is blue.", False),
        ("has_unsupported_facts", "", "The sky is blue.", False),
        ("has_unsupported_facts", "The sky is blue.", "", True),
        ("has_unsupported_facts", "Hello! How can I help?", "", False),
        ("has_conflicting_facts", "The sky is blue.", "", False),
    ],
)
def test_empty_text_holds_no_facts(predicate, actual, reference, expected):
    assert judge_empty(Question(predicate, actual, reference)).passed is expected


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("shipping", "shipped"),
        ("policies", "Policy"),
        ("1,200.50", "1200.5"),
        ("six", "06"),
        ("Zoë's", "Zoe"),
    ],
)
def test_forms_of_a_word_share_a_stem(one, other):
    assert [term.stem for term in terms(one)] == [term.stem for term in terms(other)] != []


@given(st.text())
def test_any_text_has_terms_with_stems(text):
    assert all(term.stem and term.word in text for term in terms(text))
