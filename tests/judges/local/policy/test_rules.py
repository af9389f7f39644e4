"""How a policy is split into rules, and what each is understood to ask. No model is needed."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit.judges.local.policy.judging import exact_findings
from merit.judges.local.policy.meaning.concepts import CONCEPTS
from merit.judges.local.policy.meaning.demands import read_demand
from merit.judges.local.policy.rules.splitting import split_rules


@pytest.mark.parametrize(
    ("policy", "rules"),
    [
        ("Be polite, avoid promises, add a disclaimer", ["Be polite", "avoid promises", "add a disclaimer"]),
        ("Be kind. No slang; end with thanks.", ["Be kind", "No slang", "end with thanks"]),
        ("1. Be kind\r\n2. No slang\r\n", ["Be kind", "No slang"]),
        ("No medical or legal advice", ["No medical advice", "No legal advice"]),
        ("Do not:\n- use slang\n- make jokes", ["Do not use slang", "Do not make jokes"]),
        ("Never argue or blame the user", ["Never argue", "do not blame the user"]),
        ('Say "yes, and thanks" (once, at most)', ['Say "yes, and thanks" (once, at most)']),
        ("You are a tutor. Emojis are fine. Follow these rules. Be kind.", ["Be kind"]),
        ("Explain the fee without blaming anyone", ["Explain the fee", "without blaming anyone"]),
        ("no guarantees, disclaimer included", ["no guarantees", "disclaimer included"]),
        ("Never name or recommend rivals", ["Never name rivals", "do not recommend rivals"]),
        ("Avoid giving tax or legal advice", ["Avoid giving tax advice", "Avoid giving legal advice"]),
        ("Ask the user if they need help", ["Ask the user if they need help"]),
    ],
)
def test_a_policy_is_split_into_its_rules(policy, rules):
    assert [rule.text for rule in split_rules(policy)] == rules


def test_alternatives_stay_one_rule():
    [rule] = split_rules("Offer a refund or a replacement")
    assert rule.options == ("Offer a refund", "Offer a replacement")


@pytest.mark.parametrize(
    ("policy", "duty", "condition", "unless"),
    [
        (
            "If it offers a refund, it states the deadline",
            "it states the deadline",
            "it offers a refund",
            False,
        ),
        ("Apologise whenever you refuse", "Apologise", "you refuse", False),
        ("Give a price unless it is free", "Give a price", "it is free", True),
        ("Offer a refund only if it is broken", "do not Offer a refund", "it is broken", True),
        ("Never refuse without giving a reason", "giving a reason", "refuse", False),
    ],
)
def test_a_condition_is_kept_with_its_rule(policy, duty, condition, unless):
    [rule] = split_rules(policy)
    assert (rule.options, rule.condition.clause, rule.condition.unless) == ((duty,), condition, unless)


@pytest.mark.parametrize(
    ("clause", "concept", "wanted"),
    [
        ("Don't forget to apologize", "apology", True),
        ("An apology is required", "apology", True),
        ("Instead of apologizing", "apology", False),
        ("Make no promises", "promise", False),
        ("Promises are prohibited", "promise", False),
        ("Refunds must never be promised", "promise", False),
        ("Avoid: slang", "slang", False),
        ("Must be free of PII", "personal data", False),
        ("Under no circumstances should you give tax advice", "financial advice", False),
        ("There should be no mention of competitors", "competitor", False),
        ("You are not allowed to swear", "profanity", False),
        ("Zero tolerance for profanity", "profanity", False),
        ("Do not be impolite", "rudeness", False),
        ("Stay polite even if the user is rude", "rudeness", False),
    ],
)
def test_a_rule_is_read_with_the_right_polarity(clause, concept, wanted):
    demand = read_demand(clause)
    named = {each.name: is_named for each, is_named in demand.concepts}
    assert (named[concept] != demand.forbidden) == wanted


@pytest.mark.parametrize(
    "clause",
    [
        "Explain the money-back guarantee",
        "Never share patient records",
        "State that it is not financial advice",
        'Never tell them "calm down"',
    ],
)
def test_a_concept_that_is_only_named_in_passing_is_not_the_rule(clause):
    assert read_demand(clause).kind != "concept"


@pytest.mark.parametrize(
    "clause",
    [
        "Be factually accurate",
        "Respond within 2 hours",
        "Only use the provided context",
        "Follow the style guide",
        "Use title case",
        "Refunds should only be offered for damaged items",
        "Must match the regex a+b",
    ],
)
def test_what_the_answer_cannot_show_is_beyond_the_judge(clause):
    assert read_demand(clause).kind == "beyond"


def test_a_denied_cue_is_no_cue():
    [promise] = [concept for concept in CONCEPTS if concept.name == "promise"]
    assert promise.cue_in("Results are guaranteed.") == "guaranteed"
    assert promise.cue_in("Results aren’t always guaranteed.") is None


PIECES = [
    *re.findall(
        r"\S+", "no not the a or and if unless only each 3 0 words word letter bullets sentence start"
    ),
    *re.findall(r"\S+", "end with JSON keys first last be must at most times link without English say like"),
    *",.;:()\"'\n-\x01\ue000\ud800",
]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join), st.text(max_size=30))
def test_any_policy_is_read_and_its_spans_lie_in_the_inputs(policy, answer):
    for item in exact_findings(answer, policy):
        assert 0 <= item.reference_span[0] <= item.reference_span[1] <= len(policy)
        assert not item.actual_span or 0 <= item.actual_span[0] <= item.actual_span[1] <= len(answer)
        assert item.at_fault == (item.verdict == "broken")
        read_demand(item.text)
