"""What holds of every verdict on facts, whatever the models say."""

from hypothesis import given
from hypothesis import strategies as st

from merit.core.records.verdicts import PredicateResult
from merit.judges.local.facts.classifier import Odds, any_fault_odds, reconciled
from merit.judges.parts import combine_parts

log_odds = st.floats(-8, 8)


@given(st.builds(Odds, log_odds, log_odds), log_odds)
def test_strict_finds_less_support_and_fewer_conflicts_and_a_conflict_is_unsupported(odds, strictness):
    lenient, strict = reconciled(odds, None), reconciled(odds, strictness)
    assert strict.contradicted <= lenient.contradicted <= lenient.unsupported <= strict.unsupported


@given(st.lists(log_odds, min_size=1), log_odds)
def test_another_claim_never_hides_a_fault(odds, another):
    assert max(odds) <= any_fault_odds(odds) <= any_fault_odds([*odds, another]) + 1e-9


@given(st.tuples(*[st.floats(0, 1).filter(lambda score: abs(score - 0.5) > 1e-9)] * 3))
def test_a_match_is_the_three_other_verdicts(scores):
    has, unsupported, conflicting = (PredicateResult(s >= 0.5, s, max(s, 1 - s)) for s in scores)
    match = combine_parts(
        {"has_facts": has, "has_unsupported_facts": unsupported, "has_conflicting_facts": conflicting}
    )
    assert match.passed == (has.passed and not unsupported.passed and not conflicting.passed)
    assert match.passed == (match.score >= 0.5)
