from dataclasses import replace

from merit.core.records.runs import Status
from merit.reports.causes import Cause, cause
from tests.reports.samples import RUBRIC, caught, failed_on, unsupported
from tests.store.sample import result

OLD, NEW = unsupported("An old slip."), unsupported("A new slip.")


def missing(*sources, verdicts=(OLD, NEW)):
    failures = tuple(caught(index, kind="measured", source=source) for index, source in enumerate(sources))
    return result("a", failures=failures, verdicts=verdicts)


def test_a_failure_comes_before_a_miss():
    test = result("a", Status.FAILED, failures=(caught(0, kind="measured"), caught(1)), verdicts=(OLD, NEW))
    assert cause(test) == Cause("A new slip.", "unsupported", "has_unsupported_facts")


def test_an_assert_that_held_in_the_base_run_comes_first_although_the_old_answer_was_reworded():
    base = missing("first", verdicts=(unsupported("Other words."),))
    assert cause(missing("first", "second")).text == "An old slip."
    assert cause(missing("first", "second"), base).text == "A new slip."


def test_within_one_assert_a_new_sentence_comes_first():
    assert cause(missing("in a loop", "in a loop"), missing("in a loop")).text == "A new slip."


def test_a_bare_bool_gives_way_to_the_verdicts_reason_or_the_source():
    test = failed_on("a", RUBRIC)
    assert cause(test).text == "helpful: It names no next step."
    assert cause(replace(test, failures=(caught(source="assert ok"),))).text == "assert ok"
    assert cause(result("a")) is None
