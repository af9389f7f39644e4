import json
import re

import pytest

SUITE = """
    import pytest, merit
    from merit import Case, Evidence, PredicateResult, ScriptedJudge, has_facts
    pytestmark = pytest.mark.{mark}
    @pytest.fixture(scope="module")
    def anyio_backend(): return "asyncio"
    @{fixture}(scope="module")
    async def shared(): yield
    @merit.sut
    async def bot(question): return "The sky is green."
    MISSING = Evidence("It is blue.", "missing", 0.1, True, "reference", (0, 17), (0, 11))

    @pytest.mark.parametrize("case", [Case(id="first"), Case(id="second", tags=["x"])])
    async def test_traced(case, shared, trace_context):
        await bot(case.id)
        assert [span.name for span in trace_context.get_child_spans()] == ["sut.bot"]
    async def test_evidence(shared):
        judge = ScriptedJudge(PredicateResult(False, evidence=[MISSING]))
        grounded = await has_facts(await bot("sky?"), "It is blue.", judge=judge)
        assert grounded
    async def test_forgets_await(shared): assert has_facts("a", "b")
    async def test_skips(): merit.skip("not today")
    def test_requires(): merit.require(False, "needed")
"""


def run_pytest(project, *args):
    return project.python("-m", "pytest", "-q", "-p", "no:cacheprovider", *args)


@pytest.mark.parametrize(
    ("mark", "fixture", "args"),
    [
        ("asyncio", "__import__('pytest_asyncio').fixture", ["-p", "no:anyio"]),
        ("anyio", "pytest.fixture", ["-p", "no:asyncio"]),
        ("anyio", "pytest.fixture", ["-p", "no:asyncio", "-n", "2"]),
    ],
    ids=["pytest-asyncio", "anyio", "xdist"],
)
def test_evidence_traces_and_the_store_work_under_each_plugin(project, mark, fixture, args):
    project.write("test_it.py", SUITE.format(mark=mark, fixture=fixture))
    outcome = run_pytest(project, "--merit-store", "--merit-trace", *args)
    assert re.search(r"^3 failed, 2 passed, 1 skipped(, \d+ warnings?)? in", outcome.out, re.MULTILINE)
    assert 'missing: "It is blue."' in outcome.out
    assert 'closest in actual: "The sky is green."' in outcome.out
    assert "`has_facts` was called but never awaited" in outcome.out
    shown = project.merit("show", "-v")
    assert shown.totals == "2 passed, 2 failed, 1 error, 1 skipped"
    assert 'missing: "It is blue."' in shown.out
    spans = [json.loads(line)["name"] for line in project.read(".merit/traces.jsonl").splitlines()]
    assert (spans.count("sut.bot"), spans.count("test_traced")) == (3, 2)


@pytest.mark.parametrize(
    "source",
    [
        "from merit import has_facts\ndef test_it(): assert has_facts('a', 'b')",
        "import merit\ndef check(): return merit.has_facts('a', 'b')\ndef test_it(): assert check()",
        "def test_it():\n from merit import has_facts\n assert has_facts('a', 'b')",
    ],
)
def test_it_needs_no_flag_however_merit_is_imported(project, source):
    project.write("test_it.py", source)
    outcome = run_pytest(project)
    assert (outcome.code, "never awaited" in outcome.out) == (1, True)
    assert not (project.root / ".merit").exists()


def test_a_project_that_does_not_use_merit_loads_and_writes_nothing(project):
    project.write(
        "test_it.py",
        """
        import sys
        def test_it():
            loaded = {name for name in sys.modules if name.startswith("merit.")}
            core = {"merit.core", "merit.core.lazy_imports", "merit.core.version"}
            assert loaded == {*core, "merit.pytest_plugin"}
        """,
    )
    assert run_pytest(project).code == 0
    assert {path.name for path in project.root.iterdir()} <= {"test_it.py", "__pycache__"}


def test_verdicts_replay_and_a_change_fails_even_if_it_is_caught(project):
    source = """
        import asyncio, merit
        def test_it():
            try: asyncio.run(merit.has_facts("It is {}.", "It is red.", judge=merit.ScriptedJudge({})))
            except merit.JudgeError: assert {}
    """
    project.write("test_it.py", source.format("red", True, False))
    assert run_pytest(project, "--merit-record").code == 0
    project.write("test_it.py", source.format("red", "", False))
    assert run_pytest(project, "--merit-replay").code == 0
    project.write("test_it.py", source.format("blue", "", True))
    outcome = run_pytest(project, "--merit-replay")
    assert (outcome.code, "It is blue." in outcome.out) == (1, True)


def test_a_case_gives_its_id_to_its_test(project):
    project.write("test_it.py", SUITE.format(mark="skip", fixture="pytest.fixture"))
    assert "test_traced[second]" in run_pytest(project, "--collect-only").out


def test_a_wrong_judge_is_a_usage_error(project):
    outcome = run_pytest(project, "--merit-judge", "gpt")
    assert (outcome.code, "gpt" in outcome.err) == (pytest.ExitCode.USAGE_ERROR, True)


def test_nothing_of_merits_is_ignored_in_silence(project):
    project.write(
        "test_it.py",
        """
        import unittest, merit, pytest
        @pytest.mark.xfail
        def test_judge_is_down(): raise merit.JudgeError("down")
        class TestAsync(unittest.IsolatedAsyncioTestCase):
            async def test_forgets_await(self): self.assertTrue(merit.has_facts("a", "b"))
        @merit.repeat(3)
        def test_repeated(): ...
        """,
    )
    assert "2 failed, 1 error" in run_pytest(project).out


def test_variants_are_refused_before_their_parameter_is_taken_for_a_fixture(project):
    project.write(
        "test_it.py",
        """
        import merit
        @merit.variants("model", ["a", "b"])
        def test_it(model): ...
        @merit.repeat(3)
        class TestRepeated:
            def test_it(self): ...
        """,
    )
    outcome = run_pytest(project)
    assert "2 errors" in outcome.out
    assert "only `merit test` reads Merit's decorators" in outcome.out
    assert "not found" not in outcome.out


def test_on_an_older_pytest_it_stays_out_of_the_way(project):
    project.write("conftest.py", "import pytest\npytest.version_tuple = (7, 3, 2)")
    project.write("test_it.py", "import merit\ndef test_it(): assert iter([])")
    outcome = run_pytest(project)
    assert (outcome.code, "needs pytest 7.4" in outcome.err) == (0, True)
    assert run_pytest(project, "--merit-replay").code == pytest.ExitCode.USAGE_ERROR
