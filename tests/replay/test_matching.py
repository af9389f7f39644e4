import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit.core.errors import UsageError
from merit.replay.difference import difference
from merit.replay.matching import Matcher, key_of


def chat(*contents, **more):
    return {"method": "POST", "path": "/v1", "body": {"messages": [{"content": c} for c in contents], **more}}


def same(one, other, *ignore):
    matcher = Matcher(ignore)
    return key_of(matcher.request(one)) == key_of(matcher.request(other))


def test_the_order_of_keys_and_the_spelling_of_numbers_do_not_matter():
    assert same(chat("a", top_p=1.0, n=2), chat("a", n=2, top_p=1))
    assert not same(chat("a", "b"), chat("b", "a"))
    assert not same(chat("a", stream=True), chat("a", stream=1))


@pytest.mark.parametrize(
    ("ignore", "one", "other"),
    [
        ("date", "2030-01-02", "2031-11-12T08:30:00.123+01:00"),
        ("dates", "Monday, May 3, 2030", "Friday, December 25th, 2031"),
        ("date", "3 Sept 2030", "24.12.2031"),
        ("time", "9:05 AM", "23:59:59"),
        ("UUIDs", "123e4567-e89b-12d3-a456-426614174000", "9f" * 16),
        (r"ticket \d+", "ticket 7", "ticket 1234"),
    ],
)
def test_an_ignored_pattern_is_ignored_and_nothing_else(ignore, one, other):
    assert same(chat(f"It is {one}."), chat(f"It is {other}."), ignore)
    assert not same(chat(f"It is {one}."), chat(f"It is {other}."))
    assert not same(chat(f"It is {one}."), chat(f"It was {other}."), ignore)


@given(st.text("0123456789-: <>ignored*", max_size=40))
def test_a_stored_request_is_already_canonical(text):
    matcher = Matcher(["date", "time", "no+"])
    assert matcher.canonical(matcher.canonical(text)) == matcher.canonical(text)


def test_only_the_place_of_a_tool_calls_id_counts():
    def turn(first, second, answered, data="1"):
        calls = [{"id": id, "name": "pay", "args": {"id": data, "call_id": data}} for id in (first, second)]
        return chat(calls, {"tool_call_id": answered})

    assert same(turn("a", "b", "b"), turn("x", "y", "y"))
    assert not same(turn("a", "b", "b"), turn("x", "y", "x"))
    assert not same(turn("a", "b", "b"), turn("a", "b", "b", data="2"))


def test_keys_of_different_lengths_match():
    assert same(chat("use sk-" + "aB3" * 10), chat("use sk-" + "Zy9" * 20))


@pytest.mark.parametrize("pattern", ["(", r"\d*"])
def test_a_pattern_that_cannot_serve_is_refused(pattern):
    with pytest.raises(UsageError, match="replay-ignore"):
        Matcher([pattern])


def test_the_difference_is_from_the_nearest_request_and_shows_only_what_changed():
    recorded = [chat("other thing"), chat("Be brief.\nBe kind.\nCite.", "Hello", n=1)]
    assert difference(chat("Be brief.\nBe kind. \nCite.", "Hello", n=1, seed=4), recorded).splitlines() == [
        r'- messages[0].content: "Be kind.\n"',
        r'+ messages[0].content: "Be kind. \n"',
        "+ seed: 4",
    ]


def test_a_change_deep_in_a_long_line_is_shown_in_a_window():
    old, new = difference(
        chat("a" * 9999 + "new" + "z" * 9999), [chat("a" * 9999 + "old" + "z" * 9999)]
    ).split("\n")
    assert "aoldz" in old
    assert "anewz" in new
    assert len(new) < 200
