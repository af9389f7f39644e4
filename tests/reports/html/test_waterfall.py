from merit.reports.html.waterfall import waterfall
from tests.store.sample import REFUND, span


def test_spans_follow_their_parents_in_order_of_start():
    assert [(row["name"], row["depth"], row["start"], row["kind"]) for row in waterfall(REFUND.spans)] == [
        ("merit_answer", 0, 0, "step"),
        ("sut.bot", 1, 0.05, "sut"),
        ("search", 2, 0.1, "error"),
        ("openai.chat.completions.create", 2, 0.25, "llm"),
    ]


def test_a_lost_parent_or_a_bad_line_hides_no_other_span():
    lines = ["{", "[]", '{"name": "x"}', span("orphan", 5, 99, 1, 2)]
    assert [(row["name"], row["depth"], row["seconds"]) for row in waterfall(lines)] == [("orphan", 0, 1)]


def test_spans_may_nest_to_any_depth():
    lines = [span("step", number, number - 1, 0, 1) for number in range(1, 3001)]
    assert waterfall(lines)[-1]["depth"] == 2999
