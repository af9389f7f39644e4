"""Works out, before anything runs, which resource each parameter gets."""

import inspect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from merit.core.errors import MeritError, suggest
from merit.core.records.marks import Choice
from merit.runner.resources.builtin import BUILT_IN, MONKEYPATCH
from merit.runner.resources.declarations import Resource, Scope, resource_of

Names = Mapping[str, Resource]

_WIDTH = {scope: width for width, scope in enumerate(Scope)}


@dataclass(frozen=True, slots=True, eq=False)
class Dependency:
    """A resource with its own needs settled. Tests that share one share the value, within its scope."""

    resource: Resource
    scope: Scope
    needs: Mapping[str, "Dependency"]
    # The name by which it was first asked for. For metrics that one function made, it is made unique.
    name: str
    # A metric is kept apart for each variant.
    variant: str | None = None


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


@dataclass(frozen=True, slots=True)
class Lookup:
    """Where the names of one test are looked up: its variant's values, and then `layers` in order."""

    layers: Sequence[Names]
    variant: str | None
    variant_values: Names

    def offers(self, name: str) -> Iterator[Resource]:
        return (names[name] for names in (self.variant_values, *self.layers) if name in names)


class Resolver:
    def __init__(self) -> None:
        self._dependencies: dict[object, Dependency] = {}
        self._metric_names: dict[Resource, str] = {}
        self._namesakes: Counter[tuple[str, str]] = Counter()
        self._variant_values: defaultdict[str, list[Resource]] = defaultdict(list)

    def lookup(self, layers: Sequence[Names], variant: str | None, choices: Iterable[Choice]) -> Lookup:
        """`choices` are those that make up the variant."""
        values = {resource.name: resource for resource in map(self._variant_value, choices)}
        return Lookup([*layers, BUILT_IN], variant, values)

    def _variant_value(self, choice: Choice) -> Resource:
        """Tests with the same value get the same object, so that they share what is built from it."""
        ((name, value),) = choice.arguments.items()
        known = self._variant_values[choice.label]
        for resource in known:
            if _same(resource.build(), value):
                return resource
        known.append(Resource(name, lambda: value, Scope.SESSION, "value"))
        return known[-1]

    def resolve(
        self,
        parameters: Iterable[inspect.Parameter],
        lookup: Lookup,
        asker: str,
        chain: tuple[Resource, ...] = (),
        at_least: Scope = Scope.CASE,
    ) -> dict[str, Dependency]:
        """A name that nothing offers is a `MeritError`, unless its parameter has a default."""
        needs = {}
        for parameter in parameters:
            name = parameter.name
            # A resource that names itself gets the one that it overrides.
            found = next((offer for offer in lookup.offers(name) if offer not in chain[-1:]), None)
            if found:
                needs[name] = self._dependency(name, found, lookup, chain, at_least)
            elif parameter.default is parameter.empty:
                known = sorted(
                    {known for names in (lookup.variant_values, *lookup.layers) for known in names} - {name}
                )
                hint = suggest(name, known) or "."
                raise MeritError(f"no resource `{name}` for {asker}{hint} Known: {', '.join(known)}")
        return needs

    def _dependency(
        self, asked: str, resource: Resource, lookup: Lookup, chain: tuple[Resource, ...], at_least: Scope
    ) -> Dependency:
        if resource in chain:
            circle = " -> ".join(link.name for link in (*chain[chain.index(resource) :], resource))
            raise MeritError(f"resources depend on each other in a circle: {circle}")
        scope = resource.scope
        if resource.kind not in ("value", "metric") and resource is not MONKEYPATCH:
            scope = max(scope, at_least, key=_WIDTH.__getitem__)
        # Whatever a class is built from has to last as long as the class.
        lasting = scope if resource.kind == "class" else at_least
        needs = self._needs_of(resource, lookup, chain, lasting)
        for name, need in needs.items():
            if _WIDTH[need.scope] < _WIDTH[scope]:
                raise MeritError(
                    f"`{resource.name}` has {scope} scope, so it cannot use `{name}`, "
                    f"which has {need.scope} scope and ends sooner"
                )
        if resource.kind == "metric":
            metric = Dependency(resource, scope, needs, self._metric_name(resource, asked), lookup.variant)
            return self._dependencies.setdefault((resource, lookup.variant), metric)
        key = (resource, scope, *needs.items())
        return self._dependencies.setdefault(key, Dependency(resource, scope, needs, asked))

    def _needs_of(
        self, resource: Resource, lookup: Lookup, chain: tuple[Resource, ...], at_least: Scope
    ) -> dict[str, Dependency]:
        if resource.kind == "value" or (resource.kind == "function" and not lookup.variant):
            return {}
        parameters = list(parameters_of(resource.build))
        if resource.kind == "function":
            # Its other parameters are for the test to fill.
            parameters = [parameter for parameter in parameters if parameter.name in lookup.variant_values]
        beside = resources_in(vars(inspect.getmodule(resource.build) or object))
        layers = [layer for layer in lookup.layers if layer is not BUILT_IN]
        lookup = replace(lookup, layers=[*layers, beside, BUILT_IN])
        return self.resolve(parameters, lookup, resource.name, (*chain, resource), at_least)

    def _metric_name(self, metric: Resource, asked: str) -> str:
        if metric not in self._metric_names:
            namesakes = inspect.getfile(inspect.unwrap(metric.build)), asked
            self._namesakes[namesakes] += 1
            count = self._namesakes[namesakes]
            self._metric_names[metric] = asked if count == 1 else f"{asked}#{count}"
        return self._metric_names[metric]

    def is_used(self, metric: Resource) -> bool:
        return metric in self._metric_names


def _same(one: object, other: object) -> bool:
    try:
        return one is other or (type(one) is type(other) and bool(one == other))
    except Exception:
        return False
