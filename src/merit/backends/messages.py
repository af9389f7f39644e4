"""What the coordinator and a worker say to each other, besides events, test ids and a `Stop`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from merit.config import Config
from merit.core.records.runs import Selection
from merit.runner.scheduling.main_loop import Stop

if TYPE_CHECKING:
    from merit.replay.files import Recording


@dataclass(frozen=True, slots=True)
class Launch:
    """The first message. `folder` is the working folder. A `remote` worker has its own copy of the root."""

    settings: Config
    selection: Selection
    folder: str
    remote: bool
    # What a resumed run had paid to judges, in US dollars.
    spent_before: float


@dataclass(frozen=True, slots=True)
class Ready:
    """The worker has collected its tests. `rows` are the digests of their rows."""

    rows: dict[str, str]


@dataclass(frozen=True, slots=True)
class Spent:
    """US dollars paid to judges: from a worker, its own; to a worker, those of all the others."""

    dollars: float


@dataclass(frozen=True, slots=True)
class Recorded:
    """A recording that a remote worker made, by its path in the folder of recordings."""

    name: str
    recording: "Recording"


@dataclass(frozen=True, slots=True)
class NoMoreTests:
    pass


@dataclass(frozen=True, slots=True)
class Done:
    """The worker has torn its resources down. `stop` is why it ended early, if it did."""

    stop: Stop | None
