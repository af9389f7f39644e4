"""What collection gives: test functions, and the tests that each one makes."""

import functools
import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from merit.core.records.marks import Choice, Marks
from merit.core.records.runs import Failure, Problem, TestSpec
from merit.runner.collection.importing import Importer
from merit.runner.outcomes.failures import in_project
from merit.runner.resources.declarations import Scope
from merit.runner.resources.dependencies import (
    Dependency,
)


@dataclass(slots=True, eq=False)
class Definition:
    """A test function as it is written, for one variant. `fault` says why it cannot be called."""

    name: str
    function: Callable[..., Any]
    marks: Marks
    owner: type | None = None
    is_async: bool = False
    needs: Mapping[str, Dependency] = field(default_factory=dict)
    all_needs: Sequence[Dependency] = ()
    # The names among its choices' arguments that it takes.
    takes: Sequence[str] = ()
    fault: Failure | None = None
    # It changes the whole process, so no other test may be in flight.
    runs_alone: bool = False


@dataclass(slots=True, eq=False)
class Item:
    spec: TestSpec
    definition: Definition
    choices: tuple[Choice, ...] = ()

    def metrics(self) -> dict[str, Dependency]:
        """The metrics that it uses, directly or through resources, by their keys."""
        needs = self.definition.all_needs
        if not needs:
            return {}
        return {metric_key(need, self.spec): need for need in needs if need.resource.kind == "metric"}


def metric_key(metric: Dependency, user: TestSpec) -> str:
    """The metric's file and name, then what narrows it: the test or file of its scope, and its variant."""
    within = {Scope.SESSION: None, Scope.SUITE: user.path, Scope.CASE: user.id}[metric.scope]
    return "@".join(filter(None, (_title(metric), within, metric.variant)))


@functools.cache
def _title(metric: Dependency) -> str:
    return f"{in_project(inspect.getfile(inspect.unwrap(metric.resource.build)))}::{metric.name}"


@dataclass(slots=True)
class Collection:
    """`files` maps each file that was imported to a digest of its bytes.

    `rows` maps each test function whose ids go by position to a digest of its rows.
    """

    items: list[Item] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)
    importer: Importer | None = None
    rows: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
