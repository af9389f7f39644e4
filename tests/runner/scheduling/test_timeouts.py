"""No test here is timed: one that is not stopped would sleep far past the fixture's own limit."""

import signal

import pytest


def test_the_runs_limit_shows_the_failure_and_counts_the_rest_as_not_run(project):
    outcome = project.test(
        """
        import asyncio, time
        def merit_fails(): assert 1 == 2
        async def merit_hangs(): await asyncio.sleep(900)
        def merit_hangs_too(): time.sleep(900)
        def merit_never(): ...
        """,
        "--timeout=3",
        "--concurrency=2",
    )
    assert (outcome.code, outcome.totals) == (1, "1 failed, 2 timeouts, 1 not run")
    assert "assert 1 == 2" in outcome.out


@pytest.mark.parametrize(
    ("kind", "line"),
    [
        ("def", "time.sleep(900)"),
        ("def", "asyncio.run(asyncio.sleep(900))"),
        ("@run_inline\ndef", "time.sleep(900)"),
        ("async def", "time.sleep(900)"),
        ("async def", "await asyncio.sleep(900)"),
        ("async def", "await asyncio.to_thread(time.sleep, 900)"),
        ("async def", "(pair := socket.socketpair())[0].recv(1)"),
        ("async def", "while True: pass"),
    ],
)
def test_a_blocked_test_is_a_timeout_at_its_line_and_the_process_exits(project, kind, line):
    outcome = project.test(
        "import asyncio, socket, time\nfrom merit import resource, run_inline, timeout\n"
        "@resource\ndef thing():\n yield\n print('torn down')\n"
        f"@timeout(1)\n{kind} merit_blocks(thing):\n    {line}\ndef merit_after(): ...\n"
    )
    assert (outcome.code, outcome.totals) == (1, "1 passed, 1 timeout")
    assert f"    {line}\n    timed out after 1s" in outcome.out
    assert "torn down" in outcome.out


def test_a_test_that_blocks_the_loop_gets_no_other_test_blamed(project):
    outcome = project.test(
        """
        import asyncio, time
        from merit import repeat, timeout
        @repeat(3)
        async def merit_waits():
            for _ in range(5): await asyncio.sleep(0.02)
        @timeout(2.5)
        async def merit_blocks(): time.sleep(900)
        """,
        "--test-timeout=2",
        "--concurrency=4",
    )
    assert outcome.totals == "3 passed, 1 timeout"
    assert "TIMEOUT merit_it.py::merit_blocks" in outcome.out


def test_a_test_that_swallows_its_cancellation_is_left_behind(project):
    outcome = project.test(
        """
        import asyncio
        from merit import repeat, tag
        @repeat(2, min_passes=1)
        @tag.xfail()
        async def merit_stubborn():
            while True:
                try: await asyncio.sleep(900)
                except asyncio.CancelledError: pass
        """,
        "--test-timeout=0.2",
    )
    assert (outcome.code, outcome.totals) == (1, "2 timeouts")


def test_a_run_ends_though_a_test_never_lets_go_of_the_main_thread(project):
    outcome = project.test(
        """
        import signal, time
        def merit_first(): ...
        async def merit_deaf():
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGURG])
            time.sleep(900)
        """,
        "--timeout=3",
    )
    assert (outcome.code, outcome.totals) == (1, "1 passed, 1 timeout")


def test_the_runs_limit_covers_imports_and_a_tests_limit_covers_teardown(project):
    assert "merit_it.py:2" in project.test("import time\ntime.sleep(900)", "--timeout=2").out
    outcome = project.test(
        """
        import merit, time
        @merit.resource
        def thing():
            yield
            time.sleep(900)
        def merit_it(thing): ...
        """,
        "--test-timeout=1",
    )
    assert (outcome.code, outcome.totals) == (1, "1 timeout")


def test_fetching_a_model_counts_against_no_limit(project):
    outcome = project.test(
        """
        import time
        from merit.core.runtime.clock import clock
        def merit_it():
            with clock.paused(): time.sleep(1.5)
        """,
        "--test-timeout=1",
    )
    assert outcome.totals == "1 passed"


@pytest.mark.parametrize(
    ("number", "code", "kind"), [(signal.SIGINT, 130, "def"), (signal.SIGTERM, 143, "async def")]
)
def test_an_interrupt_keeps_results_and_runs_teardown(project, number, code, kind):
    outcome = project.test(f"""
        import merit, os, time
        @merit.resource(scope="session")
        def shared():
            yield
            print("torn down")
        def merit_fails(shared): assert False
        {kind} merit_waits():
            os.kill(os.getpid(), {int(number)})
            time.sleep(900)
        def merit_never(): ...
    """)
    assert (outcome.code, outcome.totals) == (code, "1 failed, 2 not run")
    assert "torn down" in outcome.out
    assert project.merit("show").totals == "1 failed, 2 not run"


def test_an_interrupt_that_lands_on_another_thread_still_stops_the_run(project):
    project.write(
        "merit_it.py",
        """
        import signal, threading, time
        def merit_waits():
            time.sleep(0.5)
            signal.pthread_kill(threading.get_ident(), signal.SIGINT)
            time.sleep(900)
        """,
    )
    outcome = project.finish(project.start("-m", "merit", "test"), timeout=30)
    assert (outcome.code, outcome.totals) == (130, "1 not run")


def test_a_task_that_outlives_its_test_neither_hangs_the_run_nor_dies_for_another(project):
    outcome = project.test("""
        import asyncio, time, merit
        @merit.resource(scope="session")
        async def jobs():
            queue = asyncio.Queue()
            async def serve():
                while True:
                    time.sleep(await queue.get())
                    queue.task_done()
            queue.server = asyncio.create_task(serve())
            return queue
        @merit.timeout(0.5)
        async def merit_first(jobs): await asyncio.sleep(900)
        @merit.timeout(60)
        async def merit_short(jobs):
            jobs.put_nowait(0.2)
            await jobs.join()
        @merit.timeout(0.5)
        async def merit_long(jobs):
            jobs.put_nowait(900)
            await jobs.join()
    """)
    assert outcome.totals == "1 passed, 2 timeouts"
    assert "PASSED merit_it.py::merit_short" in outcome.out


def test_resources_are_torn_down_though_a_thread_is_left_behind(project):
    outcome = project.test("""
        import contextvars, time, merit
        user = contextvars.ContextVar("user")
        @merit.resource
        async def first():
            yield
            print("torn down")
        @merit.resource
        def second():
            token = user.set("me")
            yield
            user.reset(token)
        @merit.timeout(1)
        def merit_it(first, second): time.sleep(900)
    """)
    assert "torn down" in outcome.out
    assert "Error" not in outcome.text


def test_frozen_time_does_not_stop_the_limits(project):
    outcome = project.test("""
        import time, freezegun, merit
        @merit.timeout(2)
        @freezegun.freeze_time("2001-01-01")
        def merit_it(): time.sleep(900)
    """)
    assert outcome.totals == "1 timeout"


def test_native_code_that_keeps_the_gil_ends_the_run_with_its_line(project):
    outcome = project.test("""
        import re, merit, merit.runner.scheduling.watchdog
        merit.runner.scheduling.watchdog._BACKSTOP_SECONDS = 1
        @merit.timeout(1)
        def merit_it(): re.match("(a+)+$", "a" * 60 + "b")
    """)
    assert (outcome.code, 'merit_it.py", line 4' in outcome.err) == (1, True)
