"""The store's own records: what it keeps about a run's end, and what it tells about a run in brief."""

from dataclasses import dataclass
from typing import Literal

from merit.core.records.runs import GroupResult, MetricResult, RunInfo, Status


@dataclass(frozen=True, slots=True)
class Ending:
    groups: tuple[GroupResult, ...] = ()
    stopped: str | None = None
    notices: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class RunSummary:
    """A run without its results. It is unfinished if it was killed, or stopped with tests left to run."""

    info: RunInfo
    state: Literal["finished", "unfinished", "running"]
    counts: dict[Status, int]
    not_run: int
    problems: int
    metrics: tuple[MetricResult, ...]
    seconds: float
    exit_code: int | None
