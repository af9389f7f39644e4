"""Finding evidence, with the real model's word vectors."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit.core.records.question import Question
from merit.judges.local.facts.claims import claims_of
from merit.judges.local.models.loading import Models

pytestmark = pytest.mark.model

FILLER = " ".join(f"Pallet {n} stands in aisle {n + 100} of the north warehouse." for n in range(30))


def claim(actual, reference):
    [only] = claims_of(Question("has_unsupported_facts", actual, reference), Models().vocabulary)
    return only


def test_a_synonym_finds_the_passage():
    found = claim("The physician treats kids.", f"{FILLER} A doctor sees children here. {FILLER}").found
    assert found.closest.text == "A doctor sees children here."


def test_evidence_is_gathered_from_passages_far_apart():
    reference = f"Ana founded the bakery. {FILLER} The bakery sells rye bread."
    evidence, _ = claim("Ana's bakery, which she founded, sells rye bread.", reference).first_pair
    assert evidence == "Ana founded the bakery. The bakery sells rye bread."


def test_a_quantity_is_put_in_the_spelling_of_its_evidence():
    assert claim("The salary is $80k.", "Her salary is $80,000.").first_pair[1] == "The salary is $80,000."


@pytest.mark.parametrize(
    ("reference", "verbatim"),
    [
        ("Prices rose. The fee\nis $5!", True),
        ("It is false that the fee is $5.", False),
        ("The fee is €5.", False),
        ("The fee is $5?", False),
    ],
)
def test_only_the_same_whole_sentence_is_verbatim(reference, verbatim):
    assert claim("The fee is $5.", reference).verbatim is verbatim


@pytest.mark.parametrize(
    ("actual", "reference", "swapped"),
    [
        ("Ben owes Ana money.", "Ana owes Ben money.", True),
        ("We sell tea, cake and jam.", "We sell jam, cake and tea.", False),
        ("On Monday Ana paid Ben.", "Ana paid Ben on Monday.", False),
    ],
)
def test_words_that_trade_roles_are_noticed(actual, reference, swapped):
    assert bool(claim(actual, reference).clues["swapped"]) is swapped


@given(st.text(max_size=60), st.text(max_size=200))
def test_any_two_texts_give_claims_with_offsets_and_finite_clues(actual, reference):
    for one in claims_of(Question("has_unsupported_facts", actual, reference), Models().vocabulary):
        assert 0 <= one.statement.start < one.statement.end <= len(actual)
        assert all(-1e-6 <= clue < 10 for clue in one.clues.values())
        assert all(isinstance(text, str) for text in (*one.first_pair, *one.second_pair))
