"""Collects what a `Selection` names, and picks the tests that it asks for."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from merit.core.display import warn
from merit.core.errors import UsageError, suggest
from merit.core.keywords import matcher
from merit.core.records.runs import Selection
from merit.runner.collection.discovery import CONF, Target, files_in, target_of
from merit.runner.collection.items import Collection, Item, collect


@dataclass(frozen=True, slots=True)
class Plan:
    collection: Collection
    selected: Sequence[Item]
    # Whether the selection named tests by their ids alone.
    by_id: bool = False


def plan(selection: Selection, root: Path) -> Plan:
    """Imports the user's files, so it runs the user's code."""
    matches = matcher(selection.keyword) if selection.keyword else None
    targets = [target_of(path, root) for path in selection.paths]
    files = {file.resolve(): file for target in targets for file in files_in(target.path)}
    collection = collect(list(files.values()), root)
    items = _named(collection, targets, root)
    with_tests = {item.spec.path for item in collection.items} | {p.where for p in collection.problems}
    for path in (target.spelled(root) for target in targets if target.path.is_file() and not target.inner):
        if path not in with_tests:
            warn(f"{path} has no tests; their names start with `merit_`")
    if matches:
        items = [item for item in items if matches((item.spec.id, *item.spec.tags))]
    if wanted := set(selection.include_tags):
        known = {tag for item in collection.items for tag in item.spec.tags}
        for tag in sorted(wanted - known):
            warn(f"no test has the tag `{tag}`{suggest(tag, known)}")
        items = [item for item in items if wanted.intersection(item.spec.tags)]
    if unwanted := set(selection.exclude_tags):
        items = [item for item in items if unwanted.isdisjoint(item.spec.tags)]
    if selection.only is not None:
        only = set(selection.only)
        served = tuple(path.removesuffix(CONF) for path in only if path.endswith(CONF))
        items = [
            i for i in items if i.spec.id in only or i.spec.path in only or i.spec.path.startswith(served)
        ]
    return Plan(collection, items, all(target.inner for target in targets))


def _named(collection: Collection, targets: Sequence[Target], root: Path) -> list[Item]:
    ids = {target.spelled(root) for target in targets if target.inner}
    if not ids:
        return collection.items
    whole = {Target(file).spelled(root) for t in targets if not t.inner for file in files_in(t.path)}
    items, unused = [], set(ids)
    for item in collection.items:
        named_by = ids.intersection(_ids_of(item))
        unused -= named_by
        if named_by or item.spec.path in whole:
            items.append(item)
    if unused and not collection.problems:
        missing = min(unused)
        near = (item.spec.id for item in collection.items[:2000])
        raise UsageError(f"no test `{missing}`{suggest(missing, near)}")
    return items


def _ids_of(item: Item) -> list[str]:
    """Its own id, and those of its groups, its function and its classes."""
    spec = item.spec
    names = spec.id[len(spec.path) :].partition("[")[0].split("::")
    outer = [spec.path + "::".join(names[: depth + 1]) for depth in range(1, len(names))]
    return [spec.id, *outer, *(group.id for group in spec.groups)]
