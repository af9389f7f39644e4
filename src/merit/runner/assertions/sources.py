"""Finds statements in the user's source, to explain one that failed."""

import ast
import functools
import linecache
import textwrap
from collections.abc import Iterator

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class Source:
    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        self._statements: dict[int, list[ast.stmt]] = {}
        self._functions: dict[ast.stmt, ast.AST] = {}
        self._index(ast.parse(text), None)

    def _index(self, node: ast.AST, function: ast.AST | None) -> None:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.stmt) and not hasattr(child, "body"):
                self._functions[child] = function or child
                for line in lines_of(child):
                    self._statements.setdefault(line, []).append(child)
            elif not isinstance(child, ast.expr):
                self._index(child, child if isinstance(child, _FUNCTIONS) else function)

    def statement(self, line: int, column: int | None = None) -> ast.stmt | None:
        """The simple statement on that line. `column` chooses among several."""
        found = self._statements.get(line, [])
        return next((node for node in reversed(found) if column in (None, node.col_offset)), None)

    def text(self, statement: ast.stmt) -> str:
        lines = self._lines[statement.lineno - 1 : statement.end_lineno]
        return textwrap.dedent("\n".join(lines)).strip()

    def beside(self, statement: ast.stmt) -> Iterator[ast.AST]:
        """Every node of the function that holds `statement`."""
        return ast.walk(self._functions[statement])


def lines_of(node: ast.stmt | ast.expr) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


# The text that was compiled, which stays right though the file is edited during a long run.
compiled: dict[str, str] = {}


@functools.cache
def source_of(filename: str) -> Source:
    try:
        return Source(compiled.get(filename) or "".join(linecache.getlines(filename)))
    except SyntaxError:
        return Source("")
