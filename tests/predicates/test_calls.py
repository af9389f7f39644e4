import asyncio
import inspect

import numpy
import pytest

import merit
from merit import (
    Case,
    JudgeError,
    Predicate,
    PredicateResult,
    ScriptedJudge,
    has_facts,
    has_topics,
    predicate,
)
from tests.predicates.released import PREDICATE_NAMES


@pytest.mark.parametrize("name", PREDICATE_NAMES)
def test_a_built_in_gives_a_real_bool_under_two_loops(name):
    check, judge = getattr(merit, name), ScriptedJudge(True, False)
    assert inspect.iscoroutinefunction(check)
    assert asyncio.run(check("It is red.", "It is blue.", True, judge=judge)) is True
    result = asyncio.run(check.evaluate(actual="It is red.", reference="It is blue.", judge=judge))
    assert (result.passed, result.judge) == (False, "scripted")
    assert [(asked.predicate, asked.strict) for asked in judge.questions] == [(name, True), (name, False)]


async def test_bad_arguments_are_refused_by_name():
    with pytest.raises(TypeError, match="`actual` must be text, not NoneType"):
        await has_facts(None, "A fact.")
    with pytest.raises(TypeError, match="`topics` must be text"):
        await has_topics("Text.")
    with pytest.raises(TypeError, match="not both"):
        await has_topics("Text.", "a", reference="b")
    with pytest.raises(ValueError, match="`topics` has no letter or digit"):
        await has_topics("Text.", topics=" , ")


async def test_a_judge_that_cannot_answer_never_gives_false():
    with pytest.raises(JudgeError, match="down"):
        await has_facts("It is red.", "It is red.", judge=ScriptedJudge(OSError("down")))


async def test_a_users_predicate_keeps_its_kind_and_gives_a_bool():
    @predicate
    def is_short(text, *, limit=5):
        return numpy.bool_(len(text) < limit)

    @predicate
    async def is_polite(text):
        return PredicateResult("please" in text, score=0.25)

    assert is_short("abc") is True
    assert not inspect.iscoroutinefunction(is_short)
    assert is_short.evaluate("abc", limit=2) == PredicateResult(False)
    assert await is_polite("now") is False
    assert (await is_polite.evaluate("now")).score == 0.25


def test_a_predicate_that_forgets_to_return_is_refused():
    with pytest.raises(TypeError, match="not NoneType"):
        predicate(lambda text: None)("text")


async def test_a_predicate_class_gives_its_result():
    class Mentions(Predicate):
        def __init__(self, word):
            self.word = word

        async def __call__(self, actual, case):
            return PredicateResult(self.word in actual, message=f"looked for {self.word}")

    assert await Mentions("tea")("coffee", Case()) == PredicateResult(False, message="looked for tea")
