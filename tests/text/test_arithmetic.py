import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit.text.quantities import find_quantities
from merit.text.quantities.arithmetic import derive


def operands(text):
    return [(text[one.start : one.end], one) for one in find_quantities(text)]


def follows(target, asked, source):
    [quantity] = find_quantities(target)
    return derive(quantity, operands(asked), operands(source), f"{asked} {source}") is not None


@pytest.mark.parametrize(
    ("right", "wrong", "asked", "source"),
    [
        ("$87", "$97", "3 seats?", "A seat is $29."),
        ("$64", "$60", "What is left of $80?", "Members get 20% off."),
        ("$348", "$358", "And for a year?", "It is $29 a month."),
        ("$278.40", "$288.40", "And for a year?", "It is $29 a month, less 20% if paid yearly."),
        ("$45", "$55", "With delivery?", "The lamp is $38. Delivery is $7."),
        ("$23", "$27", "I need 12 GB.", "The plan is $15 for 10 GB, then $4 for each more."),
        ("18 days", "17 days", "It came 12 days ago.", "Returns are open for 30 days."),
        ("2 April 2025", "4 April 2025", "It came on 3 March 2025.", "Returns are open for 30 days."),
        ("10:15 am", "10:45 am", "My flight is at 11 am.", "The desk closes 45 minutes before."),
        ("145 minutes", "155 minutes", "How long?", "It leaves at 09:42 and arrives at 12:07."),
    ],
)
def test_a_right_result_follows_and_a_wrong_one_does_not(right, wrong, asked, source):
    assert follows(right, asked, source)
    assert not follows(wrong, asked, source)


@given(st.integers(2, 40), st.integers(101, 99_999))
def test_any_count_at_any_price_follows_to_the_cent(count, cents):
    asked, source = f"I want {count} of them.", f"Each is ${cents / 100:.2f}."
    assert follows(f"${count * cents / 100:.2f}", asked, source)
    assert not follows(f"${(count * cents + 1) / 100:.2f}", asked, source)


def test_a_price_after_an_article_keeps_its_currency():
    assert [(one.kind, one.unit) for one in find_quantities("We add a €20 credit.")] == [("money", "EUR")]


@pytest.mark.parametrize(
    ("target", "source"),
    [
        ("$28", "Skis are $32 for under-18s. Groups of 10 or 18 may book."),
        ("24 hours", "A link lasts 1 hour at least, and 30 days at most."),
        ("three days", "Refunds take 21 days, and we work every week."),
        ("90 days", "A trial is 10 days. Pay by the month or the year, within 30 days."),
    ],
)
def test_a_result_in_the_wrong_unit_is_a_coincidence(target, source):
    assert not follows(target, "", source)


def test_the_parts_of_a_total_are_found_among_the_users_other_numbers():
    asked = "We are 2 adults, with kids of 4, 9, 11, 13 and 15 for 3 nights. Adults are $238, and kids $75."
    assert follows("$313", asked, "")


def test_pence_add_up_to_pounds_but_a_resolution_is_no_price():
    assert follows("£70", "I drove 1,000 miles too far.", "Each extra mile is 7p.")
    assert not find_quantities("It streams in 1080p.")


@pytest.mark.parametrize(
    ("claim", "source"),
    [("July 18 to 20", "18-20 July"), ("half past seven", "19:30"), ("quarter to nine", "8:45 am")],
)
def test_spoken_times_and_ranges_of_days_equal_written_ones(claim, source):
    pairs = list(zip(find_quantities(claim), find_quantities(source), strict=True))
    assert pairs
    assert all(mine.equals(theirs) for mine, theirs in pairs)
