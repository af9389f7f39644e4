from dataclasses import replace

import click

from merit.core.records.conversation import ConversationRecord, TurnRecord
from merit.core.records.question import Chunk
from merit.core.records.runs import Estimate, Failure, MetricResult, Status
from merit.core.records.verdicts import Evidence, PredicateResult, Verdict
from merit.reports.summary import summary_lines
from tests.reports.samples import (
    BOOKING,
    CHAT,
    FROM_CHUNKS,
    RUBRIC,
    caught,
    failed_on,
    unsupported,
    with_unchecked,
)
from tests.store.sample import HOSTILE, result, run_of


def summary(*results, verbosity=0, **fields):
    return click.unstyle("\n".join(summary_lines(run_of(*results, **fields), verbosity)))


def test_a_verdict_shows_its_question_and_quotes_the_chunk_that_it_names():
    text = summary(failed_on("a", FROM_CHUNKS))
    assert 'question: "What does a service cost?"' in text
    assert "closest in reference['prices']: \"A service costs £55.\"" in text


def test_a_rule_from_a_list_is_named_by_its_index():
    broken = Evidence("Be brief.", "broken", 0.1, True, "reference", reference_span=(0, 9), chunk=0)
    verdict = Verdict("follows_policy", PredicateResult(False, evidence=[broken]), "Well...")
    assert 'broken: "Be brief." (policy[0])' in summary(
        failed_on("a", replace(verdict, chunks=(Chunk(0, "Be brief."),)))
    )


def test_a_rubric_shows_its_text_score_and_reasons():
    text = summary(failed_on("a", RUBRIC))
    assert "helpful is False (score 0.25, confidence 0.80, judge openai:small)" in text
    assert 'rubric: "Rate from 1 to 5 how much the answer helps."' in text
    assert "It names no next step." in text
    assert "reference" not in text


def test_a_failure_shows_the_inputs_that_nothing_else_does():
    inputs = {"question": "What does a service cost?", "plan": "gold", "shop": "Leeds"}
    text = summary(failed_on("a[plan=gold]", FROM_CHUNKS, inputs=inputs))
    assert [line for line in text.splitlines() if "input" in line] == ["  input shop: Leeds"]


def test_each_unchecked_rule_is_listed_once_with_its_number_of_tests():
    tests = with_unchecked("a", "Be wise."), with_unchecked("b", "Log it.", "Be wise.")
    for verbosity in (-1, 0):
        listed = summary(*tests, verbosity=verbosity).partition("Unchecked rules")[2].splitlines()[1:3]
        assert listed == ['  2 tests: "Be wise."', '  1 test: "Log it."']


def test_verdicts_from_labels_are_counted_and_notices_are_given_once():
    judged = unsupported("Yes.", "")
    labelled = replace(judged, result=PredicateResult(False, judge="label"))
    text = summary(result("a", verdicts=(judged, labelled, judged)), notices=("1 label matches nothing",) * 2)
    assert "1 of 3 verdicts came from a label" in text
    assert text.count("note: 1 label matches nothing") == 1
    assert "label" not in summary(result("a", verdicts=(judged,)))


def test_a_warning_of_passing_tests_is_shown_once():
    warning = "bot.py:3: DeprecationWarning: old model"
    text = summary(*(result(name, warnings=(warning,)) for name in "abc"))
    assert text.count(warning) == 1
    assert "in merit_shop.py::a and 2 more tests" in text


def test_the_last_line_names_each_gate_that_was_not_judged():
    gated = MetricResult("k", "accuracy", Estimate(1, 1.0), partial=True, gated=True)
    metrics = (gated, replace(gated, key="k2"), replace(gated, key="k3", name="speed", gated=False))
    assert (
        summary(result("a"), metrics=metrics).splitlines()[-1] == "1 passed, gate accuracy not judged in 0.0s"
    )


def test_a_failed_conversation_is_a_transcript_with_the_turn_at_fault_marked():
    assert summary(CHAT).partition("  conversation: ")[2].splitlines()[:11] == [
        "hit max_turns (3) before the user was done",
        "    goal: Get the brakes mended",
        "    1 user:      My brakes squeak.",
        "      assistant: Shall I book a repair?",
        "  > 2 user:      Yes, on Friday.",
        '  >   tool:      book({"day": "Friday"}) -> slot 14',
        "  >   tool:      email({}) -> error: no address",
        "  >   assistant: It is booked. You will get a free helmet.",
        '  >   at fault:  has_unsupported_facts is True, unsupported: "You will get a free helmet."',
        "    3 user:      Thanks.",
        "      assistant: See you then.",
    ]


def test_a_long_conversation_keeps_the_turns_around_the_fault():
    turns = [TurnRecord(f"ask {number}.", f"reply {number}.") for number in range(1, 201)]
    turns[99] = replace(turns[99], verdicts=(1,))
    test = replace(CHAT, conversations=(ConversationRecord(tuple(turns), "user"),))
    text = summary(test)
    assert [n for n in range(1, 201) if f"ask {n}." in text] == [1, 99, 100, 199, 200]
    assert "> 100 user:" in text
    assert "... 97 turns left out" in text
    assert summary(test, verbosity=1).count("user:") == 200


def test_of_many_conversations_those_at_fault_are_shown_and_max_turns_is_never_lost():
    sound = ConversationRecord((TurnRecord("Hi.", "Hello."),), "user")
    conversations = (sound, *[replace(sound, ended_by="max_turns")] * 4, BOOKING)
    text = summary(replace(CHAT, conversations=conversations))
    assert [line.split()[1] for line in text.splitlines() if line.startswith("  conversation")] == [
        "6",
        "2",
        "3",
    ]
    assert "and 3 more conversations, of which 2 hit max_turns" in text


def test_the_turn_in_which_the_system_raised_is_at_fault():
    cut_short = ConversationRecord((TurnRecord("Hi.", "Hello."), TurnRecord("Pay now.")))
    error = Failure("error", "KeyError: 'card'")
    text = summary(result("a", Status.ERROR, failures=(error,), conversations=(cut_short,)))
    assert "cut short after 2 turns" in text
    assert "  > 2 user:      Pay now.\n  >   assistant: (no reply)" in text


def test_no_new_text_acts_on_the_terminal():
    chat = ConversationRecord((TurnRecord(HOSTILE, HOSTILE, verdicts=(0,)),), goal=HOSTILE)
    verdict = replace(unsupported(HOSTILE, question=HOSTILE), rubric=HOSTILE)
    test = result("a", Status.FAILED, failures=(caught(0),), verdicts=(verdict,), conversations=(chat,))
    test = replace(test, inputs={HOSTILE: HOSTILE + "!"}, warnings=(HOSTILE,))
    lines = summary_lines(run_of(test, with_unchecked("b", HOSTILE), notices=(HOSTILE,)))
    assert "\x1b[2J" not in "".join(lines)
