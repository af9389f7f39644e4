"""Work grows in step with the text. It is counted in calls and characters, so load cannot sway it."""

import sys

import pytest

from merit.core.records.question import Question
from merit.text.quantities import respell
from merit.text.reading import read
from tests.judges.local.verdicts import local_verdict

UNITS = [
    *("It is. ", "a\n", "a, ", "sure, ", "- a\n", "1. a\n- b\n", "a: b\n", "A: hi you\n", "| a | b |\n"),
    *("# a\nb c.\n", '{"a": 1}\n', '{"a": x\n', "```\n", "<p>a</p>", "<a>b</a>", "5 min ", "Thanks,\n"),
]


def work(function, text):
    """Calls made, and a hundredth of the characters that string methods were called on."""
    total = 0

    def count(frame, event, called):
        nonlocal total
        owner = getattr(called, "__self__", None) if event == "c_call" else None
        copies = isinstance(owner, str) and called.__name__ in ("split", "replace", "lower", "strip")
        total += 1 + (len(owner) / 100 if copies else 0)

    sys.setprofile(count)
    try:
        function(text)
    finally:
        sys.setprofile(None)
    return total


def read_in_every_way(text):
    read(text)
    respell(text, text)
    local_verdict(Question("matches_writing_layout", text, f"{text}\n\n> end"))


@pytest.mark.parametrize("opening", ["", "Note: "])
@pytest.mark.parametrize("unit", UNITS)
def test_four_times_the_text_is_about_four_times_the_work(opening, unit):
    read_in_every_way(opening + unit * 3)
    small, large = (work(read_in_every_way, opening + unit * count) for count in (130, 520))
    assert large < 4.4 * small
