"""What this process has been told about tracing. Nothing here loads OpenTelemetry."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path

from merit.core.records.usage import Price, Usage
from merit.core.runtime import patches
from merit.tracing.trace_file import TraceFile


@dataclass(slots=True)
class Run:
    """The test run that this process takes part in. `output` is the path that the command line gave."""

    output: Path | None
    default_output: Path
    worker: bool
    collecting: bool = True
    # The tests that read their usage or tool calls, and may have missed some.
    saw_no_call: list[str] = field(default_factory=list)
    started_a_child: list[str] = field(default_factory=list)


@dataclass(slots=True)
class State:
    run: Run | None = None
    # Set while --trace or init_tracing is on.
    file: TraceFile | None = None
    service_name: str | None = None
    content_argument: bool | None = None
    content_setting: bool | None = None
    prices: Mapping[str, Price] = field(default_factory=dict)
    replaying: bool = False
    emptied: set[Path] = field(default_factory=set)

    @property
    def keeps_content(self) -> bool:
        if self.content_argument is not None:
            return self.content_argument
        # Read each time, since a test file may set it. A misspelt value errs toward privacy.
        if word := os.environ.get("MERIT_TRACE_CONTENT"):
            return word.strip().lower() in ("true", "1", "yes", "on")
        return self.content_setting is not False

    def as_spent(self, usage: Usage) -> Usage:
        """A replayed call cost nothing."""
        return replace(usage, cost=0.0) if self.replaying else usage

    def write_to(self, path: Path) -> TraceFile:
        """Send spans to `path`. It is emptied the first time, unless this process is a worker."""
        if self.file is None or self.file.path != path:
            if self.file:
                self.file.close()
                self.emptied.update([self.file.path] if self.file.opened else [])
            self.file = TraceFile(path, empty_first=self.owns_files and path not in self.emptied)
        return self.file

    @property
    def owns_files(self) -> bool:
        return not (self.run and self.run.worker)

    def restore_after_run(self) -> None:
        """When the run ends, be as now."""
        before = replace(self, emptied=set(self.emptied))

        def restore() -> None:
            if self.file and self.file is not before.file:
                self.file.close()
            for each in fields(self):
                setattr(self, each.name, getattr(before, each.name))

        patches.on_undo(restore)


state = State()
