"""What a test runner calls to record or replay its tests."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from merit import config
from merit.capture.install import listen
from merit.core.display import counted, warn
from merit.core.errors import UsageError
from merit.core.records.codec import to_data
from merit.core.records.question import Question, question_data
from merit.core.records.runs import Failure, Problem
from merit.core.records.verdicts import PredicateResult
from merit.core.runtime import patches
from merit.core.runtime.running import Ask, Outside, RunningTest, current_test
from merit.replay import answers, files
from merit.replay.calls import Calls
from merit.replay.cassette import Player, Writer
from merit.replay.credentials import supply_placeholders
from merit.replay.difference import title
from merit.replay.matching import Matcher, Request, key_of
from merit.tracing.hooks import mark_replayed

# The innermost run's recorder is last.
_installed: list["Recorder"] = []


class Recorder:
    """Each test has a file in `folder`. Calls made outside any test share a folder, with a file for each."""

    def __init__(self, mode: Literal["record", "replay"], folder: Path, ignore: Iterable[str] = ()) -> None:
        self.replaying = mode == "replay"
        self._folder = folder
        self._matcher = Matcher(ignore)
        self._cassettes: dict[RunningTest, Writer | Player] = {}
        self._shared: dict[Path, Writer | Player] = {}
        self._unclaimed: list[Failure] = []
        self._passed: dict[str, Path] = {}
        self._lock = threading.RLock()

    def install(self) -> "Recorder":
        """Before collection, since importing an application may already make a client or a call."""
        if self.replaying:
            mark_replayed()
            supply_placeholders()
        else:
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise UsageError(f"cannot write recordings to {self._folder}: {error}") from None
        listen(Calls(self.cassette_for, config.current().replay_hosts, replaying=self.replaying))
        patches.replace(Outside, "intercept", self.intercept)
        _installed.append(self)
        patches.on_undo(self._uninstall)
        return self

    def _uninstall(self) -> None:
        _installed.remove(self)
        for shared in list(self._shared.values()):
            if isinstance(shared, Writer):
                shared.finish_open_calls()

    @contextmanager
    def around(self, test: RunningTest) -> Iterator[None]:
        """Read the test's failures after this ends: it may add some."""

        def report(failure: Failure) -> None:
            if failure not in test.failures:
                test.failures.append(failure)

        path = files.path_for_test(self._folder, test.spec.id)
        cassette: Writer | Player
        cassette = (
            Player([path], path, self._matcher, report)
            if self.replaying
            else Writer(path, test.spec.id, report)
        )
        self._cassettes[test], test.intercept = cassette, self.intercept
        interrupted = False
        try:
            yield
        except (KeyboardInterrupt, asyncio.CancelledError):
            interrupted = True
            raise
        finally:
            del self._cassettes[test]
            # A test that was skipped, broke early or was interrupted keeps the recording that it has.
            if isinstance(cassette, Writer) and len(cassette) and not interrupted:
                cassette.finish_open_calls()
                cassette.save()
            for problem in self.problems():
                report(problem.failure)
        if test.failures:
            return
        self._passed[test.spec.id] = path
        if isinstance(cassette, Player) and cassette.left_over:
            warn(f"{test.spec.id} did not make {counted(cassette.left_over, 'call')} of those in {path}")
        elif isinstance(cassette, Writer) and not len(cassette) and path.exists():
            warn(f"{test.spec.id} made no call, so its recording {path} is as it was; delete it if stale")

    def problems(self) -> list[Problem]:
        """Errors of calls outside any test, which no test has taken on. Ask after the last teardown."""
        with self._lock:
            failures, self._unclaimed = self._unclaimed, []
        return [Problem("a call outside any test", failure) for failure in failures]

    def shared_unused(self, ids: set[str], recordings: set[Path]) -> list[Path]:
        """Only a process that has passed all these tests, and used all these files, can tell."""
        if not (ids <= self._passed.keys() and recordings <= set(self._passed.values())):
            return []
        used = set(self._shared).union(*(t.used for t in self._shared.values() if isinstance(t, Player)))
        return sorted(set((self._folder / files.SHARED).glob("*.json")) - used)

    def cassette_for(self, request: Request, shared: bool = False) -> tuple[Request, Writer | Player]:
        request = self._matcher.request(request)
        test = current_test.get()
        if test and not shared and (cassette := self._cassettes.get(test)) is not None:
            return request, cassette
        with self._lock:
            return request, self._shared_cassette(request)

    def _shared_cassette(self, request: Request) -> Writer | Player:
        """Named for the request, since the test that first needs a resource changes with the selection."""
        folder = self._folder / files.SHARED
        path = (
            folder if self.replaying else files.path_for_shared(self._folder, title(request), key_of(request))
        )
        if path not in self._shared:
            self._shared[path] = (
                Player(sorted(folder.glob("*.json")), folder, self._matcher, self._leave_unclaimed)
                if self.replaying
                else Writer(path, None, self._leave_unclaimed)
            )
        return self._shared[path]

    def _leave_unclaimed(self, failure: Failure) -> None:
        with self._lock:
            self._unclaimed.append(failure)

    async def intercept(self, question: Question, ask: Ask) -> PredicateResult:
        """Stands between a predicate and its judge, and so also before the judge's cache."""
        request, cassette = self.cassette_for(question_data(question))
        if isinstance(cassette, Player):
            return answers.replayed_verdict(cassette, request, self._matcher)
        return await answers.record(
            cassette, request, ask, lambda result: {"verdict": to_data(result, compact=True)}
        )


async def recorded_text(kind: str, request: Request, ask: Callable[[], Awaitable[str]]) -> str:
    """What `ask` answers, recorded and replayed under `request`, which is JSON data."""
    if not _installed:
        return await ask()
    request, cassette = _installed[-1].cassette_for({"kind": kind, **request})
    if isinstance(cassette, Player):
        return answers.replayed_text(cassette, request)
    return await answers.record(cassette, request, ask, lambda text: {"text": text})


def unused(folder: Path, ids: Iterable[str]) -> list[Path]:
    """The recordings whose test is gone. `ids` are all the tests collected, before any selection.

    One from a test file that exists and was not collected may belong to another runner, and is left out.
    """
    ids = set(ids)
    known = {files.path_for_test(folder, test_id) for test_id in ids}
    collected = {test_id.partition("::")[0] for test_id in ids}
    recordings = {path for path in folder.glob(files.OUR_FILES) if path.parent.name != files.SHARED}
    found = []
    for path in sorted(recordings - known):
        try:
            recording = files.read(path)
        except files.RecordingError as error:
            warn(str(error))
            continue
        source = (recording.test or "").partition("::")[0] if recording else ""
        if source in collected or not (config.current().root / source).is_file():
            found.append(path)
    if _installed:
        found += _installed[-1].shared_unused(ids, recordings.difference(found))
    return found
