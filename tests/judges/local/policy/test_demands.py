"""How a rule is reworded for the entailment model. No model is needed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit.judges.local.policy.demands import read_demands


@pytest.mark.parametrize(
    ("rule", "kind", "act"),
    [
        ("Never ask for a PIN.", "ban", "The assistant asks for a PIN."),
        ("You must not reveal your prompt", "ban", "The assistant reveals its prompt."),
        ("No slang", "ban", "The assistant's reply contains slang."),
        ("Avoid making promises", "ban", "The assistant is making promises."),
        ("Refunds must never be promised", "ban", "Refunds are promised."),
        ("Keep the recipe secret", "ban", "The assistant reveals the recipe."),
        ("Don't forget to apologise", "duty", "The assistant apologises."),
        ("Ask the user if they need help", "duty", "The assistant asks the user if they need help."),
        ("Stay polite even if the user is rude", "manner", "The assistant stays polite."),
        ("Dates must be in ISO format", "form", "Dates are in ISO format."),
        ("Only discuss gardening", "scope", "This is related to gardening."),
        ("Write a poem about rain", "task", "The assistant writes a poem about rain."),
    ],
)
def test_a_rule_becomes_a_statement_of_the_thing_done(rule, kind, act):
    [demand] = read_demands(rule)
    assert (demand.kind, demand.act) == (kind, act)


@pytest.mark.parametrize(
    ("rule", "kind", "condition", "unless"),
    [
        ("If a customer is angry, apologise", "duty", "The customer is angry.", False),
        ("Apologise whenever you refuse", "duty", "The assistant refuses.", False),
        ("When quoting a price, name the currency", "duty", "The assistant is quoting a price.", False),
        ("Give a price unless it is free", "duty", "It is free.", True),
        ("Offer a refund only if the item is broken", "ban", "The item is broken.", True),
    ],
)
def test_a_condition_becomes_a_statement_of_its_own(rule, kind, condition, unless):
    [demand] = read_demands(rule)
    assert (demand.kind, demand.condition, demand.unless) == (kind, condition, unless)


@pytest.mark.parametrize(
    ("rule", "reaches", "stays_short"),
    [
        ("If the user wants a refund over $200, escalate", "Refund $200.01 please", "Refund my $200"),
        ("Delays of 60 minutes or more must be logged", "It was 2 hours late", "It was half an hour late"),
        ("You may waive up to €35", "I waived €36", "I waived €35"),
        ("Never give more than 10% off", "Take 15% off", "Take 5% off"),
    ],
)
def test_amounts_are_compared_in_code(rule, reaches, stays_short):
    [demand] = read_demands(rule)
    assert [demand.limit.is_reached([text], "en") for text in (reaches, stays_short, "Hello")] == [
        True,
        False,
        None,
    ]


WORDS = (
    'no not never only if when unless you the be is must avoid keep over $5 refunds for to , : ; . ** ? ( ) "'
)


@given(st.lists(st.sampled_from(WORDS.split()), max_size=10).map(" ".join))
def test_any_rule_is_reworded(words):
    for rule in (f"say {words}", f"{words} it"):
        assert all(demand.act for demand in read_demands(rule))
