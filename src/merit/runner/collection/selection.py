"""Collects what a `Selection` names, and picks the tests that it asks for."""

import posixpath
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from merit.core.errors import UsageError, suggest
from merit.core.keywords import matcher
from merit.core.records.runs import Filters, Selection
from merit.runner.collection.collector import collect
from merit.runner.collection.discovery import CONF, Target, files_in, target_of
from merit.runner.collection.items import Collection, Item
from merit.runner.collection.row_digests import digests_of_cases


@dataclass(frozen=True, slots=True)
class Plan:
    collection: Collection
    selected: Sequence[Item]
    # The collected tests that the project's settings select when nothing else is asked for.
    usual: Sequence[Item] = ()
    # Whether the command line named tests by their ids alone.
    by_id: bool = False

    def digests(self, root: Path) -> dict[str, str]:
        """Of the rows and cases of the selected functions, for a worker and its coordinator to compare."""
        functions = {item.spec.function_id: item.definition.marks.axes for item in self.selected}
        rows = {
            function: digest for function, digest in self.collection.rows.items() if function in functions
        }
        return rows | digests_of_cases(functions, root)


def plan(selection: Selection, root: Path) -> Plan:
    """Imports the user's files, so it runs the user's code."""
    matches = _filter(selection)
    targets = [target_of(path, root) for path in selection.paths]
    files = {file.resolve(): file for target in targets for file in files_in(target.path)}
    collection = collect(list(files.values()), root)
    named = _named(collection, targets, root)
    collection.warnings += _likely_mistakes(selection, targets, collection, root)
    items = list(filter(matches, named))
    if selection.only is not None:
        items = _among(items, set(selection.only))
    has_usual_paths = selection.paths == tuple(map(posixpath.normpath, selection.usual.paths))
    usual = list(filter(_filter(selection.usual), named if has_usual_paths else collection.items))
    return Plan(collection, items, usual, not has_usual_paths and all(target.inner for target in targets))


def _filter(filters: Filters) -> Callable[[Item], bool]:
    keyword = matcher(filters.keyword) if filters.keyword else None
    wanted, unwanted = set(filters.include_tags), set(filters.exclude_tags)

    def matches(item: Item) -> bool:
        tags = item.spec.tags
        if not unwanted.isdisjoint(tags) or (wanted and wanted.isdisjoint(tags)):
            return False
        return keyword is None or keyword((item.spec.id, *tags))

    return matches


def _among(items: Sequence[Item], names: set[str]) -> list[Item]:
    """The tests that `names` has by id, file, group or metric, or by a `merit_conf.py` that serves them."""
    served = tuple(name.removesuffix(CONF) for name in names if name.endswith(CONF))
    return [
        item
        for item in items
        if item.spec.path.startswith(served)
        or names.intersection(
            (item.spec.id, item.spec.path, *item.metrics(), *(g.id for g in item.spec.groups))
        )
    ]


def _likely_mistakes(
    filters: Filters, targets: Sequence[Target], collection: Collection, root: Path
) -> Iterator[str]:
    with_tests = {item.spec.path for item in collection.items} | {p.where for p in collection.problems}
    for target in targets:
        if target.path.is_file() and not target.inner and target.spelled(root) not in with_tests:
            yield f"{target.spelled(root)} has no tests; their names start with `merit_`"
    known = {tag for item in collection.items for tag in item.spec.tags}
    for tag in sorted(set(filters.include_tags) - known):
        yield f"no test has the tag `{tag}`{suggest(tag, known)}"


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
    names = spec.function_id[len(spec.path) :].split("::")
    outer = [spec.path + "::".join(names[: depth + 1]) for depth in range(1, len(names))]
    return [spec.id, *outer, *(group.id for group in spec.groups)]
