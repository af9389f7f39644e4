import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit import Conversation, MeritError, ToolCall, called_tools, converse
from merit.core.runtime.transcripts import conversations_of

FIND, SEARCH = ToolCall("find", {"number": 7, "full": True}), ToolCall("search", {"words": "lamp"})
REFUND = ToolCall("refund", {"number": 7, "items": [{"sku": "A1"}, {"sku": "B2"}]})


@pytest.mark.parametrize(
    ("expected", "exact", "ordered", "any_order"),
    [
        (["find", "search", "refund"], True, True, True),
        ([ToolCall("find", {"number": 7}), SEARCH, ToolCall("refund")], True, True, True),
        (["find", "refund"], False, True, True),
        (["refund", "find"], False, False, True),
        (["find", "find"], False, False, False),
        ([ToolCall("find", {"number": "7"})], False, False, False),
        ([ToolCall("find", {"colour": None})], False, False, False),
        ([ToolCall("refund", {"items": [{"sku": "A1"}]})], False, False, False),
    ],
)
def test_each_order_allows_what_it_says(expected, exact, ordered, any_order):
    verdicts = [
        called_tools([FIND, SEARCH, REFUND], expected, order) for order in ("exact", "ordered", "any")
    ]
    assert verdicts == [exact, ordered, any_order]


def test_a_bare_name_does_not_use_up_the_call_that_another_needs():
    assert called_tools([SEARCH, ToolCall("search", {"words": "rug"})], ["search", SEARCH], order="any")


calls = st.builds(ToolCall, st.sampled_from("ab"), st.dictionaries(st.sampled_from("xy"), st.integers(0, 1)))


@given(st.lists(calls, max_size=5), st.lists(calls, min_size=1, max_size=4))
def test_the_verdicts_are_those_of_trying_every_pairing(real, expected):
    def all_fit(chosen):
        pairs = zip(expected, chosen, strict=True)
        return all(
            want.name == call.name and want.arguments.items() <= call.arguments.items()
            for want, call in pairs
        )

    assert called_tools(real, expected, "exact") == (len(real) == len(expected) and all_fit(real))
    assert called_tools(real, expected) == any(map(all_fit, itertools.combinations(real, len(expected))))
    assert called_tools(real, expected, "any") == any(
        map(all_fit, itertools.permutations(real, len(expected)))
    )


def test_a_failure_aligns_the_calls_and_names_the_argument_that_differs():
    expected = ["find", ToolCall("refund", {"items": [{"sku": "A1"}, {"sku": "C3"}], "why": "late"}), "mail"]
    lines = called_tools.evaluate([FIND, SEARCH, REFUND], expected).message.splitlines()
    assert [" ".join(line.split())[:33] for line in lines] == [
        "did not make these calls in this ",
        "expected called",
        "find find(number=7, full=True)",
        "- search(words='lamp')",
        "! refund(items=[{'sku': 'A1'}, {'",
        "`items[1].sku` is 'B2', not 'C3'",
        "`why` is missing; expected 'late'",
        "! mail -",
        "not called",
    ]
    assert len({line.index(word) for line, word in ((lines[1], "called"), (lines[3], "search"))}) == 1


@pytest.mark.parametrize("order", ["ordered", "any"])
def test_of_several_calls_of_a_tool_the_nearest_is_shown(order):
    real = [ToolCall("book", {"seat": seat, "day": day}) for seat, day in (("1A", 1), ("2B", 1), ("3C", 1))]
    message = called_tools.evaluate(real, [ToolCall("book", {"seat": "2B", "day": 2})], order).message
    assert "`day` is 1, not 2" in message
    assert "`seat`" not in message


def test_a_call_in_the_wrong_place_is_told_from_one_that_is_missing():
    assert "out of order" in called_tools.evaluate([REFUND, FIND], ["find", "refund"]).message


def test_a_long_table_shows_its_first_fault_and_text_stays_text():
    real = [SEARCH] * 500 + [ToolCall("find\x1b[2J", "\x1b]0;")] + [SEARCH] * 500
    message = called_tools.evaluate(real, ["search"] * 1000, "exact").message
    assert "not expected" in message
    assert "\x1b" not in message
    assert len(message.splitlines()) < 40


@pytest.mark.parametrize("order", ["ordered", "any"])
def test_expecting_nothing_is_an_error_where_anything_would_pass(order):
    with pytest.raises(ValueError, match='order="exact"'):
        called_tools([FIND], [], order)


async def test_no_tool_was_called_holds_only_where_the_calls_were_seen():
    log = Conversation.from_messages(
        [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hi"}]
    )
    assert called_tools(log.turns[0], [], "exact")
    assert not called_tools([FIND], [], "exact")
    unseen = await converse(str.upper, ["Hi"])
    with pytest.raises(MeritError, match="cannot tell"):
        called_tools(unseen.turns[0], [], "exact")
    assert "saw no model call" in called_tools.evaluate(unseen, ["find"]).message


@pytest.mark.parametrize(
    ("arguments", "error", "says"),
    [
        (([FIND], "find"), TypeError, "`expected` must be a list"),
        (([FIND], [{"name": "find"}]), TypeError, "holds dict"),
        ((None, ["find"]), TypeError, "`calls` must be a turn"),
        (([FIND], ["find"], "exactly"), ValueError, "did you mean `exact`"),
    ],
)
def test_bad_arguments_say_what_to_pass(arguments, error, says):
    with pytest.raises(error, match=says):
        called_tools(*arguments)


async def test_a_verdict_on_a_turn_is_kept_at_that_turn(running):
    conversation = await converse(lambda text: "Yes.", ["One", "Two", "Three"])
    called_tools(conversation.turns[1], ["find"])
    assert [turn.verdicts for turn in conversations_of(running)[0].turns] == [(), (0,), ()]
