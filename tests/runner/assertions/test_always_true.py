import re

import pytest

PRELUDE = """
import asyncio, io, itertools, pytest, types
from concurrent.futures import ThreadPoolExecutor
from merit import JudgeError, ScriptedJudge, has_facts, require
def ask(answer=False): return has_facts("It rains.", "It snows.", judge=ScriptedJudge(answer))
async def ask_twice(): return [await ask(), await ask(True)]
"""
REFUSED = {
    "variable": "found = await asyncio.gather(ask(), ask(True)); assert found",
    "helper": "found = await ask_twice(); assert found",
    "attribute": "box = types.SimpleNamespace(); box.found = await ask_twice(); assert box.found",
    "appended": "found = []; found.append(await ask()); assert found",
    "direct": "assert [await has_facts('a b', 'c d', judge=ScriptedJudge(False)) for _ in 'ab']",
    "required": "require(await ask_twice())",
    "with_message": "pair = await ask(), 'why'; assert pair",
    "by_name": "found = {'facts': await ask()}; assert found",
    "values": "found = {'facts': await ask()}; assert found.values()",
    "results": "found = [await has_facts.evaluate('a b', 'c d', judge=ScriptedJudge(False))]; assert found",
    "nested": "assert all([await ask_twice(), await ask_twice()])",
    "generator": "found = (n > 5 for n in [1]); assert found",
    "lazy": "assert map(bool, [0])",
    "chained": "require(itertools.chain([False]))",
    "future": "assert ThreadPoolExecutor().submit(bool)",
    "task": "assert asyncio.create_task(asyncio.sleep(0))",
    "judge_down": "assert all(await asyncio.gather(ask(JudgeError('down')), return_exceptions=True))",
    "bad_input": "assert all(await asyncio.gather(has_facts('a', ''), return_exceptions=True))",
}
SOUND = {
    "data": "await ask(); items = sorted('ab'); assert items",
    "flags": "flags = list(map(bool, [0, 1])); assert flags",
    "flags_beside_an_assert": "assert await has_facts('a', 'a', judge=ScriptedJudge(True)); "
    "flags = list([True]); assert flags",
    "literal": "ok = await ask(True)\n    flags = [True]\n    assert flags",
    "none_failed": "failed = [ok for ok in [await ask(True)] if not ok]; assert not failed",
    "guard": "found = [await ask(True)]; assert found and all(found)",
    "file": "assert io.StringIO()",
    "caught": "error = ValueError(); assert error",
}


def test_an_operand_of_and_is_refused_too(project):
    outcome = project.test(f"{PRELUDE}async def merit_it():\n found = await ask_twice()\n assert found and 1")
    assert "a list of verdicts is true whatever they are" in outcome.out


def suite(prefix, mark=""):
    bodies = {name: body.replace("; ", "\n    ") for name, body in (REFUSED | SOUND).items()}
    tests = (f"{mark}async def {prefix}_{name}():\n    {body}\n" for name, body in bodies.items())
    return PRELUDE + "".join(tests)


def test_what_is_always_true_is_an_error_and_data_is_not(project):
    _, statuses = project.statuses(suite("merit"))
    expected = dict.fromkeys(REFUSED, "ERROR") | dict.fromkeys(SOUND, "PASSED")
    assert statuses == {f"merit_{name}": status for name, status in expected.items()}


@pytest.mark.parametrize("mode", ["rewrite", "plain"])
def test_the_same_holds_under_pytest(project, mode):
    project.write("test_it.py", suite("test", "@pytest.mark.asyncio\n"))
    out = project.python("-m", "pytest", "-v", f"--assert={mode}").out
    statuses = dict(re.findall(r"::test_(\w+) ([A-Z]+)", out))
    assert statuses == dict.fromkeys(REFUSED, "FAILED") | dict.fromkeys(SOUND, "PASSED")


def test_pytest_still_explains_an_ordinary_failure(project):
    project.write("test_it.py", "import merit\nclass TestIt:\n def test_it(self): assert all([len('a') > 1])")
    assert "where False = all([False])" in project.python("-m", "pytest").out
