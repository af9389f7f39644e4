"""Tells from its source whether a function checks anything."""

import ast
import functools
import inspect
import textwrap
from collections.abc import Callable
from types import CodeType
from typing import Any


@functools.cache
def has_check(function: Callable[..., Any] | CodeType, after_yield: bool = False) -> bool:
    """Whether it has an `assert`, or calls `require` or `fail`. An `OSError` says that it has no source."""
    nodes = list(ast.walk(ast.parse(textwrap.dedent(inspect.getsource(function)))))
    start = min((node.lineno for node in nodes if after_yield and isinstance(node, ast.Yield)), default=0)
    return any(_is_check(node) and getattr(node, "lineno", 0) >= start for node in nodes)


def _is_check(node: ast.AST) -> bool:
    called = ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else None
    return isinstance(node, ast.Assert) or called in ("require", "fail")
