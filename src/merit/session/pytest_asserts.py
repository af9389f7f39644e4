"""Makes pytest's asserts refuse what is always true, as those of `merit test` do.

pytest has no hook that sees an assert's value, and it caches the modules that it has rewritten. So after
collection a module is compiled again with the guard, and its functions get the new code.
"""

import ast
import inspect
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import pytest
from _pytest.assertion.rewrite import rewrite_asserts

from merit.core.runtime import patches
from merit.runner.assertions.always_true import asserted, each_asserted

_WHOLE, _EACH = "@merit_asserted", "@merit_each_asserted"


def guard_asserts(module: ModuleType, pytest_config: pytest.Config) -> None:
    """A module that never mentions Merit is left as it is."""
    filename = module.__file__ or ""
    source = Path(filename).read_bytes() if filename.endswith(".py") else b""
    if b"merit" not in source:
        return
    tree = ast.parse(source, filename)
    lines = {node.lineno for node in ast.walk(tree) if isinstance(node, ast.Assert)}
    if "@pytest_ar" in vars(module):
        rewrite_asserts(tree, source, filename, pytest_config)
    _add_guards(tree, lines)
    guarded = {_identity(code): code for code in _codes(compile(tree, filename, "exec", dont_inherit=True))}
    patches.replace(module, _WHOLE, lambda value: asserted(value))
    patches.replace(module, _EACH, each_asserted)
    for function in _functions(vars(module).values(), module.__name__):
        old = function.__code__
        if function.__globals__ is vars(module) and (new := guarded.get(_identity(old))):
            function.__code__ = new
            patches.on_undo(setattr, function, "__code__", old)


def _add_guards(tree: ast.Module, assert_lines: set[int]) -> None:
    """pytest turns an assert into assignments of its parts, and an `if not ...:` that raises."""
    for node in list(ast.walk(tree)):
        match node:
            case ast.Assert(test=tested):
                _guard_items(tested)
                node.test = _call(_WHOLE, tested)
            case ast.If(ast.UnaryOp(ast.Not()) as negation, [*_, ast.Raise()]) if node.lineno in assert_lines:
                negation.operand = _call(_WHOLE, negation.operand)
            case ast.Assign([ast.Name(name)], value) if name.startswith("@py_assert"):
                _guard_items(value)
    ast.fix_missing_locations(tree)


def _guard_items(node: ast.expr) -> None:
    match node:
        case ast.Call(ast.Name("all" | "any") as function, [items], []) if not isinstance(items, ast.Starred):
            node.args = [_call(_EACH, function, items)]


def _call(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


def _identity(code: CodeType) -> tuple[object, ...]:
    return (
        code.co_qualname,
        code.co_firstlineno,
        code.co_freevars,
        code.co_name == "<lambda>" and code.co_code,
    )


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)


def _functions(values: Iterable[Any], module_name: str) -> set[FunctionType]:
    """The functions among `values`, in the module's classes, and behind decorators."""
    found, seen = list(values), set()
    for value in found:
        if id(value) in seen:
            continue
        seen.add(id(value))
        if issubclass(type(value), type) and value.__module__ == module_name:
            found += vars(value).values()
        elif type(value) in (staticmethod, classmethod):
            found.append(value.__func__)
        elif type(value).__name__ in ("function", "FixtureFunctionDefinition"):
            found.append(vars(value).get("__wrapped__"))
    return {value for value in found if inspect.isfunction(value)}
