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
