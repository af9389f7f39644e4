"""What a run announces as it goes. The runner knows none of the listeners."""

from collections.abc import Callable
from dataclasses import dataclass

from merit.core.records import MetricResult, Problem, RunInfo, RunRecord, TestResult


@dataclass(frozen=True, slots=True)
class RunStarted:
    """`selected` has the ids of the whole run in collection order; `finished` of them are being resumed."""

    info: RunInfo
    selected: tuple[str, ...]
    finished: int = 0


@dataclass(frozen=True, slots=True)
class RunFinished:
    record: RunRecord


Event = RunStarted | TestResult | Problem | MetricResult | RunFinished
Listener = Callable[[Event], None]
