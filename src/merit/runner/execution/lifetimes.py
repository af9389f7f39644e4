"""Builds each resource once within its scope, and tears them down in reverse order."""

import asyncio
import functools
import inspect
from collections.abc import Collection, Mapping
from contextlib import nullcontext
from contextvars import Context
from dataclasses import dataclass, field
from typing import Any

from merit.core.errors import MeritError
from merit.core.records.runs import Failure, TestResult
from merit.runner.collection.items import Item
from merit.runner.execution.gates import Gates
from merit.runner.execution.generators import NOTHING, AsyncSteps, SyncSteps
from merit.runner.outcomes.early_exits import Stopped
from merit.runner.outcomes.failures import error_of
from merit.runner.resources.declarations import Hook, Scope
from merit.runner.resources.dependencies import Dependency
from merit.runner.scheduling.attempts import Attempt, Outcome, caught


@dataclass(slots=True)
class Built:
    need: Dependency
    item: Item
    context: Context
    inline: bool
    value: Any = NOTHING
    steps: SyncSteps | AsyncSteps | None = None


@dataclass(slots=True)
class Lifetime:
    """What has been built for one test, one file or the run. A failure to build is kept, like a value."""

    outcomes: dict[Dependency, Outcome] = field(default_factory=dict)
    building: dict[Dependency, asyncio.Future[Outcome]] = field(default_factory=dict)
    # The longest time limit that a build has run out of.
    too_slow: dict[Dependency, float] = field(default_factory=dict)
    built: list[Built] = field(default_factory=list)


class _WithVariant(functools.partial[Any]):
    """A `@sut` function that gets the variant's values, for the parameters that a call leaves out."""

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        given = inspect.signature(self.func).bind_partial(*args, **kwargs).arguments
        rest = {name: value for name, value in self.keywords.items() if name not in given}
        return self.func(*args, **kwargs, **rest)

    def __getattr__(self, name: str) -> Any:
        # With `__wrapped__`, the signature would be that of the function without these values.
        if name == "__wrapped__":
            raise AttributeError(name)
        return getattr(self.func, name)


@dataclass(slots=True)
class Supply:
    """Gives one test its resources. Sync ones that are in `inline` are built on the main thread.

    Each step gets a copy of the context, since a thread that is left behind never leaves its own.
    """

    item: Item
    attempt: Attempt
    context: Context
    lifetimes: Mapping[Scope, Lifetime]
    inline: Collection[Dependency]
    gates: Gates

    async def arguments(self, needs: Mapping[str, Dependency]) -> dict[str, Any]:
        return {name: await self._provide(need) for name, need in needs.items()}

    async def _provide(self, need: Dependency) -> Any:
        resource, lifetime = need.resource, self.lifetimes[need.scope]
        if resource.kind == "function":
            values = await self.arguments(need.needs)
            return _WithVariant(resource.build, **values) if values else resource.build
        if resource.kind == "value":
            return self.context.run(resource.build)
        while need in lifetime.building:
            await self.attempt.wait(lifetime.building[need])
        if need not in lifetime.outcomes:
            if (limit := self.attempt.limit) and limit <= lifetime.too_slow.get(need, 0):
                raise MeritError(
                    f"`{need.name}` was not built within an earlier test's limit; raise the limit"
                )
            lifetime.building[need] = self.attempt.driver.loop.create_future()
            try:
                lifetime.outcomes[need] = Outcome(await self._build(need, lifetime))
            except Stopped:
                lifetime.too_slow[need] = limit or 0
                raise
            except BaseException as error:
                lifetime.outcomes[need] = caught(error)
            finally:
                lifetime.building.pop(need).set_result(Outcome())
        return await self._hooked(
            resource.on_injection, lifetime.outcomes[need].get(), need, self.context.copy()
        )

    async def _build(self, need: Dependency, lifetime: Lifetime) -> Any:
        resource = need.resource
        build = functools.partial(resource.build, **await self.arguments(need.needs))
        # A shared resource belongs to no test, whichever asks first: not its output, spans or recordings.
        context = (self.context if need.scope is Scope.CASE else self.attempt.driver.context).copy()
        built = Built(need, self.item, context, need in self.inline)
        written = inspect.unwrap(resource.build)
        yields = inspect.isgeneratorfunction(written) or inspect.isasyncgenfunction(written)
        value = build() if yields else await self.attempt.call(build, context, built.inline)
        if yields and inspect.isgenerator(value):
            built.steps = SyncSteps(value, context, built.inline)
        elif yields and inspect.isasyncgen(value):
            built.steps = AsyncSteps(value, context)
        if built.steps and (value := await built.steps.first(self.attempt)) is NOTHING:
            raise MeritError(f"`{resource.name}` ended without a `yield`")
        if resource.kind == "metric":
            self.gates.open(value, need, self.item)
        if need.scope is Scope.CASE:
            self.context = context
        built.value = value
        lifetime.built.append(built)
        built.value = await self._hooked(resource.on_resolve, value, need, context.copy())
        return built.value

    async def _hooked(self, hook: Hook | None, value: Any, need: Dependency, context: Context) -> Any:
        if hook is None:
            return value
        replaced = await self.attempt.call(functools.partial(hook, value), context, need in self.inline)
        return value if replaced is None else replaced


async def tear_down(built: Built, attempt: Attempt, gates: Gates, own: TestResult | None) -> list[Failure]:
    """`own` is the test so far, for a metric of case scope."""
    resource = built.need.resource
    failures: list[Failure] = []

    async def finish() -> None:
        if built.steps is None:
            return
        rest = functools.partial(built.steps.rest, attempt)
        if resource.kind == "metric":
            await gates.close(built.value, built.need, built.item, rest, own)
        elif await rest(nullcontext()):
            raise MeritError("it has a second `yield`; a resource yields once")

    async def notify() -> None:
        if hook := resource.on_teardown:
            await attempt.call(functools.partial(hook, built.value), built.context, built.inline)

    for step in (finish, notify):
        try:
            await step()
        except Stopped:
            return [*failures, *filter(None, [attempt.timeout])]
        except BaseException as error:
            failures.append(error_of(error, f"in the teardown of `{resource.name}`: "))
    return failures
