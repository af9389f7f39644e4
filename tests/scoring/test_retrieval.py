import math
from dataclasses import astuple

import numpy as np
import pytest
import pytrec_eval
from hypothesis import given, settings
from hypothesis import strategies as st

from merit import MeritError
from merit.scoring.retrieval import retrieval_scores

ids = st.sampled_from("abcdefghijkl")


def trec_eval(ranking, grades, k):
    measures = ["set_P", "set_recall", "recip_rank", "ndcg"]
    if k:
        measures = [f"P_{k}", f"recall_{k}", "recip_rank", f"ndcg_cut_{k}"]
    # Its reciprocal rank has no cut-off of its own.
    run = {each: -float(rank) for rank, each in enumerate(ranking[:k])}
    scores = pytrec_eval.RelevanceEvaluator({"q": grades}, measures).evaluate({"q": run})["q"]
    return [scores[measure] for measure in measures]


@settings(max_examples=300)
@given(
    st.lists(ids, min_size=1, unique=True),
    st.dictionaries(ids, st.integers(0, 3), min_size=1),
    st.none() | st.integers(1, 15),
)
def test_scores_agree_with_trec_eval(ranking, grades, k):
    assert astuple(retrieval_scores(ranking, grades, k)) == pytest.approx(trec_eval(ranking, grades, k))
    ungraded = dict.fromkeys(grades, 1)
    assert astuple(retrieval_scores(ranking, set(grades), k)) == pytest.approx(
        trec_eval(ranking, ungraded, k)
    )


@given(st.lists(ids), st.dictionaries(ids, st.floats(0, 1e308)), st.none() | st.integers(1, 10**12))
def test_every_score_is_from_0_to_1(ranking, grades, k):
    assert all(0 <= score <= 1 for score in astuple(retrieval_scores(ranking, grades, k)))


def test_a_repeated_id_takes_a_rank_and_earns_nothing():
    assert retrieval_scores(["a", "a", "b"], ["a", "b", "b"]) == retrieval_scores(["a", "x", "b"], ["a", "b"])


@pytest.mark.parametrize(("retrieved", "relevant"), [([], ["a"]), (["a"], []), ([], []), (["a"], {"a": 0})])
def test_with_nothing_retrieved_or_nothing_relevant_every_score_is_zero(retrieved, relevant):
    assert astuple(retrieval_scores(retrieved, relevant)) == (0, 0, 0, 0)


def test_ranks_past_the_end_count_against_precision_alone():
    assert astuple(retrieval_scores(["a"], ["a"], k=4)) == (0.25, 1, 1, 1)


@pytest.mark.parametrize(
    "retrieved", [np.array([4, 7]), iter([4, 7]), {4: "one chunk", 7: "another"}, {4: "", 7: ""}.keys()]
)
def test_a_ranking_may_be_any_ordered_collection(retrieved):
    assert retrieval_scores(retrieved, [7], np.int64(2)).reciprocal_rank == 0.5


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        (("faq", ["faq"]), TypeError, "`retrieved` must be a list of ids"),
        ((["faq"], "faq"), TypeError, "`relevant` must be a list of ids"),
        ((["faq"], None), TypeError, "not NoneType"),
        (({"faq"}, ["faq"]), TypeError, "must be in order"),
        (({"faq": 0.2, "terms": 0.9}, ["faq"]), TypeError, "must be in order"),
        (([{"id": "faq"}], ["faq"]), TypeError, "each document's id"),
        (([7], ["7"]), TypeError, "type number and `relevant` of type text"),
        (([("faq", 0.9)], ["faq"]), TypeError, "type tuple"),
        ((["faq"], {"faq": "its text"}), TypeError, r"list\(relevant\)"),
        ((["faq"], {"faq": math.nan}), ValueError, "0 or more"),
        ((["faq"], {"faq": -1}), ValueError, "0 or more"),
        ((["faq"], ["faq"], 0), ValueError, "at least 1"),
        ((["faq"], ["faq"], 2.5), TypeError, "whole number"),
        ((["faq"], ["faq"], True), TypeError, "whole number"),
    ],
)
def test_bad_input_names_its_cause(arguments, error, message):
    with pytest.raises(error, match=message):
        retrieval_scores(*arguments)


def test_the_scores_together_cannot_be_asserted():
    with pytest.raises(MeritError, match="compare one"):
        assert retrieval_scores(["a"], ["b"])
