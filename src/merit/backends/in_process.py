"""Runs tests in the process that the user started."""

from collections.abc import Sequence

from merit.config import Config
from merit.core.records.runs import TestResult
from merit.runner.collection.items import Item
from merit.runner.collection.selection import Plan
from merit.runner.execution.engine import concurrency_of
from merit.runner.execution.process import Runner


async def run_here(
    runner: Runner, settings: Config, plan: Plan, items: Sequence[Item], earlier: Sequence[TestResult]
) -> None:
    """Run `items`, and then the gates, over their records and those of the `earlier` results."""
    waiting = iter(items)

    async def feed() -> Item | None:
        return next(waiting, None)

    await runner.run(plan, feed, min(concurrency_of(settings), len(items)), earlier)
