import json

import pytest


def results_of(project, source, *args):
    outcome = project.test(source, "--json", "run.json", *args)
    return outcome, json.loads(project.read("run.json"))["results"]


def test_asserts_are_soft_and_show_their_values(project):
    outcome = project.test("""
        def merit_it():
            words = ["a", "b"]
            assert len(words) == 3, f"got {words}"
            assert 1 < len(words) < 2 or "c" in words
            assert "one\\ntwo\\n" * 9 == "one\\ntwo\\n" * 8 + "one\\n2\\n"
            print("went on")
    """)
    assert (outcome.code, outcome.totals) == (1, "1 failed")
    for shown in (
        "merit_it.py::merit_it",
        "merit_it.py:3",
        "got ['a', 'b']",
        "assert 2 == 3",
        "where len(words) = 2",
        "assert (1 < 2 < 2) or ('c' in ['a', 'b'])",
        "-two\n      +2",
        "went on",
    ):
        assert shown in outcome.out


def test_rewriting_keeps_the_meaning_of_an_assert(project):
    outcome = project.test("""
        import asyncio
        class Base:
            def value(self): return 1
        class MeritIt(Base):
            assert True
            async def merit_it(self):
                calls = []
                assert calls.append(1) is None or calls.append(2), calls.append(3)
                assert (size := len(calls)) == 1 and size == super().value()
                assert max(*calls, 5, **{}) == await asyncio.sleep(0, 5)
                assert [x for x in calls if x][0:1] == [1] and (lambda: -size)() == -1
                assert f"{size!r:>2}" == " 1" and not any(x > size for x in calls)
                assert calls == [1]
                assert (task := asyncio.current_task()) and not task.done()
    """)
    assert outcome.totals == "1 passed", outcome.text


@pytest.mark.parametrize(
    ("body", "status", "shown"),
    [
        ("assert 1 == 2; raise KeyError('later')", "failed", ["assert 1 == 2", "KeyError: 'later'"]),
        ("assert 1 == 2, {}['gone']", "failed", ["assert 1 == 2", "KeyError: 'gone'"]),
        ("assert 1 == 2; merit.skip('no')", "failed", ["assert 1 == 2"]),
        ("assert 1 == 2; merit.xfail('no')", "failed", ["assert 1 == 2"]),
        ("helper(4); [][0]", "failed", ["assert 4 == 5", "line 6"]),
        ("merit.require(0, 'needed'); [][0]", "failed", ["needed"]),
        ("merit.fail('because')", "failed", ["because"]),
        ("assert Loud() is None", "failed", ["repr() of a Loud raised"]),
        ("merit.xfail('known')", "xfailed", ["known"]),
        ("import unittest; raise unittest.SkipTest('foreign')", "skipped", ["foreign"]),
        ("raise KeyError('k')", "error", ["KeyError: 'k'"]),
        ("sys.exit(0)", "error", ["exit code 0"]),
        ("os._exit(0)", "error", ["exit code 0"]),
        ("raise asyncio.CancelledError", "error", ["CancelledError"]),
        ("yield", "error", ["cannot yield"]),
        ("return 1 == 2", "error", ["returned False"]),
        ("assert asyncio.sleep(0)", "error", ["`sleep` was called but never awaited"]),
        ("assert asyncio.sleep(0) and True", "error", ["`sleep` was called but never awaited"]),
        ("merit_async(); pass", "error", ["`merit_async` was called but never awaited"]),
        ("assert merit.has_facts", "error", ["always true until it is called"]),
        ("assert all([True, merit.JudgeError('down')])", "error", ["JudgeError: down"]),
        ("assert [merit.predicate(lambda: False)()]", "error", ["a list of verdicts"]),
        ("t = threading.Thread(target=helper, args=[4]); t.start(); t.join()", "error", ["in the thread"]),
    ],
)
def test_how_a_test_ends(project, body, status, shown):
    outcome, results = results_of(
        project,
        f"""
        import asyncio, os, sys, threading, merit
        def helper(value):
            assert value == 5
        class Loud: __repr__ = None
        def merit_sync():
            {body}
        async def merit_async():
            {body}
        def merit_later(): ...
        """,
    )
    assert [result["status"] for result in results] == [status, status, "passed"]
    assert outcome.code == (status in ("failed", "error"))
    assert all(text in outcome.out for text in shown), outcome.out
    assert "IndexError" not in outcome.out


def test_an_assert_under_a_catcher_raises_as_usual(project):
    outcome = project.test("""
        import contextlib, pytest
        def merit_it():
            with pytest.raises(AssertionError, match="why"):
                assert False, "why"
            with contextlib.suppress(KeyError, AssertionError):
                assert False
            try:
                assert False
            except (ValueError, Exception):
                pass
        def merit_other_handlers_leave_it_soft():
            try:
                assert False
                print("went on")
            except KeyError:
                pass
        def merit_did_not_raise():
            with pytest.raises(KeyError): ...
    """)
    assert outcome.totals == "1 passed, 2 failed"
    assert "went on" in outcome.out


def test_fail_fast_stops_a_test_at_its_first_failed_assert(project):
    _, (result,) = results_of(project, "def merit_it():\n assert 0\n assert None", "--fail-fast")
    assert len(result["failures"]) == 1


def test_optimised_python_does_not_drop_the_asserts_of_helpers(project):
    project.write("helper.py", "def check(): assert False")
    outcome = project.test("import helper\ndef merit_it(): helper.check()", env={"PYTHONOPTIMIZE": "1"})
    assert outcome.totals == "1 failed"


def test_expected_failures(project):
    _, results = results_of(
        project,
        """
        from merit import JudgeError, tag
        @tag.xfail(reason="r")
        def merit_fails(): assert False
        @tag.xfail()
        def merit_raises(): raise KeyError
        @tag.xfail()
        def merit_passes(): ...
        @tag.xfail(strict=True)
        def merit_passes_strictly(): ...
        @tag.xfail()
        def merit_judge_is_down():
            try: raise JudgeError("down")
            except JudgeError as error: raise RuntimeError from error
        @tag.xfail()
        def merit_cannot_start(unknown): ...
        @tag.skip(reason="r")
        def merit_skipped(unknown): ...
        """,
    )
    statuses = ["xfailed", "xfailed", "xpassed", "failed", "error", "error", "skipped"]
    assert [result["status"] for result in results] == statuses


def test_a_failed_assert_is_linked_to_the_verdicts_that_it_rests_on(project):
    _, results = results_of(
        project,
        """
        import asyncio
        from merit import predicate, require
        @predicate
        async def check(text): return text.startswith("yes")
        async def indirectly(text): return await check(text)
        async def merit_it():
            assert await check("no direct")
            assert not await check("yes negated")
            first = await check("no first")
            second = await check("no second")
            renamed = first
            assert renamed
            assert second
            for text in ("no 1", "no 2"):
                ok = await check(text)
                assert ok
            both = await asyncio.gather(check("no a"), check("no b"))
            assert any(both)
            assert len("unrelated") == 0
            helped = await indirectly("no helper")
            fine = await indirectly("yes helper")
            assert helped
            assert all([await check(text) for text in ["no among many", *["yes"] * 12]])
            require(await check("no required"))
        """,
    )
    verdicts = [verdict["actual"] for verdict in results[0]["verdicts"]]
    assert [[verdicts[index] for index in failure["verdicts"]] for failure in results[0]["failures"]] == [
        ["no direct"],
        ["yes negated"],
        ["no first"],
        ["no second"],
        ["no 1"],
        ["no 2"],
        ["no a", "no b"],
        [],
        ["no helper"],
        ["no among many"],
        ["no required"],
    ]


@pytest.mark.parametrize(
    "body",
    [
        "assert has_facts('a', 'b')",
        "assert not has_facts('a', 'b')",
        "assert all(has_facts('a', b) for b in 'bc')",
        "has_facts.evaluate('a', 'b')",
        "require(has_facts('a', 'b'))",
    ],
)
def test_a_predicate_that_is_never_awaited_is_an_error(project, body):
    outcome = project.test(f"from merit import has_facts, require\nasync def merit_it():\n    {body}")
    assert (outcome.code, outcome.totals) == (1, "1 error")
    assert "`has_facts` was called but never awaited" in outcome.out
    assert "merit_it.py:3" in outcome.out
    assert "RuntimeWarning" not in outcome.text


@pytest.mark.parametrize(
    "start",
    [
        "broken.kept = asyncio.create_task(broken()); await asyncio.sleep(0.01)",
        "asyncio.create_task(broken()); await asyncio.sleep(0.01)",
        "threading.Timer(0.2, lambda: 1 / 0).start()",
    ],
)
def test_an_exception_that_nothing_waits_for_fails_the_run(project, start):
    outcome = project.test(f"""
        import asyncio, threading
        async def broken(): 1 / 0
        async def merit_it():
            {start}
    """)
    assert outcome.code == 1
    assert "ZeroDivisionError" in outcome.out


def test_the_systems_own_asserts_and_guards_are_no_records(project):
    outcome = project.test("""
        import merit
        @merit.metric
        def right():
            rate = merit.Metric()
            yield rate
            assert rate.raw_values == [False, True]
        @merit.metric
        def derived(right):
            rate = merit.Metric()
            yield rate
            rate.add_record(right.mean)
            assert rate.mean == 0.5
        def bot():
            assert True
        def measure(rate):
            with merit.metrics(rate): assert True
        def merit_it(right, derived):
            with merit.metrics(right, required=False):
                merit.require(True)
                assert bot()
            measure(right)
    """)
    assert (outcome.code, outcome.out.count("gate held")) == (0, 2), outcome.text
