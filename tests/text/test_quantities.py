import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from merit.text.quantities import find_quantities, respell


def one(text):
    (quantity,) = find_quantities(text)
    return quantity


@pytest.mark.parametrize(
    "spellings",
    [
        ("80k", "80,000", "eighty thousand", "0.08 million"),
        ("$1.5M", "1.5 million dollars", "USD 1,500,000.00"),
        ("50 cents", "$0.50"),
        ("half an hour", "30 min", "thirty minutes", "0.5 h", "a half-hour"),
        ("an hour and a half", "1 hour 30 minutes", "1h30m", "90 mins", "1½ hours"),
        ("two weeks", "14-day", "14 days"),
        ("14:00", "2 p.m.", "2pm", "2:00 PM"),
        ("noon", "12 pm"),
        ("9:0", "9 a.m.", "09:00"),
        ("2025-03-24", "March 24, 2025", "24th of March 2025", "24/03/2025", "03/24/2025", "Mar. 24 , 2025"),
        ("12%", "twelve per cent"),
        ("1.5 km", "1,500 metres"),
        ("2 TB", "2000 GB"),
        ("25 °C", "77°F"),
        ("third", "3rd"),
        ("a hundred and five", "105"),
    ],
)
def test_spellings_of_one_quantity_are_equal(spellings):
    assert all(one(spellings[0]).equals(one(other)) for other in spellings[1:])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("$5", "€5"),
        ("5 days", "5 weeks"),
        ("2 a.m.", "14:00"),
        ("-5 °C", "5 °C"),
        ("$25", "$25.40"),
        ("1 hour", "62 minutes"),
        ("$4.2M", "$4,300,000"),
        ("March 4", "March 5"),
        ("4 March 2025", "March 2025"),
        ("4 March 2025", "03/04/2025"),
        ("over 50", "43"),
        ("no more than 10", "12"),
        ("about 3,200", "4,000"),
        ("the 5th", "2025-03-04"),
        ("6", "17:00"),
    ],
)
def test_a_different_quantity_does_not_follow(first, second):
    assert not one(first).equals(one(second))
    assert not one(first).follows_from(one(second))


@pytest.mark.parametrize(
    ("claimed", "source"),
    [
        ("$4.2M", "$4,213,000"),
        ("about 3,200", "3,187"),
        ("over 50", "57"),
        ("100+", "140"),
        ("10 miles", "16 km"),
        ("March 2025", "2025-03-04"),
        ("2025", "2025-03-04"),
        ("£420", "420"),
        ("80%", "0.8"),
        ("the 4th", "2025-03-04"),
        ("5", "17:00"),
    ],
)
def test_a_rounded_or_looser_quantity_follows(claimed, source):
    assert one(claimed).follows_from(one(source))


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("5-7 business days", ("5 days", "7 days")),
        ("$5-10 million", ("$5M", "$10M")),
        ("between 3 and 4 km", ("3 km", "4 km")),
        ("9-5 pm", ("09:00", "17:00")),
    ],
)
def test_both_ends_of_a_range_share_its_unit(text, ends):
    assert all(found.equals(one(end)) for found, end in zip(find_quantities(text), ends, strict=True))


@pytest.mark.parametrize(
    "text", ["form HR-7", "v3.8.0", "203.0.113.50", "no one came", "one of them", "twice a day"]
)
def test_names_pronouns_and_rates_are_not_quantities(text):
    assert find_quantities(text) == []


def test_may_after_a_number_is_a_verb():
    assert one("up to 5 may apply").kind == "number"


def test_respelling_changes_only_equal_quantities():
    evidence = "Allow 30 min. It costs $80,000, ends at 14:00, and ships in 5-7 days."
    claim = "It takes half an hour, costs $90k, ships in five to seven days and ends at 2 p.m."
    assert (
        respell(claim, evidence)
        == "It takes 30 min, costs $90k, ships in five to seven days and ends at 14:00."
    )


@given(st.integers(0, 10**12))
def test_any_whole_number_is_read_with_or_without_commas(number):
    assert one(f"We sold {number:,} of them.").value == one(str(number)).value == number


@given(st.datetimes(datetime.datetime(1900, 1, 1), datetime.datetime(2099, 1, 1)))
def test_any_date_and_time_is_read_in_both_usual_forms(moment):
    day, time = find_quantities(f"{moment:%Y-%m-%d %H:%M}")
    worded_day, worded_time = find_quantities(f"{moment:%B %d, %Y at %I:%M %p}")
    assert day.parts == worded_day.parts == (moment.year, moment.month, moment.day)
    assert time.value == worded_time.value == 60 * moment.hour + moment.minute


PIECES = [
    *"0159 ,.:-/$€%½kmMhſıİK٣",
    " to ",
    "one",
    " hundred",
    "a ",
    "half ",
    "May",
    "ſep",
    " pm",
    "fırst",
    " mın",
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from([*PIECES, "9" * 400]), max_size=14).map("".join))
def test_quantities_lie_in_order_inside_any_text(text):
    position = 0
    for quantity in find_quantities(text):
        assert position <= quantity.start < quantity.end <= len(text)
        assert quantity.follows_from(quantity)
        position = quantity.end
    assert respell(text, text) == text


def test_an_evening_hour_is_not_respelled_as_the_morning_one():
    assert respell("Open 11 a.m. to 11 p.m. daily", "From 11:00 to 23:00.") == "Open 11:00 to 23:00 daily"


def test_a_day_without_its_year_is_respelled_as_the_dated_one():
    assert respell("It ships on 4 March or 5 March.", "Shipping: 2025-03-04") == (
        "It ships on 2025-03-04 or 5 March."
    )
