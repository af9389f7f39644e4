"""Shows the values of a failed assert."""

import ast
import difflib
import inspect
import pprint
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Any

from merit.core.display import counted, shortened
from merit.core.records.verdicts import PredicateResult
from merit.core.secrets.masking import mask
from merit.runner.assertions.rewrite import Position, position_of

_LONGEST_VALUE = 400
# How much of a value is read to show it, in characters, and what one that is no text counts for.
_MOST_READ, _SMALL_VALUE = 4000, 20
_MOST_LINES = 40
# difflib is quadratic at worst.
_MOST_COMPARED_LINES = 2000
_SHORT = 60
_LITERALS = (ast.Constant, ast.List, ast.Tuple, ast.Dict, ast.Set, ast.UnaryOp, ast.BoolOp, ast.Compare)


def _repr(value: object) -> str:
    if isinstance(value, PredicateResult):
        return f"PredicateResult(passed={value.passed}, score={value.score:.2f})"
    try:
        shown = _head(value, _Budget())
        if shown is value:
            return shortened(repr(value), _LONGEST_VALUE)
        size = counted(len(value), "character" if isinstance(value, str) else "item")  # type: ignore[arg-type]
        return f"{mask(repr(shown))[:_LONGEST_VALUE]} ... ({size} in all)"
    except Exception as error:
        return f"<repr() of a {type(value).__name__} raised {type(error).__name__}>"


@dataclass(slots=True)
class _Budget:
    characters: int = _MOST_READ


def _head(value: Any, budget: _Budget) -> object:
    """The value, or its beginning if it is large. Each of a table's many tests may show the whole table."""
    if isinstance(value, str):
        budget.characters -= len(value)
        return value if len(value) <= _MOST_READ else value[:_MOST_READ]
    budget.characters -= _SMALL_VALUE
    if not isinstance(value, list | tuple | set | dict):
        return value
    items = takewhile(lambda _: budget.characters > 0, value.values() if isinstance(value, dict) else value)
    pairs = [(item, _head(item, budget)) for item in items]
    if len(pairs) == len(value) and all(item is head for item, head in pairs):
        return value
    heads = [head for _, head in pairs]
    return dict(zip(value, heads, strict=False)) if isinstance(value, dict) else heads


class Explanation:
    def __init__(self, test: ast.expr, values: Mapping[Position, object]) -> None:
        self._test, self._values = test, values

    def lines(self, with_arguments: bool) -> list[str]:
        """The assert with values in place of expressions, then where each came from."""
        origins = dict.fromkeys(self._origins(self._test, with_arguments))
        return [f"assert {self._filled(self._test)}", *islice(origins, _MOST_LINES), *self._difference()]

    def _reached(self, node: ast.expr) -> bool:
        return position_of(node) in self._values

    def _filled(self, node: ast.expr, nested: bool = False) -> str:
        if isinstance(node, ast.BoolOp):
            word = " and " if isinstance(node.op, ast.And) else " or "
            text = word.join(self._filled(part, True) for part in node.values if self._reached(part))
        elif isinstance(node, ast.Compare):
            text = self._filled(node.left, True)
            for operator, part in zip(node.ops, node.comparators, strict=True):
                if self._reached(part):
                    sign = ast.unparse(ast.Compare(ast.Name(""), [operator], [ast.Name("")]))
                    text += sign + self._filled(part, True)
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return f"not {self._filled(node.operand, True)}"
        else:
            return _repr(self._values[position_of(node)]) if self._reached(node) else ast.unparse(node)
        return f"({text})" if nested else text

    def _origins(self, node: ast.AST, with_arguments: bool) -> Iterator[str]:
        if isinstance(node, ast.expr) and self._reached(node) and not isinstance(node, _LITERALS):
            value = self._values[position_of(node)]
            if not (inspect.isawaitable(value) or inspect.ismodule(value) or callable(value)):
                yield f"  where {shortened(ast.unparse(node), _LONGEST_VALUE)} = {_repr(value)}"
        if with_arguments or not isinstance(node, ast.Call):
            for part in ast.iter_child_nodes(node):
                yield from self._origins(part, with_arguments)

    def _difference(self) -> list[str]:
        match self._test:
            case ast.Compare(left, [ast.Eq()], [right]):
                sides = self._values[position_of(left)], self._values[position_of(right)]
            case _:
                return []
        if type(sides[0]) is not type(sides[1]) or not isinstance(sides[0], str | list | tuple | dict | set):
            return []
        try:
            first, second = (mask(side if isinstance(side, str) else pprint.pformat(side)) for side in sides)
        except Exception:
            return []
        return _differing(first, second) if max(len(first), len(second)) > _SHORT and first != second else []


def _differing(first: str, second: str) -> list[str]:
    at = next((index for index, (a, b) in enumerate(zip(first, second, strict=False)) if a != b), None)
    at = min(len(first), len(second)) if at is None else at
    if "\n" not in first + second:
        around = slice(max(0, at - 20), at + 40)
        return [f"  they differ from character {at:,}:", f"  - {first[around]!r}", f"  + {second[around]!r}"]
    start = max(0, first.count("\n", 0, at) - 1)
    left, right = (text.split("\n")[start : start + _MOST_COMPARED_LINES] for text in (first, second))
    changes = islice(difflib.unified_diff(left, right, lineterm="", n=1), 3, 3 + _MOST_LINES)
    shown = ("..." if line.startswith("@@") else shortened(line, _LONGEST_VALUE) for line in changes)
    return ["  difference (- left, + right):", *(f"  {line}" for line in shown)]
