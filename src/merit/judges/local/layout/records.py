"""Compares the shapes of two JSON, YAML or XML records."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from merit.core.display import counted, one_line
from merit.judges.local.layout.parts import Difference, Fault, share_names
from merit.text.structure import Node

_NUMBER = re.compile(r"-?\d++(?:\.\d++)?(?:[eE][-+]?\d++)?")
_NAMED_KEYS = 5


class RecordComparison:
    """Takes time in proportion to `actual`, even where one large element is the model for many."""

    def __init__(self) -> None:
        self._members: dict[int, dict[str, Node]] = {}

    def differences(self, actual: Node, reference: Node, path: str = "") -> Iterator[Difference]:
        if actual.kind != reference.kind:
            has_null = "null" in (_type(actual), _type(reference))
            yield _changed("markup" if has_null else "shape", actual, reference, path)
        elif actual.kind == "array":
            yield from self._arrays(actual, reference, path)
        elif actual.kind == "object":
            yield from self._objects(actual, reference, path)
        elif _type(actual) != _type(reference) and not (reference.value or "").startswith(("<", "...", "{")):
            yield _changed("markup", actual, reference, path)

    def _arrays(self, actual: Node, reference: Node, path: str) -> Iterator[Difference]:
        same_length = len(actual.children) == len(reference.children)
        if not same_length:
            yield _changed("length", actual, reference, path)
        for index, element in enumerate(actual.children if reference.children else ()):
            is_tuple = index < len(reference.children) and reference.children[index].kind == element.kind
            yield from self.differences(element, reference.children[index if is_tuple else 0], f"{path}[]")

    def _objects(self, actual: Node, reference: Node, path: str) -> Iterator[Difference]:
        found = {child.key: child for child in actual.children}
        if id(reference) not in self._members:
            self._members[id(reference)] = {child.key: child for child in reference.children}
        expected = self._members[id(reference)]
        spans = (reference.start, reference.end), (actual.start, actual.end)
        missing, extra = _keys_not_in(expected, found, path), _keys_not_in(found, expected, path)
        pairs = [(child, expected[key]) for key, child in found.items() if key in expected]
        if not missing and not extra:
            if list(found) != list(expected):
                yield Difference(
                    "order", _keys_not_in(expected, {}, path), _keys_not_in(found, {}, path), *spans
                )
        elif share_names(found, expected) or len(found) != len(expected):
            yield Difference("names", missing, extra, *spans)
        else:
            yield Difference("keys", missing, extra, *spans)
            by_kind = (sorted(side.values(), key=lambda node: node.kind) for side in (found, expected))
            pairs = list(zip(*by_kind, strict=True))
        for child, model in pairs:
            yield from self.differences(child, model, f"{path}.{one_line(model.key, 40)}".lstrip("."))


def _keys_not_in(keys: Mapping[str, Node], others: Mapping[str, Node], path: str) -> str:
    absent = list(islice((key for key in keys if key not in others), _NAMED_KEYS + 1))
    listed = ", ".join(one_line(key, 40) for key in absent[:_NAMED_KEYS]) + ", ..." * (
        len(absent) > _NAMED_KEYS
    )
    return f"{'keys' if absent[1:] else 'key'} {listed}{f' in {path}' if path else ''}" if absent else ""


def _type(node: Node) -> str:
    if node.kind != "scalar":
        return f"array of {counted(len(node.children), 'item')}" if node.kind == "array" else "object"
    if node.value is None:
        return "null"
    if node.value[:6].lower() in ("true", "false"):
        return "true or false"
    return "number" if _NUMBER.fullmatch(node.value[:40]) else "text"


def _changed(fault: Fault, actual: Node, reference: Node, path: str) -> Difference:
    where = f" at {path}" if path else ""
    spans = (reference.start, reference.end), (actual.start, actual.end)
    return Difference(fault, _type(reference) + where, _type(actual) + where, *spans)
