"""Shows a run as it goes: a live count on a terminal, and plain lines in a pipe."""

import os
import shutil
import time
from collections import Counter, deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TextIO

import click

from merit.core.display import counted, one_line
from merit.core.records.runs import Problem, RunRecord, Status, TestResult, TestSpec
from merit.core.runtime.events import Event, RunStarted
from merit.reports.summary import count_words, problem_lines, status_line, summary_lines
from merit.reports.wording import label_list

# On a terminal, a longer run lists only the tests that did not pass.
_MOST_LISTED = 50
_SECONDS_BETWEEN_COUNTS = 0.1
_BAR = 20
_ERASE_LINE = "\r\x1b[K"


class Terminal:
    """Lines come in collection order, so that two runs can be compared whatever their concurrency."""

    def __init__(self, stream: TextIO, verbosity: int, live: bool) -> None:
        self._stream, self._verbosity = stream, verbosity
        capable = stream.isatty() and os.environ.get("TERM") != "dumb"
        self._colour = (capable or bool(os.environ.get("FORCE_COLOR"))) and not os.environ.get("NO_COLOR")
        self._live = live and capable
        self._waiting: deque[str] = deque()
        self._held: dict[str, TestResult] = {}
        self._undecided: set[str] = set()
        self._earlier: set[str] = set()
        self._counts: Counter[Status] = Counter()
        self._size = self._deselected = 0
        self._counted_at = 0.0

    def pass_over(self, finished: Iterable[str], deselected: int) -> None:
        """No result will come for these: tests that finished before a resume, and those not selected."""
        self._earlier.update(finished)
        self._deselected = deselected

    def __call__(self, event: Event) -> None:
        if isinstance(event, TestResult):
            self._held[event.spec.id] = event
            self._counts[event.status] += 1
            ready = []
            while self._waiting and self._waiting[0] in self._held:
                ready.append(self._held.pop(self._waiting.popleft()))
            self._show(self._lines(ready))
        elif isinstance(event, RunStarted):
            self._waiting.extend(test for test in event.selected if test not in self._earlier)
            self._size = len(self._waiting)
            if self._verbosity >= 0:
                self._show([click.style(self._heading(event), bold=True)])
            else:
                self._show([])

    def _heading(self, start: RunStarted) -> str:
        parts = [counted(len(start.selected), "test")]
        if start.finished:
            parts.append(f"{start.finished:,} of them finished earlier")
        if self._deselected:
            parts.append(f"{self._deselected:,} more deselected")
        parts.append(f"judge {one_line(start.info.judge)}")
        return ", ".join(parts) + one_line(label_list(start.info), 1000)

    def finish(self, record: RunRecord, written: Sequence[str]) -> None:
        late = [self._held[test] for test in self._waiting if test in self._held]
        lines = self._lines(late)
        settled = (result for result in record.results if result.spec.id in self._undecided)
        lines += [status_line(result, timed=self._verbosity > 0) for result in settled]
        self._write([*lines, *summary_lines(record, self._verbosity, written)])

    def list_tests(self, specs: Sequence[TestSpec], problems: Sequence[Problem]) -> None:
        errors = [line for problem in problems for line in ("", *problem_lines(problem))]
        ids = (one_line(spec.id, 1000) for spec in specs)
        self._write([*ids, *errors, "", f"{counted(len(specs), 'test')} collected"])

    def _lines(self, results: Sequence[TestResult]) -> list[str]:
        if self._verbosity < 0:
            return []
        all_listed = self._verbosity > 0 or not self._live or self._size <= _MOST_LISTED
        lines = []
        for result in results:
            if result.status is Status.FAILED and any(g.min_passes < g.size for g in result.spec.groups):
                # Its group may yet tolerate it.
                self._undecided.add(result.spec.id)
            elif all_listed or result.status is not Status.PASSED:
                lines.append(status_line(result, timed=self._verbosity > 0))
        return lines

    def _show(self, lines: Sequence[str]) -> None:
        if self._live and (lines or time.monotonic() - self._counted_at > _SECONDS_BETWEEN_COUNTS):
            self._counted_at = time.monotonic()
            done = self._counts.total()
            bar = "#" * (_BAR * done // max(1, self._size))
            count = f"[{bar:<{_BAR}}] {done}/{self._size} {', '.join(count_words(self._counts))}"
            # The cursor goes back, so that a notice on standard error starts at the margin.
            self._write(lines, count[: shutil.get_terminal_size().columns - 1] + "\r")
        elif lines:
            self._write(lines)

    def _write(self, lines: Sequence[str], count: str = "") -> None:
        text = "".join([f"{line}\n" for line in lines])
        # A reader that has gone, as after `| head`, is no reason to lose the run.
        with suppress(OSError):
            erased = _ERASE_LINE if self._live else ""
            self._stream.write(erased + (text if self._colour else click.unstyle(text)) + count)
            self._stream.flush()
