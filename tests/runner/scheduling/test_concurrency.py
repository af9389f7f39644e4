import json
import re


def test_sixty_sync_tests_run_at_once(project):
    outcome = project.test(
        """
        import merit, threading
        everyone = threading.Barrier(60)
        @merit.repeat(60)
        def merit_it(): everyone.wait(60)
        """,
        "--concurrency=60",
    )
    assert outcome.totals == "60 passed"


def test_verdicts_and_output_stay_with_their_case_and_the_report_keeps_its_order(project):
    outcome = project.test(
        """
        import asyncio, sys, merit
        done = [asyncio.Event() for _ in range(21)]
        done[20].set()
        @merit.predicate
        async def check(text): return False
        @merit.parametrize("n", range(20))
        async def merit_it(n):
            print(f"before {n}")
            await done[n + 1].wait()
            await asyncio.to_thread(print, f"after {n}", file=sys.stderr)
            assert await check(f"text {n}")
            done[n].set()
        """,
        "--concurrency=20",
        "--json=run.json",
    )
    results = json.loads(project.read("run.json"))["results"]
    assert [result["output"] for result in results] == [f"before {n}\nafter {n}\n" for n in range(20)]
    assert [result["verdicts"][0]["actual"] for result in results] == [f"text {n}" for n in range(20)]
    assert re.findall(r"\[n=(\d+)\]", outcome.out) == [*map(str, range(20))] * 2


def test_sync_tests_run_in_a_thread_unless_inline_and_may_start_a_loop(project):
    outcome = project.test("""
        import asyncio, functools, threading, merit
        from unittest import mock
        def on_main(): return asyncio.run(asyncio.sleep(0, threading.current_thread().name)) == "MainThread"
        def merit_thread(): assert not on_main()
        @merit.run_inline
        def merit_inline(): assert on_main()
        @mock.patch("os.getcwd")
        def merit_patched(getcwd): assert isinstance(getcwd, mock.Mock)
        def plainly(function): return functools.wraps(function)(lambda: function())
        @plainly
        async def merit_wrapped(): assert False
    """)
    assert outcome.totals == "3 passed, 1 failed", outcome.text


def test_maxfail_stops_among_the_cases_of_one_function(project):
    outcome = project.test(
        "import merit\n@merit.parametrize('n', range(20))\ndef merit_it(n): assert False", "-x"
    )
    assert (outcome.code, outcome.totals) == (1, "1 failed, 19 not run")


def test_repeats_tolerate_failures_but_no_errors(project):
    source = """
        import merit
        turns = iter(range(9))
        @merit.repeat(3, min_passes=2)
        def merit_it():
            if next(turns) == 0: {}
    """
    outcome = project.test(source.format("assert False"), "-x")
    assert (outcome.totals, "FAILED" in outcome.out) == ("2 passed, 1 tolerated", False)
    assert project.test(source.format("assert False"), "-k", "not repeat=3").totals == "1 passed, 1 failed"
    assert project.test(source.format("1 / 0")).totals == "2 passed, 1 error"
    assert project.test(source.format("merit.skip()")).totals == "2 passed, 1 skipped"


def test_captured_output(project):
    source = """
        import logging, sys
        logging.basicConfig(format="%(message)s")
        def merit_it(captured_output):
            print("hidden")
            logging.warning("logged")
            sys.stdout.buffer.write(b"bytes")
            assert captured_output.readouterr() == ("hidden\\nbytes", "logged\\n")
            assert captured_output.readouterr().out == ""
            with captured_output.disabled(): print("shown")
    """
    outcome = project.test(source)
    assert (outcome.totals, "shown" in outcome.out, "hidden" in outcome.out) == ("1 passed", True, False)
    outcome = project.test(source, "-s")
    assert "1 passed" in outcome.out
    assert "hidden" in outcome.out


def test_a_test_may_end_a_forked_child_and_cancel_all_tasks(project):
    outcome = project.test("""
        import asyncio, multiprocessing, time
        def merit_forks():
            forking = multiprocessing.get_context("fork")
            started = forking.Event()
            child = forking.Process(target=lambda: (started.set(), time.sleep(900)))
            child.start()
            started.wait()
            child.terminate()
            child.join()
        async def merit_cancels():
            others = asyncio.all_tasks() - {asyncio.current_task()}
            for task in others: task.cancel()
            await asyncio.gather(*others, return_exceptions=True)
    """)
    assert outcome.totals == "2 passed"
