"""Turns test files into tests: one for each variant, case, row of parameters and repeat."""

import inspect
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from merit.core.errors import MeritError
from merit.core.records.marks import Marks, marks_of
from merit.core.records.runs import Failure, Problem, TestSpec
from merit.core.runtime.paths import relative
from merit.core.secrets.masking import mask
from merit.runner.assertions import sources
from merit.runner.collection.discovery import conf_files
from merit.runner.collection.expansion import expand
from merit.runner.collection.importing import Importer
from merit.runner.collection.items import Collection, Definition, Item
from merit.runner.collection.pytest_habits import (
    Namespace,
    first_hook,
    not_collected,
    read_marks,
    refuse_fixtures,
)
from merit.runner.collection.row_digests import digest_of_rows
from merit.runner.outcomes.early_exits import Skipped, Stopped, outcome_of
from merit.runner.outcomes.failures import error_of, text_of
from merit.runner.resources.builtin import MONKEYPATCH
from merit.runner.resources.declarations import Resource, has_gate, resource_of
from merit.runner.resources.dependencies import (
    Lookup,
    Names,
    Resolver,
    parameters_of,
    reachable,
    resources_in,
)


def collect(files: Sequence[Path], root: Path) -> Collection:
    """A file that does not import is a problem, and the others are still collected."""
    return _Collector(files, root).collect()


@dataclass(frozen=True, slots=True)
class _Module:
    """A test file. Its own names come first in `namespaces` and `layers`, then those of its conf files."""

    path: str
    namespaces: Sequence[Namespace]
    layers: Sequence[Names]
    pytest_hook: str | None


class _Collector:
    def __init__(self, files: Sequence[Path], root: Path) -> None:
        self._files, self._root = files, root
        self._importer = Importer(root, files)
        self._resolver = Resolver()
        self._found = Collection(importer=self._importer)
        self._metrics: dict[Resource, str] = {}
        self._broken: set[Path] = set()
        self._test_modules: dict[str, Namespace] = {}

    def collect(self) -> Collection:
        for file in self._files:
            chain = [*conf_files(file, self._root), file]
            if not self._broken.intersection(chain):
                self._collect_file(chain)
        for declared, path in self._metrics.items() if not self._found.problems else ():
            if not self._resolver.is_used(declared) and has_gate(declared):
                message = f"no test names the metric `{declared.name}`, so its gate has no records to judge"
                self._found.problems.append(Problem(path, Failure("error", message)))
        # Only now, since a class may have its heirs in a later file.
        for path, namespace in self._test_modules.items():
            source = sources.compiled.get(namespace["__file__"], "")
            self._found.warnings += [f"{path}: {warning}" for warning in not_collected(namespace, source)]
        return self._found

    def _collect_file(self, chain: Sequence[Path]) -> None:
        path = relative(chain[-1], self._root)
        namespaces: list[Namespace] = []
        try:
            for file in chain:
                self._found.files[relative(file, self._root)] = f"{zlib.crc32(file.read_bytes()):08x}"
                namespace = vars(self._importer.load(file))
                namespaces.insert(0, namespace)
            module = _Module(path, namespaces, [*map(resources_in, namespaces)], _hook_in(namespaces))
            self._test_modules[path] = namespace
            for declared in module.layers[0].values():
                if declared.kind == "metric" and declared.build.__module__ == namespace["__name__"]:
                    self._metrics[declared] = path
            definitions = _definitions(namespace, f"{path}::")
            self._found.items += [item for found in definitions for item in self._items(*found, module)]
        except (Stopped, KeyboardInterrupt):
            raise
        except BaseException as error:
            if outcome_of(error) is Skipped:
                skipped = Definition(path, lambda: None, Marks(skip=text_of(error)))
                self._found.items.append(Item(TestSpec(path, path, 1, chain[-1].stem), skipped))
            else:
                self._broken.add(file)
                self._found.problems.append(Problem(relative(file, self._root), error_of(error)))

    def _items(self, base: str, definition: Definition, module: _Module) -> Iterator[Item]:
        path = module.path
        code = getattr(inspect.unwrap(definition.function), "__code__", None)
        line = code.co_firstlineno if code else 1
        title = f"{definition.name} ({path}:{line})"
        try:
            _read_pytest_habits(definition, module, title)
        except MeritError as error:
            definition.fault = Failure("error", str(error), path, line)
        if digest := digest_of_rows(definition.marks.axes, self._root):
            self._found.rows[mask(base)] = digest
        variant_axes = sum(axis.kind == "variants" for axis in definition.marks.axes)
        by_variant: dict[str | None, Definition] = {}
        for spec, choices in expand(TestSpec(mask(base), path, line, definition.name), definition.marks):
            if spec.variant not in by_variant:
                own = by_variant[spec.variant] = replace(definition)
                lookup = self._resolver.lookup(module.layers, spec.variant, choices[:variant_axes])
                try:
                    self._resolve(own, lookup, module, title)
                except MeritError as error:
                    own.fault = own.fault or Failure("error", str(error), path, line)
            yield Item(spec, by_variant[spec.variant], choices[variant_axes:])

    def _resolve(self, definition: Definition, lookup: Lookup, module: _Module, title: str) -> None:
        function, owner = definition.function, definition.owner
        if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
            raise MeritError(f"{title} has a `yield`, so its body would not run; a test cannot yield")
        definition.is_async = inspect.iscoroutinefunction(function)
        parameters = list(parameters_of(function))
        takes_self = owner and inspect.isfunction(inspect.getattr_static(owner, definition.name))
        # `mock.patch` fills a leading parameter for each mock that it makes.
        patches = getattr(function, "patchings", ())
        mocks = sum(not patch.attribute_name and repr(patch.new) == "sentinel.DEFAULT" for patch in patches)
        parameters = parameters[bool(takes_self) + mocks :]
        names = {parameter.name for parameter in parameters}
        given: list[str] = []
        for axis in definition.marks.axes:
            for name in axis.choices[0].arguments:
                if name in given:
                    raise MeritError(f"{title} is given `{name}` by two decorators")
                if axis.kind == "parameters" and name not in names:
                    raise MeritError(f"{title} is parametrized by `{name}`, but has no such parameter")
                given.append(name)
        definition.takes = [name for name in given if name in names and name not in lookup.variant_values]
        wanted = [parameter for parameter in parameters if parameter.name not in definition.takes]
        unfilled = (
            each.name for each in wanted if each.default is each.empty and not any(lookup.offers(each.name))
        )
        refuse_fixtures(unfilled, module.namespaces, title)
        definition.needs = self._resolver.resolve(wanted, lookup, title)
        definition.all_needs = reachable(definition.needs.values())
        used = {need.resource for need in definition.all_needs}
        definition.runs_alone = MONKEYPATCH in used
        for name, value in lookup.variant_values.items():
            if value not in used:
                raise MeritError(
                    f"{title} has variants of `{name}`, but neither it nor its resources have such a "
                    "parameter, so the variants would all be the same"
                )


def _read_pytest_habits(definition: Definition, module: _Module, title: str) -> None:
    classes = [vars(base) for base in definition.owner.__mro__] if definition.owner else []
    if hook := _hook_in(classes) or module.pytest_hook:
        raise MeritError(f"{title} depends on {hook}, which only pytest or unittest runs; use a @resource")
    marked = [module.namespaces[0], *reversed(classes), getattr(definition.function, "__dict__", {})]
    definition.marks = definition.marks.over(read_marks(marked, title))


def _hook_in(namespaces: Iterable[Namespace]) -> str | None:
    return next(filter(None, map(first_hook, namespaces)), None)


def _is_test(name: str, value: object) -> bool:
    return (
        name.startswith("merit_") and callable(value) and not (inspect.isclass(value) or resource_of(value))
    )


def _definitions(namespace: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Definition]]:
    for name, value in list(namespace.items()):
        if _is_test(name, value):
            yield prefix + name, Definition(name, value, marks_of(value))
        elif name.startswith("Merit") and inspect.isclass(value):
            yield from _methods(value, f"{prefix}{name}::", Marks())


def _methods(owner: type, prefix: str, outer: Marks) -> Iterator[tuple[str, Definition]]:
    marks = marks_of(owner).over(outer)
    for name in dict.fromkeys(name for base in reversed(owner.__mro__) for name in vars(base)):
        value = getattr(owner, name) if name.startswith(("merit_", "Merit")) else None
        if value is not None and _is_test(name, value):
            yield prefix + name, Definition(name, value, marks_of(value).over(marks), owner)
        elif inspect.isclass(value):
            yield from _methods(value, f"{prefix}{name}::", marks)
