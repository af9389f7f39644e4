"""`merit test` with the store: resuming, rerunning failures, faults, reports and secrets."""

import json
import random
import sqlite3
import sys
from contextlib import closing

import pytest

from benchmarks import store_safety
from merit.reports.json_file import read_json
from merit.store.database import Store

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")

CASES = """
    import os
    from merit import Metric, metric, metrics, parametrize

    @metric
    def right():
        rate = Metric()
        yield rate
        assert rate.mean >= 0.95

    @parametrize("n", range(100))
    def merit_case(n, right):
        if str(n) == os.environ.get("DIE_AT"):
            os.kill(os.getpid(), 9)
        with open("ran.txt", "a") as ran:
            print(n, file=ran)
        with metrics(right):
            assert n >= 10
"""


def ran(project):
    """The cases that ran since this was last asked."""
    numbers = list(map(int, project.read("ran.txt").split()))
    project.write("ran.txt", "")
    return numbers


def latest(project):
    with Store.open(project.root / ".merit" / "merit.db", create=False) as store:
        return store.load(store.resolve("latest"))


def test_a_killed_run_resumes_with_the_rest_and_is_judged_whole(project):
    project.test(CASES, env={"DIE_AT": "60"})
    assert (len(latest(project).results), len(ran(project))) == (60, 60)
    assert "unfinished  50 passed, 10 failed, 40 not run" in project.merit("runs").out
    resumed = project.merit("test", "--resume")
    assert ran(project) == list(range(60, 100))
    assert (resumed.code, resumed.err) == (1, "")
    assert resumed.totals.startswith("90 passed, 10 failed")
    (right,) = latest(project).metrics
    assert (right.estimate.count, right.estimate.mean, right.gates[0].held) == (100, 0.9, False)
    assert project.merit("show").totals == resumed.totals
    assert (project.merit("test", "--resume").code, ran(project)) == (1, [])


def test_a_resume_keeps_the_selection_and_warns_of_changes(project):
    project.test(CASES, "-k", "n=5", "--run-id", "first", env={"DIE_AT": "55"})
    project.test(CASES + "\n    # edited", "-k", "n=99")
    ran(project)
    resumed = project.merit("test", "--resume", "fir", "--judge", "local:fast")
    assert ran(project) == [55, 56, 57, 58, 59]
    assert "merit_it.py" in resumed.err and "local:fast" in resumed.err
    assert "run_id: first" in resumed.out


def test_failures_before_a_kill_are_tolerated_once_their_group_holds(project):
    source = """
        import os, pathlib
        from merit import repeat

        @repeat(4, min_passes=3)
        def merit_flaky():
            tries = pathlib.Path("tries")
            tries.write_text(tries.read_text() + "x")
            if tries.read_text() == "xxx":
                os.kill(os.getpid(), 9)
            assert tries.read_text() != "x"
    """
    project.write("tries", "")
    project.test(source)
    resumed = project.merit("test", "--resume")
    assert (resumed.code, resumed.totals) == (0, "3 passed, 1 tolerated")


def test_a_resume_does_not_pass_when_unfinished_tests_have_vanished(project):
    project.test(CASES.replace("n >= 10", "True"), env={"DIE_AT": "60"})
    resumed = project.test(CASES.replace("n >= 10", "True").replace("range(100)", "range(60)"), "--resume")
    assert (resumed.code, "40" in resumed.text) == (1, True)


def test_last_failed_reruns_failures_until_none_is_left(project):
    cases = CASES.replace("0.95", "0.5")
    project.test(cases)
    ran(project)
    assert project.test(cases.replace("n >= 10", "n >= 4"), "--last-failed").code == 1
    assert ran(project) == list(range(10))
    assert project.test(cases.replace("n >= 10", "n >= 0"), "--last-failed").code == 0
    assert ran(project) == [0, 1, 2, 3]


def test_last_failed_runs_a_file_that_did_not_import(project):
    project.write("merit_other.py", "def merit_b(): pass")
    project.test("def merit_a(:")
    assert project.test("def merit_a(): assert False", "--last-failed").totals == "1 failed"


@pytest.mark.parametrize(
    "flags",
    [["--resume"], ["--resume", "--no-db"], ["--last-failed", "--no-db"], ["--run-id", "latest"]],
    ids=" ".join,
)
def test_flags_that_cannot_be_met_run_nothing(project, flags):
    assert project.test(CASES, *flags).code == 2
    assert not (project.root / "ran.txt").exists()


def test_a_run_id_is_never_used_twice(project):
    flags = ("--run-id", "nightly", "--db-path", "runs/all.db")
    assert project.test("def merit_a(): pass", *flags).code == 0
    again = project.test("def merit_a(): assert False", *flags)
    assert (again.code, "already a run nightly" in again.err) == (2, True)
    assert project.merit("show", "--db-path", "runs/all.db").totals == "1 passed"


@pytest.mark.parametrize("seed", range(3))
def test_a_run_killed_at_any_moment_keeps_what_it_showed(tmp_path, seed):
    lines = random.Random(seed).randrange(2, store_safety.TESTS)
    kept, faults = store_safety.kill_trial(
        tmp_path, lambda process: "".join(process.stdout.readline() for _ in range(lines))
    )
    assert (kept > 0, faults) == (True, [])


def test_four_runs_that_start_together_on_a_new_database_are_all_whole(tmp_path):
    assert store_safety.together_trial(tmp_path) == 4


def test_a_damaged_database_stops_the_run_before_it_costs_anything(project):
    project.write(".merit/merit.db", "my notes\n" * 200)
    outcome = project.test(CASES)
    assert (outcome.code, "Traceback" in outcome.text, "--db-path" in outcome.err) == (1, False, True)
    assert project.read(".merit/merit.db") == "my notes\n" * 200
    assert not (project.root / "ran.txt").exists()


@posix
def test_a_disk_that_fills_loses_no_printed_result_and_no_earlier_run(project):
    source = """
        import resource
        from merit import parametrize, skip

        @parametrize("n", range(20))
        def merit_case(n):
            if n == 5:
                resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, resource.RLIM_INFINITY))
            print("x" * 30_000)
            assert n != 19
    """
    project.test("def merit_a(): pass", "--run-id", "earlier")
    outcome = project.test(source)
    assert (outcome.code, outcome.totals) == (1, "19 passed, 1 failed, 1 error")
    assert "free some space" in outcome.err and "Traceback" not in outcome.text
    with closing(sqlite3.connect(project.root / ".merit" / "merit.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert project.merit("show", "earlier").totals == "1 passed"
    assert project.test(source.replace("n == 5", "False"), "--resume").totals == "19 passed, 1 failed"


def test_reports_need_no_database_and_one_that_fails_costs_no_other(project):
    flags = ("--no-db", "--junit-xml", "taken/run.xml", "--json", "run.json", "--html", "run.html")
    outcome = project.test("def merit_a(): open('taken', 'w').close()", *flags)
    assert (outcome.code, outcome.totals) == (1, "1 passed, 1 error")
    assert "cannot write the report" in outcome.text
    assert json.loads(project.read("run.json"))["totals"]["passed"] == 1
    assert "merit_a" in project.read("run.html")
    assert not (project.root / ".merit").exists()


def test_spans_from_both_sides_of_a_kill_stay_in_the_store(project):
    project.test(CASES, "--trace", "-k", "n=5", env={"DIE_AT": "55"})
    project.merit("test", "--trace", "--resume")
    assert [len(result.spans) for result in latest(project).results] == [1] * 11


def test_the_stored_run_is_the_one_in_the_json_file(project):
    project.write("merit_broken.py", "def merit_x(:")
    project.test(CASES, "--json", "run.json")
    assert latest(project) == read_json(project.root / "run.json")


def test_a_secret_reaches_no_output_store_trace_or_report(project):
    source = """
        import os, sys
        from merit import Metric, PredicateResult, metric, parametrize, predicate, resource, skip, sut

        KEY = os.environ["SHOP_TOKEN"]
        VENDORS = "sk-" + "Zq8" * 12

        @sut
        def bot(key):
            return f"I used {key} and {VENDORS}"

        @predicate
        def polite(actual, reference):
            return PredicateResult(False, message=actual)

        @metric
        def rate():
            yield Metric()
            assert False, KEY

        @resource(scope="session")
        def client():
            yield
            raise RuntimeError(f"401: bad key {KEY}")

        @parametrize("key", [KEY])
        def merit_leaky(key, bot, client, rate):
            print(key, VENDORS)
            print(key, file=sys.stderr)
            assert polite(bot(key), key)
            for length in range(0, 3000, 7):
                assert "x" * length + key + "x" * length == "", key
            raise ValueError(key)

        def merit_skipped():
            skip(KEY)
    """
    project.write(".env", "SHOP_TOKEN=wV7wV7wV7wV7wV7wV7\n")
    project.write("merit_broken.py", "import os\nraise OSError(os.environ['SHOP_TOKEN'])")
    flags = ("-v", "--trace", "--junit-xml", "run.xml", "--json", "run.json", "--html", "run.html")
    outcome = project.test(source, *flags)
    assert outcome.code == 1 and "I used ******************" in outcome.out
    files = [file for file in project.root.rglob("*") if file.is_file() and file.suffix != ".pyc"]
    written = {file.name: file.read_bytes() for file in files if file.name not in (".env", "merit_it.py")}
    assert {"merit.db", "run.xml", "run.json", "run.html", "traces.jsonl"} <= written.keys()
    written["terminal"] = (outcome.text + project.merit("test", "--collect-only").text).encode()
    assert [name for name, data in written.items() if b"wV7" in data or b"Zq8Zq8" in data] == []


@pytest.mark.parametrize("how", ["SIGKILL", "SIGINT"])
def test_a_run_that_ended_during_its_imports_is_the_one_resumed(project, how):
    source = """
        import os, signal, time
        if how := os.environ.get("END_BY"):
            os.kill(os.getpid(), getattr(signal, how))
            time.sleep(60)
        def merit_it(): assert not os.environ.get("BROKEN")
    """
    assert project.test(source).code == 0
    project.merit("test", env={"END_BY": how})
    assert "unfinished" in project.merit("runs").out
    outcome = project.merit("test", "--resume", env={"BROKEN": "1"})
    assert (outcome.totals, outcome.err) == ("1 failed", "")


def test_a_run_that_is_refused_during_collection_is_not_stored(project):
    assert project.test("def merit_it(): ...", "merit_it.py::merit_other", "--run-id", "mine").code == 2
    assert "No runs" in project.merit("runs").out


@pytest.mark.parametrize("flags", [[], ["--workers", "1"]], ids=["here", "workers"])
def test_a_resume_goes_on_from_what_the_run_has_spent(project, flags):
    project.write("merit.toml", "prices = { paid = { input = 1, output = 1 } }")
    source = """
        from merit import parametrize
        from merit.judges.budget import budget
        @parametrize("n", range(3))
        async def merit_pays(n):
            async with budget.allowance("paid"):
                budget.charge("paid", (1_000_000, 0, 0))
            assert n
    """
    project.test(source, "--max-cost", "1.5", "-x")
    outcome = project.merit("test", "--resume", *flags)
    assert "ERROR merit_it.py::merit_pays[n=2]" in outcome.out
    assert "the judge has cost $2.0000" in outcome.out
