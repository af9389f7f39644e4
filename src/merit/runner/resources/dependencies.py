"""Works out, before anything runs, which resource each parameter gets."""

import inspect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from merit.core.errors import MeritError, suggest
from merit.core.runtime.running import current_test
from merit.runner.resources.capture import output_of
from merit.runner.resources.declarations import Resource, Scope, resource_of
from merit.tracing.hooks import trace_context_of

Names = Mapping[str, Resource]


def _builtin(name: str, of_test: Callable[[Any], object]) -> Resource:
    return Resource(name, lambda: of_test(current_test.get()), Scope.CASE, "builtin")


TRACE_CONTEXT = _builtin("trace_context", trace_context_of)
_BUILTINS = {"trace_context": TRACE_CONTEXT, "captured_output": _builtin("captured_output", output_of)}
_WIDTH = {scope: width for width, scope in enumerate(Scope)}


@dataclass(frozen=True, slots=True, eq=False)
class Dependency:
    """A resource with its own needs settled. Tests that share one share the value, within its scope."""

    resource: Resource
    scope: Scope
    needs: Mapping[str, "Dependency"]
    # The name by which it was first asked for. For metrics that one function made, it is made unique.
    name: str


def reachable(needs: Iterable[Dependency]) -> list[Dependency]:
    """These and all that they depend on, each once."""
    found = list(dict.fromkeys(needs))
    for need in found:
        found += [inner for inner in dict.fromkeys(need.needs.values()) if inner not in found]
    return found


def resources_in(namespace: Mapping[str, object]) -> dict[str, Resource]:
    """Each under its declared name and, if it was imported under another, under that too."""
    found = [(name, declared) for name, value in namespace.items() if (declared := resource_of(value))]
    aliases = {name: declared for name, declared in found if declared.kind != "class"}
    return aliases | {declared.name: declared for _, declared in found if declared.name not in aliases}


def parameters_of(function: Callable[..., Any]) -> Iterator[inspect.Parameter]:
    for parameter in inspect.signature(function).parameters.values():
        if parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            yield parameter


class Resolver:
    def __init__(self) -> None:
        self._needs: dict[object, Dependency] = {}
        self._metric_names: Counter[tuple[str, str]] = Counter()

    def resolve(
        self,
        parameters: Iterable[inspect.Parameter],
        layers: Sequence[Names],
        asker: str,
        chain: tuple[Resource, ...] = (),
        at_least: Scope = Scope.CASE,
    ) -> dict[str, Dependency]:
        """`layers` are searched in order. A name that none has is a `MeritError`, unless it has a default."""
        layers = [*layers, _BUILTINS]
        needs = {}
        for parameter in parameters:
            name = parameter.name
            # A resource that names itself gets the one that it overrides.
            offers = (names[name] for names in layers if name in names)
            found = next((offer for offer in offers if offer not in chain[-1:]), None)
            if found:
                needs[name] = self._need(name, found, layers, chain, at_least)
            elif parameter.default is parameter.empty:
                known = sorted({known for names in layers for known in names} - {name})
                hint = suggest(name, known) or "."
                raise MeritError(f"no resource `{name}` for {asker}{hint} Known: {', '.join(known)}")
        return needs

    def _need(
        self,
        asked: str,
        resource: Resource,
        layers: Sequence[Names],
        chain: tuple[Resource, ...],
        at_least: Scope,
    ) -> Dependency:
        if resource in chain:
            circle = " -> ".join(link.name for link in (*chain[chain.index(resource) :], resource))
            raise MeritError(f"resources depend on each other in a circle: {circle}")
        scope = max(resource.scope, at_least, key=_WIDTH.__getitem__)
        scope = resource.scope if resource.kind in ("builtin", "metric") else scope
        needs = {}
        if resource.kind not in ("function", "builtin"):
            # A class is built once, so whatever it is built from has to last as long.
            lasting = scope if resource.kind == "class" else at_least
            beside = resources_in(vars(inspect.getmodule(resource.build) or object))
            parameters = parameters_of(resource.build)
            needs = self.resolve(parameters, [*layers, beside], resource.name, (*chain, resource), lasting)
        for name, need in needs.items():
            if _WIDTH[need.scope] < _WIDTH[scope]:
                raise MeritError(
                    f"`{resource.name}` has {scope} scope, so it cannot use `{name}`, "
                    f"which has {need.scope} scope and ends sooner"
                )
        key = resource if resource.kind == "metric" else (resource, scope, *needs.items())
        if key not in self._needs:
            if resource.kind == "metric":
                namesakes = inspect.getfile(inspect.unwrap(resource.build)), asked
                self._metric_names[namesakes] += 1
                asked += f"#{count}" if (count := self._metric_names[namesakes]) > 1 else ""
            self._needs[key] = Dependency(resource, scope, needs, asked)
        return self._needs[key]

    def is_used(self, metric: Resource) -> bool:
        return metric in self._needs
