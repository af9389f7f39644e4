"""The tests that wait for a worker, and what happens to those of a worker that is lost."""

from collections import deque
from collections.abc import Iterable, Sequence

from merit.core.records.runs import TestSpec

_MOST_AHEAD = 500


class Backlog:
    """A test that was running when its worker died is a suspect, and runs again alone."""

    def __init__(self, tests: Iterable[TestSpec], concurrency: int) -> None:
        self._waiting, self._concurrency = deque(tests), concurrency
        self._suspects: deque[TestSpec] = deque()
        self._alone: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self._waiting or self._suspects)

    def take(self, held: Sequence[TestSpec], ahead: int, workers: int) -> list[TestSpec]:
        """More for a worker that has `held`: enough to fill its slots, and up to `ahead` to keep it busy."""
        if held and held[0].id in self._alone:
            return []
        if self._suspects:
            return [] if held else [self._suspects.popleft()]
        # No worker hoards the end of the run.
        ahead = min(ahead, _MOST_AHEAD, len(self._waiting) // (4 * workers))
        fair_share = -(-len(self._waiting) // workers)
        count = min(self._concurrency + ahead - len(held), fair_share)
        return [self._waiting.popleft() for _ in range(count)]

    def give_back(self, held: Sequence[TestSpec]) -> TestSpec | None:
        """Takes back a lost worker's tests. Returns a suspect that has now killed a worker alone."""
        if held and held[0].id in self._alone:
            return held[0]
        running = held[: self._concurrency]
        self._suspects.extend(running)
        self._alone.update(test.id for test in running)
        self._waiting.extendleft(reversed(held[self._concurrency :]))
        return None
