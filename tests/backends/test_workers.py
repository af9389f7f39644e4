"""A real scheduler and real worker processes on loopback, with the workers in a folder of their own."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tests.llama import free_port

SUITE = """
    import asyncio, os, time, merit
    @merit.metric
    def accuracy():
        rate = merit.Metric()
        yield rate
        assert rate.len == 40
        assert rate.mean > 0.9
    @merit.parametrize("n", range(40))
    def merit_measured(n, accuracy):
        with merit.metrics(accuracy, required=False):
            assert n % 4
    @merit.repeat(3, min_passes=1)
    def merit_repeated(): ...
    @merit.timeout(0.5)
    async def merit_blocks(): time.sleep(900)
    def merit_fails():
        with merit.trace_step("step"): print("said")
        assert 1 == 2
"""


def outline(project):
    run = json.loads(project.read("run.json"))
    results = [(r["spec"]["id"], r["status"], r["output"], len(r["failures"])) for r in run["results"]]
    spans = sorted(json.loads(line)["name"] for line in project.read("spans.jsonl").splitlines())
    return results, run["groups"], run["metrics"], run["exit_code"], spans


@contextmanager
def cluster(folder, workers=2, env=None):
    address = f"tcp://127.0.0.1:{free_port()}"
    quiet = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    commands = [["distributed.cli.dask_scheduler", "--port", address.rpartition(":")[2], *quiet]]
    commands += [["distributed.cli.dask_worker", address, "--no-nanny", "--nthreads", "1", *quiet]] * workers
    options = {"cwd": folder, "stderr": subprocess.DEVNULL, "env": {**os.environ, **(env or {})}}
    processes = [subprocess.Popen([sys.executable, "-m", *command], **options) for command in commands]
    wait = f"import distributed; distributed.Client({address!r}, timeout=90).wait_for_workers({workers}, 90)"
    try:
        subprocess.run([sys.executable, "-c", wait], check=True)
        yield address
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_local_and_remote_workers_give_the_run_of_one_process(project, tmp_path_factory):
    flags = ["--json=run.json", "--trace-output=spans.jsonl", "--concurrency=2"]
    assert project.test(SUITE, *flags).totals == "43 passed, 1 failed, 1 timeout, 1 gate failed"
    expected = outline(project)
    project.merit("test", *flags, "--workers=2")
    assert outline(project) == expected
    with cluster(tmp_path_factory.mktemp("elsewhere")) as address:
        project.merit("test", *flags, "--scheduler", address)
        assert outline(project) == expected
        a_remote_worker_gets_the_project_without_its_secrets(project, address)
        the_tests_of_a_lost_worker_run_again_and_count_once(project, address)


def a_remote_worker_gets_the_project_without_its_secrets(project, address):
    for name in (".env", ".env.local", "env/pyvenv.cfg", "ignored.txt", "data/kept.txt"):
        project.write(name, "PRIVATE=1")
    project.write(".gitignore", "ignored.txt\n*.json*")
    source = f"""
        import os, pathlib, merit
        async def merit_it():
            assert os.getcwd() != {str(project.root)!r} and "PRIVATE" not in os.environ
            files = [str(file) for file in pathlib.Path().rglob("*") if file.is_file()]
            assert sorted(files) == [".gitignore", "data/kept.txt", "merit_it.py"]
            assert await merit.has_facts("It is red.", "It is red.", judge=merit.ScriptedJudge(True))
    """
    outcome = project.test(source, "--scheduler", address, "--record")
    assert outcome.totals == "1 passed", outcome.text
    assert len(list(project.root.glob("recordings/*/*.json"))) == 1


def the_tests_of_a_lost_worker_run_again_and_count_once(project, address):
    source = f"""
        import os, pathlib, time, merit
        @merit.parametrize("n", range(8))
        def merit_it(n):
            flag = pathlib.Path({str(project.root / "killed")!r})
            if n == 3 and not flag.exists():
                flag.touch()
                os.kill(os.getppid(), 9)
                time.sleep(900)
    """
    outcome = project.test(source, "--scheduler", address)
    assert (outcome.code, outcome.totals) == (0, "8 passed"), outcome.text
    assert "its tests will run again" in outcome.err


def test_a_test_that_kills_its_worker_is_the_only_error(project):
    source = """
        import asyncio, os, merit
        @merit.parametrize("n", range(8))
        async def merit_it(n):
            await asyncio.sleep(0.05)
            if n == 2: os.kill(os.getpid(), 9)
    """
    outcome = project.test(source, "--workers=2", "--concurrency=3")
    assert (outcome.code, outcome.totals) == (1, "7 passed, 1 error")
    assert "ERROR merit_it.py::merit_it[n=2]" in outcome.out


def test_an_interrupted_run_on_workers_tears_down_and_resumes(project):
    project.write(
        "merit_it.py",
        """
        import pathlib, time, merit
        @merit.resource(scope="session")
        def shared():
            yield
            pathlib.Path("torn down").touch()
        def merit_first(shared): ...
        def merit_waits():
            if not pathlib.Path("waiting").exists():
                pathlib.Path("waiting").touch()
                time.sleep(900)
        @merit.repeat(9)
        def merit_fails(): assert False
        """,
    )
    process = project.start("-m", "merit", "test", "--workers=1", "-x")
    while not (project.root / "waiting").exists() and process.poll() is None:
        time.sleep(0.05)
    process.send_signal(signal.SIGINT)
    outcome = project.finish(process)
    assert (outcome.code, outcome.totals) == (130, "1 passed, 10 not run")
    assert (project.root / "torn down").exists()
    assert project.merit("test", "--workers=1", "--resume", "-x").totals == "2 passed, 1 failed, 8 not run"


def test_another_version_on_a_worker_is_refused(project, tmp_path_factory):
    folder = tmp_path_factory.mktemp("old")
    (folder / "sitecustomize.py").write_text("import merit.core.version as v; v.VERSION = '0.0.0'")
    with cluster(folder, workers=1, env={"PYTHONPATH": str(folder)}) as address:
        outcome = project.test("def merit_it(): ...", "--scheduler", address)
    assert outcome.code == 2
    assert "has Merit 0.0.0" in outcome.err


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{port}", "nonsense://127.0.0.1:{port}"])
def test_a_scheduler_that_does_not_answer_is_a_clear_error(project, address):
    env = {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "1s"}
    outcome = project.test("def merit_it(): ...", "--scheduler", address.format(port=free_port()), env=env)
    assert outcome.code == 2
    assert "no Dask scheduler answers" in outcome.err
    assert "Traceback" not in outcome.text


def test_records_that_a_worker_cannot_send_are_an_error(project):
    source = """
        import merit
        @merit.metric
        def latency(): yield merit.Metric()
        @merit.resource(scope="suite")
        def client(latency):
            yield
            latency.add_record(9)
        def merit_it(client): ...
    """
    outcome = project.test(source, "--workers=1")
    assert (outcome.code, "1 record came from outside any test" in outcome.out) == (1, True)
