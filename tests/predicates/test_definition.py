"""A predicate that is one module and one prompt works everywhere, with no other edit."""

import json

import pytest

from tests.judges.fixtures import vendor as vendor
from tests.judges.vendor import Said
from tests.server.serving import serving

MODULE = """
import re
from pathlib import Path

from merit.core.definitions import Definition, define
from merit.core.records.arguments import question_from
from merit.core.records.findings import Findings, Item
from merit.predicates.asking import ask
from merit.predicates.empty import false_if_actual_is_empty
from merit.predicates.recorded import AsyncPredicate


def words(question):
    return [Item(word[0], "actual", word.span()) for word in re.finditer(r"\\w+", question.actual)]


def score(question, items, models):
    calm = [item.finding("calm", 1) for item in items if not item.text.isupper()]
    return Findings(calm + [item.finding("loud", 0) for item in items if item.text.isupper()])


define(
    Definition(
        name="shouts",
        asks="Does the answer shout?",
        second_argument=None,
        negated=True,
        if_empty=false_if_actual_is_empty,
        noun="word",
        items=words,
        local=score,
        prompt=Path(__file__).with_suffix(".toml"),
    )
)


@AsyncPredicate
async def shouts(actual, *, judge=None):
    return await ask(question_from("shouts", actual), judge)
"""
PROMPT = """
quoted = "actual"
task = "Each item is a word. Is it shouted?"
lenient = ""
strict = ""
in_order = { calm = "it is not" }
at_fault = { loud = "it is" }
"""
SUITE = """
from merit.predicates.builtin.shouts import shouts

async def merit_calm():
    assert not await shouts("Please WAIT here")
"""


@pytest.fixture
def env(project):
    """Puts the two files on the path of the package of built-in predicates, for every process."""
    project.write("added/shouts.py", MODULE)
    project.write("added/shouts.toml", PROMPT)
    added = str(project.root / "added")
    project.write(
        "site/sitecustomize.py", f"import merit.predicates.builtin as p; p.__path__.append({added!r})"
    )
    return {"PYTHONPATH": str(project.root / "site")}


def assert_points_at_the_word(outcome):
    assert outcome.totals == "1 failed", outcome.text
    assert 'loud: "WAIT"' in outcome.out


def test_the_local_judge_and_replay(project, env):
    assert_points_at_the_word(project.test(SUITE, "--record", env=env))
    assert_points_at_the_word(project.test(SUITE, "--replay", "--judge", "openai:absent", env=env))


def test_an_llm_judge_and_the_cache(project, env, vendor):
    vendor.default = lambda seen: Said(seen.answer(str.isupper))
    cache = {"MERIT_NO_CACHE": "false", "MERIT_CACHE_DIR": str(project.root / "cache")}
    env = {**env, **cache, "MERIT_JUDGE_BASE_URL": f"{vendor.url}/v1"}
    for _ in range(2):
        assert_points_at_the_word(project.test(SUITE, "--judge", "openai:mock", env=env))
    [seen] = vendor.seen
    assert "Is it shouted?" in seen.system


def test_the_server(project, env):
    with serving(project, env=env) as server:
        assert_points_at_the_word(project.test(SUITE, "--judge", server.url, env=env))


def test_judge_eval(project, env):
    rows = [{"predicate": "shouts", "actual": text, "expected": text.isupper()} for text in ("HEY", "hey")]
    project.write("rows.jsonl", "\n".join(map(json.dumps, rows)))
    assert "2 of 2 rows right" in project.merit("judge", "eval", "rows.jsonl", env=env).out
