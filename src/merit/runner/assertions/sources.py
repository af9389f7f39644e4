"""Finds statements in the user's source, to explain one that failed."""

import ast
import bisect
import functools
import linecache
import operator
import textwrap

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_MOST_LOOKED_BACK = 200
_line = operator.attrgetter("lineno")


class Source:
    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        self._statements: dict[int, list[ast.stmt]] = {}
        self._functions: dict[ast.stmt, ast.AST] = {}
        self._bodies: dict[ast.AST, list[ast.stmt]] = {}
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

    def before(self, statement: ast.stmt) -> list[ast.stmt]:
        """The statements above this one in its function, the nearest first, up to a limit."""
        function = self._functions[statement]
        if function not in self._bodies:
            body = (node for node in ast.walk(function) if isinstance(node, ast.stmt))
            self._bodies[function] = sorted(body, key=_line)
        end = bisect.bisect_left(self._bodies[function], statement.lineno, key=_line)
        return self._bodies[function][max(0, end - _MOST_LOOKED_BACK) : end][::-1]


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
