"""A program that calls `pytest.main()` or Merit's command gets its process back as it was."""

import pytest

HOST = """
    import asyncio, concurrent.futures, faulthandler, gc, multiprocessing.pool, os, signal, subprocess
    import sys, threading, time, warnings
    import httpx, pytest
    from merit import config
    from merit.cli.main import main

    OWNERS = (
        os, sys, threading, threading.Thread, warnings, subprocess.Popen, asyncio.runners,
        asyncio.BaseEventLoop, concurrent.futures.Future, concurrent.futures.ThreadPoolExecutor,
        multiprocessing.pool.ThreadPool, multiprocessing.pool.ApplyResult, httpx.Client, httpx.AsyncClient,
        httpx.HTTPTransport, httpx.AsyncHTTPTransport,
    )
    # Importing a library may add finders and warning filters of its own.
    def ours(items): return [item for item in items if type(item).__module__.startswith("merit")]

    def state():
        found = {
            (owner.__name__, name): value
            for owner in OWNERS
            for name, value in vars(owner).items()
            if callable(value) and not name.startswith("last_") or name.startswith("std")
        }
        return found | {
            "signals": [signal.getsignal(number) for number in signal.valid_signals()],
            **os.environ,
            "finders": ours(sys.meta_path),
            "path": list(sys.path),
            "deprecations": ("default", None, DeprecationWarning, None, 0) in warnings.filters,
            "garbage": (list(gc.callbacks), gc.get_freeze_count()),
            "faulthandler": faulthandler.is_enabled(),
            "settings": config.current(),
        }

    def run(tool, *flags):
        if tool == "pytest":
            return pytest.main(["-q", "--import-mode=importlib", *(f"--merit-{flag}" for flag in flags)])
        sys.argv = ["merit", "test", *(f"--{flag}" for flag in flags)]
        try:
            main()
        except SystemExit as end:
            return end.code

    os.environ.pop("PYTEST_CURRENT_TEST")
    tool, before = sys.argv[1], state()
    for flags in (["record", "trace"], ["replay"], []):
        assert run(tool, *flags) == 0
        after = state()
        assert not (changed := [key for key in before | after if before.get(key) != after.get(key)]), changed
    deadline = time.monotonic() + 30
    while left := {each.name for each in threading.enumerate()} & {"merit-test", "merit-watchdog"}:
        assert time.monotonic() < deadline, left
    print("restored")
"""
SUITE = """
    import asyncio, threading
    from merit import ScriptedJudge, has_facts
    def {prefix}_it(trace_context):
        assert asyncio.run(has_facts("It rains.", "It rains.", judge=ScriptedJudge(True)))
"""


@pytest.mark.parametrize("tool", ["merit", "pytest"])
def test_the_process_is_as_it_was_after_each_run(project, tool):
    prefix = "merit" if tool == "merit" else "test"
    project.write(f"{prefix}_it.py", SUITE.format(prefix=prefix))
    project.write(".env", "FROM_THE_FILE=1")
    project.write("host.py", HOST)
    outcome = project.python("host.py", tool)
    assert outcome.out.endswith("restored\n"), outcome.text
