"""Reads YAML as plain data, without the guesses of YAML 1.1 that turn `NO` into False and `007` into 7."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import yaml

from merit.core.display import one_line
from merit.datasets.documents import as_row, case_list
from merit.datasets.rows import DEEPEST, Flaw, Row, listed, too_deep

# What aliases may add to a file, in characters. Each value also counts for its overhead in memory.
_MOST_ALIASED = 100_000_000
_VALUE_OVERHEAD = 50
_TAG = "tag:yaml.org,2002:"
_PLAIN_TAGS = ("str", "int", "float", "bool", "null", "seq", "map", "set", "binary")

if TYPE_CHECKING:
    _SafeLoader = yaml.SafeLoader
else:
    _SafeLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_SafeLoader):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.lines: dict[int, int] = {}

    def construct_record(self, node: yaml.MappingNode) -> dict[Any, Any]:
        record = self.construct_mapping(node, deep=True)
        self.lines[id(record)] = node.start_mark.line + 1
        return record


_Loader.yaml_implicit_resolvers = {}
_Loader.add_constructor(f"{_TAG}map", _Loader.construct_record)
for _kind, _pattern in {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"-?(?:0|[1-9][0-9]*)",
    "float": r"-?(?:0|[1-9][0-9]*)?\.[0-9]+(?:[eE][-+]?[0-9]+)?|-?[1-9][eE][-+][0-9]+",
    "merge": r"<<",
}.items():
    _Loader.add_implicit_resolver(_TAG + _kind, re.compile(rf"(?:{_pattern})\Z"), None)


def read_yaml(text: str) -> Iterator[Row]:
    """The file is one list of cases, or several documents that are each a case or a list."""
    documents = []
    try:
        _check(text)
        loader = _Loader(text)
        while loader.check_data():  # type: ignore[no-untyped-call]
            if (document := loader.get_data()) is not None:
                documents.append(document)
    except yaml.MarkedYAMLError as error:
        cause = ", ".join(filter(None, (error.context, error.problem)))
        place = f"line {error.problem_mark.line + 1}" if error.problem_mark else None
        raise Flaw(f"not valid YAML: {one_line(cause)}", place) from None
    except (yaml.YAMLError, ValueError, KeyError, IndexError) as error:
        raise Flaw(f"not valid YAML: {one_line(str(error))}") from None
    for document in documents:
        is_case = len(documents) > 1 and isinstance(document, dict) and "cases" not in document
        for number, record in enumerate([document] if is_case else case_list(document), 1):
            line = loader.lines.get(id(record))
            yield as_row(record, f"line {line}" if line else f"record {number}", document)


@dataclass(slots=True)
class _Node:
    """The size and depth that a value has once its aliases are expanded, and a mapping's keys so far."""

    anchor: str | None = None
    size: int = _VALUE_OVERHEAD
    depth: int = 0
    keys: set[str] | None = None
    children: int = 0


def _check(text: str) -> None:
    """Refuse, before anything is built, what would overflow the stack, fill memory, or lose a value."""
    unfinished = [_Node()]
    anchored: dict[str | None, _Node] = {}
    aliased = 0
    for event in yaml.parse(text, Loader=_SafeLoader):
        place = f"line {event.start_mark.line + 1}" if event.start_mark else ""
        _check_tag(getattr(event, "tag", None), place)
        if isinstance(event, yaml.CollectionStartEvent):
            unfinished.append(
                _Node(event.anchor, keys=set() if isinstance(event, yaml.MappingStartEvent) else None)
            )
            if len(unfinished) > DEEPEST + 1:
                raise too_deep(place)
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            node = unfinished.pop()
        elif isinstance(event, yaml.ScalarEvent):
            node = _Node(event.anchor, _VALUE_OVERHEAD + len(event.value))
            _check_key(unfinished[-1], event.value, place)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                raise Flaw(f"`*{event.anchor}` refers to no finished anchor; if it is text, quote it", place)
            node = anchored[event.anchor]
            aliased += node.size
            if aliased > _MOST_ALIASED:
                raise Flaw(f"aliases expand the file past the limit of {_MOST_ALIASED // 10**6} MB", place)
            if len(unfinished) + node.depth > DEEPEST + 1:
                raise too_deep(place)
        else:
            continue
        anchored[node.anchor] = node
        parent = unfinished[-1]
        parent.size += node.size
        parent.depth = max(parent.depth, node.depth + 1)
        parent.children += 1


def _check_tag(tag: str | None, place: str) -> None:
    if tag not in (None, "!") and str(tag).removeprefix(_TAG) not in _PLAIN_TAGS:
        written = one_line(str(tag).replace(_TAG, "!!"))
        raise Flaw(f"the tag `{written}` is not allowed: cases are plain data, and no code is run", place)


def _check_key(parent: _Node, text: str, place: str) -> None:
    if parent.keys is not None and parent.children % 2 == 0:
        if text in parent.keys:
            raise Flaw(f"the key {listed([text])} is repeated; is a `-` missing before a new case?", place)
        parent.keys.add(text)
