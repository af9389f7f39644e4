"""Most of these run on a simulated clock, so minutes of waiting take no time and never vary."""

import asyncio
import selectors
from contextlib import nullcontext

import pytest

from merit import config
from merit.core.errors import JudgeError
from merit.judges.remote.faults import status_fault
from merit.judges.remote.network import network
from merit.judges.remote.server import Server
from tests.judges.fixtures import ask
from tests.judges.rate_limits import RATE_LIMITS, sliding_window
from tests.judges.vendor import Raw


class SimulatedLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.now = 0.3
        loop = self

        class Skipping(selectors.SelectSelector):
            def select(self, timeout=None):
                loop.now += timeout + 1e-6
                return []

        super().__init__(Skipping())

    def time(self):
        return self.now


@pytest.fixture
def simulate(monkeypatch, tmp_path):
    """Gives a function that sends `cases` calls, and returns each request's time and fate."""
    monkeypatch.setattr(network, "_limiters", {})
    monkeypatch.setattr(config, "_active", config.Config(tmp_path))

    def run(allows, cases=100, concurrency=10, retry_after="2", latency=0.02):
        log, waiting = [], iter(range(cases))

        async def attempt():
            now = asyncio.get_running_loop().time()
            log.append((now, allowed := allows(now)))
            await asyncio.sleep(latency if allowed else 0.005)
            if not allowed:
                raise status_fault(429, {"retry-after": retry_after} if retry_after else {}, "", "KEY")

        async def work():
            for _ in waiting:
                await Server("http://127.0.0.1:1", "")._call("judge", attempt, nullcontext)

        async def main():
            await asyncio.gather(*(work() for _ in range(concurrency)))

        with asyncio.Runner(loop_factory=SimulatedLoop) as runner:
            runner.run(main())
        return log

    return run


@pytest.mark.parametrize("limit", RATE_LIMITS)
@pytest.mark.parametrize(("concurrency", "latency"), [(1, 0.02), (10, 0.02), (10, 0.5), (100, 0.15)])
@pytest.mark.parametrize("retry_after", ["2", "1", None])
def test_requests_settle_just_under_the_limit(simulate, limit, concurrency, retry_after, latency):
    log = simulate(limit(5), concurrency=concurrency, retry_after=retry_after, latency=latency)
    assert sum(allowed for _, allowed in log) == 100
    assert log[-1][0] - log[0][0] <= 1.3 * 19


@pytest.mark.parametrize("limit", RATE_LIMITS)
def test_a_long_run_keeps_its_pace(simulate, limit):
    log = simulate(limit(5), cases=2000)
    assert log[-1][0] - log[0][0] <= 1.3 * 399


def test_one_refusal_pauses_every_caller(simulate):
    log = simulate(sliding_window(5))
    refused = [time for time, allowed in log if not allowed]
    assert not [time for time, _ in log for start in refused if start + 0.01 < time < start + 2]
    assert len(refused) <= 10


def test_the_pace_recovers_when_the_limit_is_lifted(simulate):
    limit = sliding_window(5)
    log = simulate(lambda now: now > 10 or limit(now), cases=3000)
    assert log[-1][0] - log[-101][0] < 1


def test_a_stray_refusal_slows_nothing_after_its_pause(simulate):
    answers = iter([True] * 20 + [False])
    log = simulate(lambda now: next(answers, True), cases=500)
    assert log[-1][0] - log[0][0] < 3.5


def test_all_callers_give_up_together_on_a_server_that_takes_nothing(simulate):
    times = []
    with pytest.raises(JudgeError, match="429"):
        simulate(lambda now: times.append(now), retry_after=None)
    assert 15 < times[-1] < 30


async def test_a_hundred_cases_get_their_verdicts_through_refusals(remote, vendor):
    vendor.script += [Raw("", 429, {"Retry-After-Ms": "20"})] * 5
    results = await asyncio.gather(*(ask(remote, actual=f"Crate {number} is full.") for number in range(100)))
    assert [result.passed for result in results] == [False] * 100
    assert len(vendor.seen) == 105
