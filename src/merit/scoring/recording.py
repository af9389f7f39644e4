"""Turns the asserts inside `with metrics(...)` into records."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from merit.core.records.runs import Observation
from merit.scoring.metric import Binding, Metric


@dataclass(frozen=True, slots=True)
class _Block:
    """The metrics of all the enclosing blocks, and whether the innermost lets an assert fail the test."""

    metrics: tuple[Metric, ...]
    required: bool


_block: ContextVar[_Block | None] = ContextVar("merit.metrics", default=None)


@contextmanager
def metrics(*targets: Metric | Iterable[Metric], required: bool = True) -> Iterator[None]:
    """Record each `assert` inside the block in these metrics, as True or False.

    Args:
        targets: The metrics, or lists of them.
        required: If False, those asserts do not fail the test, and the metrics' gates alone decide.

    Raises:
        TypeError: A target is not a `Metric`.
        ValueError: There is no target, or `required` is False and a metric has no gate.

    Example: `with metrics(accuracy, required=False): assert answer == case.references["answer"]`.
    """
    chosen = _checked(targets)
    if not required:
        for metric in chosen:
            if not (metric._binding and metric._binding.gated):
                raise ValueError(
                    f"`required=False` leaves the decision to a gate, but {metric._title} has no gate; "
                    "add an `assert` after the `yield` of its @metric function"
                )
        # A gate that will not be run decides nothing, so each assert stands for itself.
        required = any(metric._binding and metric._binding.partial for metric in chosen)
    outer = _block.get()
    token = _block.set(_Block(tuple(dict.fromkeys([*(outer.metrics if outer else ()), *chosen])), required))
    try:
        yield
    finally:
        _block.reset(token)


def _checked(targets: Iterable[Metric | Iterable[Metric]]) -> list[Metric]:
    chosen: list[Metric] = []
    for target in targets:
        for metric in target if isinstance(target, Iterable) and not isinstance(target, str) else [target]:
            if not isinstance(metric, Metric):
                raise TypeError(
                    f"metrics() takes `Metric` objects, not {type(metric).__name__}; "
                    "to get one from a @metric function, name it among the test's parameters"
                )
            chosen.append(metric)
    if not chosen:
        raise ValueError("metrics() was given no metric to record in")
    return chosen


def record_assert(passed: bool) -> bool:
    """Feed an assert's outcome to the enclosing blocks. Returns whether a failed one fails the test."""
    block = _block.get()
    if block is None:
        return True
    for metric in block.metrics:
        metric.add_record(passed)
    return block.required


def bind(metric: Metric, key: str, gated: bool, partial: bool = False) -> None:
    """From now on, a record made inside a test is also an observation of that test under `key`."""
    metric._binding = Binding(key, gated, partial)
    metric._outside_tests = 0


def made_outside_tests(metric: Metric) -> int:
    """How many of the records since `bind` are no test's observations."""
    return metric._outside_tests


def load(metric: Metric, observations: Iterable[Observation]) -> None:
    """Add the records that tests made for this metric in another process, or before a resume."""
    metric._values.extend([observation.value for observation in observations])
