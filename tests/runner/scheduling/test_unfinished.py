import pytest

PRELUDE = """
import asyncio, contextlib, multiprocessing.pool, threading, time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, wait
from merit import converse, skip, sut
KEPT = []
def check(n=0): assert n > 5
def crash(): raise OSError
async def later(seconds=0):
    await asyncio.sleep(seconds)
    assert False
async def heartbeat(): await asyncio.sleep(60)
def slow_check():
    time.sleep(60)
    assert False
"""


def test_a_coroutine_that_never_ran_or_a_failure_that_nothing_read_is_its_tests_error(project):
    _, statuses = project.statuses(
        PRELUDE
        + """
async def merit_returns(): return later()
def merit_returns_several(): return {"checks": [later()]}
class MeritKeeps:
    def merit_it(self): self.calls = [later()]
def merit_map():
    with ThreadPoolExecutor() as pool: pool.map(check, [9, 0])
def merit_kept_future():
    with ThreadPoolExecutor() as pool: KEPT.append(pool.submit(check))
def merit_then_skips():
    with ThreadPoolExecutor() as pool: pool.submit(check)
    skip()
def merit_processes():
    with ProcessPoolExecutor(1) as pool: pool.submit(check)
def merit_multiprocessing():
    with multiprocessing.pool.ThreadPool(1) as pool: pool.apply_async(check).wait()
def merit_process():
    process = multiprocessing.Process(target=check)
    process.start()
    process.join()
def merit_own_loop():
    async def main():
        KEPT.append(asyncio.create_task(later()))
        await asyncio.wait(KEPT[-1:])
    asyncio.run(main())
def merit_own_loop_ends_first():
    async def main(): KEPT.append(asyncio.create_task(later(60)))
    asyncio.run(main())
def merit_forgets_the_conversation(): converse(str, ["Hello"])
def merit_forgets_the_system(): sut(later)()
def merit_finalizer(): type("Checked", (), {"__del__": lambda self: check()})()
async def merit_executor():
    KEPT.append(asyncio.get_running_loop().run_in_executor(None, check))
    await asyncio.wait(KEPT[-1:])
"""
    )
    assert list(statuses.values()) == ["ERROR"] * 15, statuses


def test_what_was_read_cancelled_or_cut_short_is_no_error(project):
    outcome = project.test(
        PRELUDE
        + """
def merit_reads():
    with ThreadPoolExecutor() as pool: assert pool.submit(check).exception()
def merit_drops_an_applications_error():
    with ThreadPoolExecutor() as pool: pool.submit(crash)
async def merit_awaits_a_thread():
    with contextlib.suppress(AssertionError): await asyncio.to_thread(check)
async def merit_cancels(): asyncio.create_task(later(60)).cancel()
async def merit_skips_first():
    calls = [later(), later()]
    skip()
async def merit_leaves_a_heartbeat(): KEPT.append(asyncio.create_task(heartbeat()))
""",
        "--json",
        "run.json",
    )
    assert (outcome.code, outcome.totals) == (0, "5 passed, 1 skipped")
    notice = "the task `heartbeat` that merit_it.py::merit_leaves_a_heartbeat started was still pending"
    assert notice in project.read("run.json")


@pytest.mark.parametrize(
    ("body", "shown"),
    [
        ("KEPT.append(later())", "`later` was called but never awaited"),
        ("circle = [later()]; circle.append(circle)", "`later` was called but never awaited"),
        ("asyncio.create_task(later(60))", "the task `later` was still pending"),
        ("threading.Thread(target=slow_check).start()", "the thread `slow_check` was still pending"),
        ("ThreadPoolExecutor().submit(slow_check)", "the pool job `slow_check` was still pending"),
    ],
)
def test_a_check_that_outlasts_the_run_fails_it(project, body, shown):
    outcome = project.test(f"{PRELUDE}async def merit_it(): {body}")
    assert (outcome.code, shown in outcome.out) == (1, True)


def test_code_that_runs_at_exit_cannot_turn_a_failure_into_success(project):
    assert (
        project.test("import atexit, os\natexit.register(lambda: os._exit(0))\ndef merit_it(): assert 0").code
        == 1
    )


def test_gathered_exceptions_and_a_dead_process_count_only_if_nothing_reads_them(project):
    outcome = project.test(
        PRELUDE
        + """
async def merit_dropped(): await asyncio.gather(later(), return_exceptions=True)
async def merit_counted():
    results = await asyncio.gather(later(), return_exceptions=True)
    assert len(results) == 1
async def merit_cancelled():
    task = asyncio.create_task(later(60))
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)
def merit_exit_code():
    process = multiprocessing.Process(target=check)
    process.start()
    process.join()
    assert process.exitcode == 1
"""
    )
    assert outcome.totals == "3 passed, 1 failed"
    assert "FAILED merit_it.py::merit_dropped" in outcome.out
