"""The calls of one test: gathered under --record, and served under --replay."""

import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from merit.core.display import counted
from merit.core.errors import JudgeError
from merit.core.records.runs import Failure
from merit.replay import files
from merit.replay.bodies import lasting, masked
from merit.replay.difference import difference, title
from merit.replay.files import Exchange, NewerRecordingError, Recording, RecordingError, Reply
from merit.replay.matching import Matcher, Request, key_of

Report = Callable[[Failure], None]

# Stands for a reply that had not come when the caller gave up or the test ended.
UNANSWERED: Reply = {"unanswered": True}


class NotRecordedError(JudgeError):
    """Replay has no reply to give. The test's error has been reported already."""


@dataclass(slots=True, eq=False)
class Slot:
    """A call's place, taken as it is sent, so that equal calls keep their order."""

    request: Request
    attempt: int
    writer: "Writer"
    reply: Reply = field(default_factory=lambda: UNANSWERED)
    # For an HTTP call that has not ended, what has come of its reply.
    so_far: Callable[[], Reply] | None = None

    def fill(self, reply: Reply) -> None:
        self.reply = masked(reply)
        self.writer.filled()

    def finish(self) -> None:
        """Take what has come as all that will."""
        so_far, self.so_far = self.so_far, None
        try:
            if so_far:
                self.fill(so_far())
        except (ValueError, RecursionError) as error:
            self.writer.report(
                Failure("error", f"the reply to {title(self.request)} cannot be recorded: {error}")
            )


def failed(reply: Reply) -> bool:
    return "error" in reply or reply.get("status") in range(400, 600)


class Writer:
    """Gathers calls. With `test` None they are outside any test, and each is saved at once."""

    def __init__(self, path: Path, test: str | None, report: Report) -> None:
        self._path, self._test, self.report = path, test, report
        self._slots: list[Slot] = []
        # Reentrant, because garbage collection can end a call at any point.
        self._lock = threading.RLock()

    def __len__(self) -> int:
        return len(self._slots)

    def begin(self, request: Request, attempt: int = 0) -> Slot:
        """An SDK's retry takes the place of the attempt that failed, so only the outcome is kept."""
        with self._lock:
            for slot in self._slots if attempt else ():
                if slot.attempt == attempt - 1 and failed(slot.reply) and slot.request == request:
                    slot.attempt, slot.reply = attempt, UNANSWERED
                    return slot
            self._slots.append(Slot(request, attempt, self))
            return self._slots[-1]

    def filled(self) -> None:
        if self._test is None:
            self.save()

    def finish_open_calls(self) -> None:
        for slot in list(self._slots):
            slot.finish()

    def save(self) -> None:
        with self._lock:
            exchanges = [Exchange(slot.request, slot.reply) for slot in self._slots]
            # Concurrent calls start in any order. By size, a conversation still reads from its start.
            exchanges.sort(
                key=lambda call: ("predicate" in call.request, len(key := key_of(call.request)), key)
            )
            try:
                earlier = self._earlier()
                # A selection may make a shared call less often than the whole suite does.
                exchanges += earlier[len(exchanges) :] if self._test is None else []
                if _essence(exchanges) != _essence(earlier):
                    files.write(self._path, Recording(self._test, exchanges))
            except RecordingError as error:
                self.report(Failure("error", str(error)))

    def _earlier(self) -> list[Exchange]:
        try:
            recording = files.read(self._path)
        except NewerRecordingError:
            raise
        except RecordingError:
            return []
        return recording.exchanges if recording else []


def _essence(exchanges: Iterable[Exchange]) -> list[str]:
    return [key_of({"request": call.request, "reply": lasting(call.reply)}) for call in exchanges]


class Player:
    """Serves each recorded reply once, to an equal request."""

    def __init__(self, paths: Iterable[Path], place: Path, matcher: Matcher, report: Report) -> None:
        self._place, self._report = place, report
        self._requests: dict[str, Request] = {}
        self._replies: dict[str, list[tuple[Reply, Path]]] = defaultdict(list)
        self._served: Counter[str] = Counter()
        self._lock = threading.Lock()
        self._unreadable: str | None = None
        self.used: set[Path] = set()
        for path in paths:
            try:
                recording = files.read(path)
            except RecordingError as error:
                self._unreadable = str(error)
                report(Failure("error", str(error)))
                continue
            for call in recording.exchanges if recording else ():
                # Matched again, since patterns to ignore may have been added after recording.
                request = matcher.request(call.request)
                self._requests[key := key_of(request)] = request
                self._replies[key].append((call.reply, path))

    @property
    def left_over(self) -> int:
        return sum(max(len(replies) - self._served[key], 0) for key, replies in self._replies.items())

    def has(self, request: Request) -> bool:
        return key_of(request) in self._requests

    def reply_to(self, request: Request, attempt: int = 0, *, reusable: bool = False) -> Reply:
        key = key_of(request)
        with self._lock:
            replies, served = self._replies.get(key, []), self._served[key]
            # The recording has the outcome of all attempts, so a retry fails as the first did.
            for reply, _ in reversed(replies[:served]) if attempt else ():
                if failed(reply) or reply == UNANSWERED:
                    return reply
            if reusable and served:
                return replies[0][0]
            if served >= len(replies):
                raise self._missing(request, len(replies))
            self._served[key] += 1
            self.used.add(replies[served][1])
            return replies[served][0]

    def damaged(self, request: Request, error: Exception) -> NotRecordedError:
        return self.refusal(f"the reply to {title(request)} in {self._place} is damaged: {error!r}")

    def read_too_far(self, request: Request) -> NotRecordedError:
        return self.refusal(f"the reply to {title(request)} is read further than when it was recorded")

    def _missing(self, request: Request, recorded: int) -> NotRecordedError:
        if self._unreadable:
            return NotRecordedError(self._unreadable)
        if recorded:
            details = f"It was recorded {counted(recorded, 'time')} in {self._place}, and this is once more."
        elif self._requests:
            waiting = [r for key, r in self._requests.items() if self._served[key] < len(self._replies[key])]
            alike = [other for other in waiting if title(other) == title(request)]
            changes = difference(request, alike or list(self._requests.values()))
            details = f"The nearest in {self._place} (- recorded, + now):\n{changes}"
        else:
            details = f"Nothing is recorded in {self._place}."
        return self.refusal(f"no recording of this call to {title(request)}", details)

    def refusal(self, message: str, details: str = "") -> NotRecordedError:
        message += "; record the test again if that is expected"
        self._report(Failure("error", message, details=details))
        return NotRecordedError(message)
