"""What a run leaves behind, as frozen data. The store, the reports and the workers all speak in these."""

from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import Literal

from merit.core.records.conversation import ConversationRecord
from merit.core.records.usage import NO_USAGE, Usage
from merit.core.records.verdicts import Verdict


class ExitCode(IntEnum):
    OK = 0
    FAILED = 1
    USAGE = 2
    NO_TESTS = 5
    INTERRUPTED = 130
    TERMINATED = 143


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ERROR = "error"
    TIMEOUT = "timeout"
    SKIPPED = "skipped"
    XFAILED = "xfailed"
    XPASSED = "xpassed"
    # A failure inside a group that holds. Only scoring gives it, once the whole group is known.
    TOLERATED = "tolerated"

    @property
    def fails_run(self) -> bool:
        return self in (Status.FAILED, Status.ERROR, Status.TIMEOUT)


@dataclass(frozen=True, slots=True)
class Group:
    """Tests that hold together when `min_passes` of their `size` members pass.

    A member of a group of cases is one case, which may itself be a group of repeats. `stated` says that the
    user wrote `min_passes`, so that skipped members count against it.
    """

    id: str
    kind: Literal["cases", "repeats"]
    size: int
    min_passes: int
    stated: bool = False


@dataclass(frozen=True, slots=True)
class TestSpec:
    """One selectable test. `path` is relative to the project root, and `groups` go from outer to inner.

    Under `@variants`, `variant` is a name such as `model=small`, and `shared_id` is the id without it.
    """

    id: str
    path: str
    line: int
    name: str
    tags: tuple[str, ...] = ()
    case_id: str | None = None
    case_tags: tuple[str, ...] = ()
    groups: tuple[Group, ...] = ()
    variant: str | None = None
    shared_id: str | None = None

    @property
    def function_id(self) -> str:
        """The id without the part in square brackets."""
        return self.path + self.id[len(self.path) :].partition("[")[0]


@dataclass(frozen=True, slots=True)
class Failure:
    """One thing that went wrong. A "measured" assert only fed a metric, and fails no test.

    `details` are the values compared or a traceback; `verdicts` index the test's verdicts that bear on it.
    """

    kind: Literal["assert", "measured", "error", "timeout"]
    message: str
    path: str | None = None
    line: int | None = None
    source: str | None = None
    details: str = ""
    verdicts: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Observation:
    """One record that a test added to the metric with this key."""

    metric: str
    value: bool | float


@dataclass(frozen=True, slots=True)
class TestResult:
    """How one test ended.

    `metrics` are the keys of the metrics that it asked for, whether or not it came to record anything.
    `spans` are lines as in the trace file. `usage` is the system's own, apart from the judge's.
    `inputs` are its case's inputs and its parameters, as text. `warnings` are Python's, one to a line.
    """

    spec: TestSpec
    status: Status
    seconds: float = 0.0
    reason: str | None = None
    failures: tuple[Failure, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    output: str = ""
    metrics: tuple[str, ...] = ()
    observations: tuple[Observation, ...] = ()
    spans: tuple[str, ...] = ()
    usage: Usage = NO_USAGE
    judge_usage: Usage = NO_USAGE
    escalated: int = 0
    inputs: dict[str, str] = field(default_factory=dict, hash=False)
    warnings: tuple[str, ...] = ()
    conversations: tuple[ConversationRecord, ...] = ()


@dataclass(frozen=True, slots=True)
class Problem:
    """An error that belongs to no test, such as a file that did not import. It fails the run."""

    where: str
    failure: Failure


@dataclass(frozen=True, slots=True)
class GroupResult:
    """`judged` counts the members that were not skipped. A partial group is not judged."""

    group: Group
    passes: int
    judged: int
    state: Literal["held", "failed", "partial", "skipped"]


@dataclass(frozen=True, slots=True)
class Estimate:
    """A mean with its 95% interval, where there are enough records for one."""

    count: int
    mean: float | None = None
    interval: tuple[float, float] | None = None


@dataclass(frozen=True, slots=True)
class Gate:
    """One assert after a metric's `yield`. `threshold` is set when it compares the mean with a number."""

    source: str
    held: bool
    threshold: float | None = None
    failure: Failure | None = None


@dataclass(frozen=True, slots=True)
class MetricResult:
    """A metric at the end of its scope. The gates of a partial one were not run.

    `worst` pairs test ids with their means, and `errors` names the tests that asked for it and raised.
    Each `variant` has its own result, whose `key` ends in `@` and the variant.
    """

    key: str
    name: str
    estimate: Estimate
    higher_is_better: bool = True
    pass_fail: bool = False
    value: float | None = None
    gates: tuple[Gate, ...] = ()
    partial: bool = False
    by_tag: dict[str, Estimate] = field(default_factory=dict)
    worst: tuple[tuple[str, float], ...] = ()
    errors: tuple[str, ...] = ()
    gated: bool = False
    variant: str | None = None
    bounds: tuple[float, float] | None = None


@dataclass(frozen=True, slots=True)
class Filters:
    """The paths or ids, the `-k` expression and the tags that choose tests."""

    paths: tuple[str, ...] = ()
    keyword: str | None = None
    include_tags: tuple[str, ...] = ()
    exclude_tags: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Selection(Filters):
    """What a run was asked to run, so that a resume selects the same.

    `only` has the ids of tests and groups, files, and the keys of metrics. `usual` are the filters that stand
    in the project's settings: a gate is judged when all of its tests that those choose have run.
    """

    only: tuple[str, ...] | None = None
    usual: Filters = Filters()


@dataclass(frozen=True, slots=True)
class RunInfo:
    """What is known when a run starts. `started` is Unix time, and `files` maps test files to digests."""

    id: str
    started: float
    version: str
    judge: str
    commit: str | None = None
    selection: Selection = Selection()
    files: dict[str, str] = field(default_factory=dict)
    # Those that a resume takes over.
    settings: dict[str, str] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)
    # A digest of the rows of each test function whose ids go by position.
    rows: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class RunRecord:
    """A whole run, with results in collection order. `exit_code` is None for one that never ended.

    `not_run` has the ids of selected tests with no result, and `stopped` says why.
    `notices` are sentences about the run as a whole. They fail nothing.
    """

    info: RunInfo
    results: tuple[TestResult, ...] = ()
    problems: tuple[Problem, ...] = ()
    groups: tuple[GroupResult, ...] = ()
    metrics: tuple[MetricResult, ...] = ()
    not_run: tuple[str, ...] = ()
    stopped: str | None = None
    seconds: float = 0.0
    exit_code: int | None = None
    notices: tuple[str, ...] = ()
