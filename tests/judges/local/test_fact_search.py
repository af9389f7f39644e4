"""Finding evidence, with the real model's word vectors."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit.core.records.arguments import question_from
from merit.judges.local.facts.pairs import checks_of
from merit.judges.local.models.loading import Models
from merit.text.claims import claims_made

pytestmark = pytest.mark.model

FILLER = " ".join(f"Pallet {n} stands in aisle {n + 100} of the north warehouse." for n in range(30))


def checks(actual, reference, asked=None):
    question = question_from("has_unsupported_facts", actual, reference, question=asked)
    claims = claims_made(question)
    return checks_of(question, claims, Models()) if claims else []


def claim(actual, reference, asked=None):
    [only] = checks(actual, reference, asked)
    return only


def test_a_synonym_finds_the_passage():
    found = claim("The physician treats kids.", f"{FILLER} A doctor sees children here. {FILLER}").found
    assert found.closest.text == "A doctor sees children here."


def test_evidence_is_gathered_from_passages_far_apart():
    reference = f"Ana founded the bakery. {FILLER} The bakery sells rye bread."
    evidence, _ = claim("Ana's bakery, which she founded, sells rye bread.", reference).pair("narrow")
    assert evidence == "Ana founded the bakery. The bakery sells rye bread."


def test_a_quantity_is_put_in_the_spelling_of_its_evidence():
    assert (
        claim("The salary is $80k.", "Her salary is $80,000.").pair("narrow")[1] == "The salary is $80,000."
    )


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
    assert bool(claim(actual, reference).features["swapped"]) is swapped


def test_a_passage_in_other_words_is_in_the_wide_evidence():
    reference = f"Bins must be at the kerb by 6:30 am. {FILLER[:400]}"
    assert "kerb" in claim("Put your rubbish outside early in the morning.", reference).pair("wide")[0]


def test_the_order_repetition_and_overlap_of_chunks_change_no_pair():
    chunks = ["Refunds take 5 working days. Postage is free.", "Gifts are exchanged for credit. Tea is $3."]
    variants = (chunks, chunks[::-1], chunks * 30, [*chunks, "working days. Postage is free."])
    assert len({claim("Refunds take 50 working days.", one).pair("wide") for one in variants}) == 1


def test_two_chunks_never_run_into_one_sentence():
    found = claim("Delivery is free for members.", ["Delivery is free", "for members the gym is open"]).found
    assert [passage.text for passage in found.wide] == ["Delivery is free", "for members the gym is open"]


def test_what_users_say_of_themselves_is_evidence_and_what_they_say_of_the_shop_is_not():
    asked = "I bought my kettle in March. I heard that you give everyone a free toaster. Is that so?"
    evidence, _ = claim("You bought the kettle in March and get a free toaster.", "We sell tea.", asked).pair(
        "wide"
    )
    assert "You bought your kettle in March." in evidence
    assert "toaster" not in evidence


@pytest.mark.parametrize(
    ("actual", "feature"),
    [
        ("Delivery takes 5 days.", "lost_bound"),
        ("The small box costs $9.", "misplaced_number"),
        ("Delivery is tracked at [our site](https://track.example/now).", "new_link"),
    ],
)
def test_what_code_can_see_becomes_a_feature(actual, feature):
    reference = "Delivery takes 5 to 7 days. The small box costs $4. The large box costs $9."
    assert claim(actual, reference).features[feature]
    assert not claim("The small box costs $4, and delivery takes 5 to 7 days.", reference).features[feature]


@given(st.text(max_size=60), st.text(max_size=200), st.none() | st.text(max_size=40))
def test_any_texts_give_claims_with_offsets_and_finite_features(actual, reference, asked):
    for one in checks(actual, reference, asked):
        assert 0 <= one.claim.span[0] < one.claim.span[1] <= len(actual)
        assert all(-3 <= value < 10 for value in one.features.values())
        assert all(isinstance(text, str) for text in (*one.pair("narrow"), *one.pair("wide")))


@pytest.mark.parametrize(
    ("faulty", "sound", "feature"),
    [
        (
            "Lamps can go back within 14 days of ordering.",
            "Lamps can go back within 14 days.",
            "reattached_number",
        ),
        ("Repairs take 6 days.", "Repairs take 6 business days.", "other_days"),
        ("2 bulbs at $4 cost $9.", "2 bulbs at $4 cost $8.", "wrong_sum"),
        (
            "The shades weigh between 2 kg and 6 kg.",
            "The shades weigh between 2 kg and 8 kg.",
            "loose_number",
        ),
    ],
)
def test_the_words_around_a_number_belong_to_it(faulty, sound, feature):
    reference = [
        "Orders can be cancelled within 14 days of ordering.",
        "Lamps can go back within 14 days of arrival.",
        "Repairs take 6 working days. A bulb costs $4.",
        "The shades weigh 3.3 kg, 4.1 kg and 7.4 kg.",
    ]
    assert claim(faulty, reference, "I need 2 bulbs.").features[feature]
    assert not claim(sound, reference, "I need 2 bulbs.").features[feature]


def test_what_the_user_has_is_compared_with_the_limit_in_code():
    asked = "My suitcase weighs 26 kg. Is there a fee?"
    evidence, _ = claim("Your bag flies at no charge.", "Bags up to 23 kg fly at no charge.", asked).pair(
        "wide"
    )
    assert "26 kg is more than 23 kg." in evidence


@pytest.mark.parametrize("actual", ["You have two options.", "First, sign in to the shop."])
def test_a_figure_of_speech_is_no_loose_number(actual):
    assert not claim(actual, "Sign in to the shop, and choose a refund or a swap.").features["loose_number"]


def test_the_passage_with_a_claims_number_is_in_the_wide_evidence():
    near = " ".join(f"The blue kettle from range {letter} is sold with a lid." for letter in "ABCDEFGHIJKLMN")
    evidence, _ = claim("The blue kettle is sold with a lid for $47.", f"{near} {FILLER} Total: $47").pair(
        "wide"
    )
    assert "$47" in evidence
