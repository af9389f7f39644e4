"""What a run announces as it goes. The runner knows none of the listeners."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from merit.core.display import warn
from merit.core.records.runs import MetricResult, Problem, RunInfo, RunRecord, TestResult
from merit.core.runtime import patches
from merit.core.secrets.masking import mask


@dataclass(frozen=True, slots=True)
class RunStarted:
    """`selected` has the ids of the whole run in collection order; `finished` of them are being resumed."""

    info: RunInfo
    selected: tuple[str, ...]
    finished: int = 0


@dataclass(frozen=True, slots=True)
class RunFinished:
    record: RunRecord


@dataclass(frozen=True, slots=True)
class Notice:
    text: str


Event = RunStarted | TestResult | Problem | MetricResult | Notice | RunFinished
Listener = Callable[[Event], None]

_notice_listeners: list[Listener] = []


def send_notices_to(listener: Listener) -> None:
    """Until the run ends."""
    _notice_listeners.append(listener)
    patches.on_undo(_notice_listeners.remove, listener)


def notice(text: str) -> None:
    """Put a sentence in the run's summary and reports, once. Outside `merit test` it is a warning."""
    if _notice_listeners:
        _notice_listeners[-1](Notice(text))
    else:
        warn(text)


def masked(event: Event) -> Event:
    """Without secrets. An id was masked when it was made, and must stay the same from then on."""
    safe = mask(event)
    if isinstance(safe, TestResult) and isinstance(event, TestResult) and safe.spec is not event.spec:
        return replace(safe, spec=replace(safe.spec, id=event.spec.id, groups=event.spec.groups))
    return safe
