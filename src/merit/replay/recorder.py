"""What a test runner calls to record or replay its tests."""

import asyncio
import os
import threading
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from merit import config
from merit.core.display import counted, warn
from merit.core.errors import BeyondJudgeError, JudgeError, UsageError
from merit.core.records.codec import DataError, from_data, to_data
from merit.core.records.question import Question, question_data
from merit.core.records.runs import Failure, Problem
from merit.core.records.verdicts import PredicateResult
from merit.core.runtime.running import Ask, Outside, RunningTest, current_test
from merit.core.runtime.threads import follow_context_everywhere
from merit.replay import files, transport
from merit.replay.difference import title
from merit.replay.matching import Matcher, Request, key_of
from merit.replay.tape import UNANSWERED, NotRecordedError, Player, Writer
from merit.tracing.hooks import mark_replayed

# The SDKs refuse to make a client without a key. This one is too short to be taken for a secret.
_KEY_VARIABLES = ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "AZURE_OPENAI_API_KEY")
_NO_KEY = "replay"

_installed: dict[Path, "Recorder"] = {}


class Recorder:
    """Each test has a file in `folder`. Calls made outside any test share a folder, with a file for each."""

    def __init__(self, mode: Literal["record", "replay"], folder: Path, ignore: Iterable[str] = ()) -> None:
        self.replaying = mode == "replay"
        self._folder = folder
        self._matcher = Matcher(ignore)
        self._tapes: dict[RunningTest, Writer | Player] = {}
        self._shared: dict[Path, Writer | Player] = {}
        self._unclaimed: list[Failure] = []
        self._passed: dict[str, Path] = {}
        self._lock = threading.RLock()

    def install(self) -> "Recorder":
        """Before collection, since importing an application may already make a client or a call."""
        if self.replaying:
            mark_replayed()
            os.environ.update({name: _NO_KEY for name in _KEY_VARIABLES if not os.environ.get(name)})
        else:
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise UsageError(f"cannot write recordings to {self._folder}: {error}") from None
        follow_context_everywhere()
        transport.install(self)
        Outside.intercept = self.intercept
        _installed[self._folder] = self
        return self

    @contextmanager
    def around(self, test: RunningTest) -> Iterator[None]:
        """Read the test's failures after this ends: it may add some."""

        def report(failure: Failure) -> None:
            if failure not in test.failures:
                test.failures.append(failure)

        path = files.path_for_test(self._folder, test.spec.id)
        tape: Writer | Player
        tape = (
            Player([path], path, self._matcher, report)
            if self.replaying
            else Writer(path, test.spec.id, report)
        )
        self._tapes[test], test.intercept = tape, self.intercept
        interrupted = False
        try:
            yield
        except (KeyboardInterrupt, asyncio.CancelledError):
            interrupted = True
            raise
        finally:
            del self._tapes[test]
            # A test that was skipped, broke early or was interrupted keeps the recording that it has.
            if isinstance(tape, Writer) and len(tape) and not interrupted:
                tape.save()
            for problem in self.problems():
                report(problem.failure)
        if test.failures:
            return
        self._passed[test.spec.id] = path
        if isinstance(tape, Player) and tape.left_over:
            warn(f"{test.spec.id} did not make {counted(tape.left_over, 'call')} of those in {path}")
        elif isinstance(tape, Writer) and not len(tape) and path.exists():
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

    def tape_for(self, request: Request) -> tuple[Request, Writer | Player]:
        request = self._matcher.request(request)
        test = current_test.get()
        if test and (tape := self._tapes.get(test)) is not None:
            return request, tape
        with self._lock:
            return request, self._shared_tape(request)

    def _shared_tape(self, request: Request) -> Writer | Player:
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
        request, tape = self.tape_for(question_data(question))
        if isinstance(tape, Player):
            try:
                return _replayed_verdict(request, tape)
            except NotRecordedError as error:
                raise JudgeError(str(error)) from None
        slot = tape.begin(request)
        try:
            result = await ask()
        except JudgeError as error:
            slot.fill({"error": type(error).__name__, "message": str(error)})
            raise
        slot.fill({"verdict": to_data(result, compact=True)})
        return result


async def recorded_text(kind: str, request: Request, ask: Callable[[], Awaitable[str]]) -> str:
    """What `ask` answers, recorded and replayed under `request`, which is JSON data."""
    if not _installed:
        return await ask()
    request, tape = next(reversed(_installed.values())).tape_for({"kind": kind, **request})
    if isinstance(tape, Player):
        return str(tape.reply_to(request)["text"])
    slot = tape.begin(request)
    text = await ask()
    slot.fill({"text": text})
    return text


def _replayed_verdict(request: Request, player: Player) -> PredicateResult:
    reply = player.reply_to(request)
    if reply == UNANSWERED:
        raise JudgeError(f"the judge had not answered this call to {title(request)} when it was recorded")
    if "error" in reply:
        kind = BeyondJudgeError if reply["error"] == BeyondJudgeError.__name__ else JudgeError
        raise kind(reply.get("message"))
    try:
        return from_data(PredicateResult, reply.get("verdict"))
    except DataError as error:
        raise player.damaged(request, error) from None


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
    if recorder := _installed.get(folder):
        found += recorder.shared_unused(ids, recordings.difference(found))
    return found
