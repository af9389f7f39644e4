"""Rewrites a module's asserts, so that they keep their values and a test's body goes on after one fails.

`assert test, message` becomes:

    @check = @Check(own, caught, line, column)
    if not @check.holds(test, with each part passed through @check(position, part)):
        @check.explain(message)
        @check.conclude()
    del @check
"""

import ast
from typing import Any, NamedTuple

CHECK_CLASS = "@Check"
_CHECK = "@check"

Position = tuple[int, int, int | None, int | None]

_CATCHERS = {"AssertionError", "Exception", "BaseException"}
_NOTED = (ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.Await, ast.BinOp, ast.Compare, ast.UnaryOp)
_NOTED_WHOLE = (ast.List, ast.Tuple, ast.Dict, ast.Set, ast.JoinedStr, ast.IfExp, ast.NamedExpr)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class Mode(NamedTuple):
    """Only `own` asserts are soft and measured: those in a test's body or a `with metrics` block."""

    own: bool = False
    caught: bool = False
    measured: bool = False


def position_of(node: ast.expr) -> Position:
    return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


def rewrite(module: ast.Module, filename: str) -> ast.Module:
    """A `SyntaxError` refuses an assert that cannot fail, and a test that a later one hides."""
    module.body = _Rewriter(filename).block(module.body, Mode())
    return module


class _Rewriter:
    def __init__(self, filename: str) -> None:
        self._filename = filename

    def block(self, statements: list[ast.stmt], mode: Mode) -> list[ast.stmt]:
        rewritten: list[ast.stmt] = []
        defined: dict[str, int] = {}
        for statement in statements:
            if isinstance(statement, ast.Assert):
                rewritten += self._assert(statement, mode)
                continue
            if isinstance(statement, ast.Expr) and _gathers_exceptions(statement.value):
                build = _Builder(statement)
                statement.value = build.method("dropped", statement.value, of=CHECK_CLASS)
            if isinstance(statement, (*_FUNCTIONS, ast.ClassDef)):
                self._refuse_twin(statement, defined)
            self._descend(statement, mode)
            rewritten.append(statement)
        return rewritten

    def _descend(self, node: Any, mode: Mode) -> None:
        if isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
            mode = Mode(mode.measured or node.name.startswith("merit_"), False, mode.measured)
        if isinstance(getattr(node, "body", None), list):
            measured = mode.measured or _measures(node)
            inside = Mode(mode.own or measured, mode.caught or _catches_asserts(node), measured)
            node.body = self.block(node.body, inside)
            for field in ("orelse", "finalbody"):
                if hasattr(node, field):
                    setattr(node, field, self.block(getattr(node, field), mode))
        for part in (*getattr(node, "handlers", ()), *getattr(node, "cases", ())):
            self._descend(part, mode)

    def _refuse_twin(self, node: Any, defined: dict[str, int]) -> None:
        prefix = "Merit" if isinstance(node, ast.ClassDef) else "merit_"
        if node.name.startswith(prefix) and defined.setdefault(node.name, node.lineno) != node.lineno:
            first = defined[node.name]
            raise self._refusal(
                f"`{node.name}` is defined twice, so the one on line {first} cannot run", node
            )

    def _refusal(self, message: str, node: ast.stmt) -> SyntaxError:
        return SyntaxError(message, (self._filename, node.lineno, node.col_offset + 1, None))

    def _assert(self, node: ast.Assert, mode: Mode) -> list[ast.stmt]:
        if isinstance(node.test, ast.Tuple) and node.test.elts:
            raise self._refusal("an assert on a tuple cannot fail; remove the brackets", node)
        if isinstance(node.test, ast.GeneratorExp):
            raise self._refusal("an assert on a generator cannot fail; put it in `all(...)`", node)
        build = _Builder(node)
        begin = build.call(
            build.name(CHECK_CLASS),
            *map(build.constant, (mode.own, mode.caught, node.lineno, node.col_offset)),
        )
        steps = [*([build.method("explain", node.msg)] if node.msg else []), build.method("conclude")]
        failed = ast.UnaryOp(ast.Not(), build.method("holds", build.noted(node.test)), **build.place)
        return [
            ast.Assign([ast.Name(_CHECK, ast.Store(), **build.place)], begin, **build.place),
            ast.If(failed, [ast.Expr(step, **build.place) for step in steps], [], **build.place),
            ast.Delete([ast.Name(_CHECK, ast.Del(), **build.place)], **build.place),
        ]


def _stands_alone(operand: ast.expr, whole: ast.BoolOp) -> bool:
    """Whether it has to be true, and is not just a guard as in `results and all(results)`."""
    if isinstance(whole.op, ast.Or) or isinstance(operand, ast.NamedExpr):
        return False
    return ast.dump(whole).count(ast.dump(operand)) == 1


def _gathers_exceptions(node: ast.expr) -> bool:
    """As a statement, `await gather(..., return_exceptions=True)` throws away the asserts that failed."""
    call = node.value if isinstance(node, ast.Await) else None
    return isinstance(call, ast.Call) and any(keyword.arg == "return_exceptions" for keyword in call.keywords)


def _catches_asserts(node: ast.AST) -> bool:
    if isinstance(node, ast.Try | ast.TryStar):
        return any(handler.type is None or _names_catcher(handler.type) for handler in node.handlers)
    given = [value for call in _entered(node) for value in (*call.args, *(k.value for k in call.keywords))]
    return any(map(_names_catcher, given))


def _measures(node: ast.AST) -> bool:
    return any(_last_name(call.func) == "metrics" for call in _entered(node))


def _entered(node: ast.AST) -> list[ast.Call]:
    items = node.items if isinstance(node, ast.With | ast.AsyncWith) else []
    return [item.context_expr for item in items if isinstance(item.context_expr, ast.Call)]


def _last_name(node: ast.expr) -> str | None:
    return getattr(node, "id", getattr(node, "attr", None))


def _names_catcher(node: ast.expr) -> bool:
    if isinstance(node, ast.Tuple):
        return any(map(_names_catcher, node.elts))
    return _last_name(node) in _CATCHERS


class _Builder:
    """Makes nodes that bear the assert's position."""

    def __init__(self, node: ast.stmt) -> None:
        self.place: dict[str, Any] = {name: getattr(node, name) for name in node._attributes}

    def name(self, name: str) -> ast.expr:
        return ast.Name(name, ast.Load(), **self.place)

    def constant(self, value: Any) -> ast.expr:
        return ast.Constant(value, **self.place)

    def call(self, function: ast.expr, *args: ast.expr) -> ast.expr:
        return ast.Call(function, list(args), [], **self.place)

    def method(self, name: str, *args: ast.expr, of: str = _CHECK) -> ast.expr:
        return self.call(ast.Attribute(self.name(of), name, ast.Load(), **self.place), *args)

    def noted(self, node: ast.expr) -> ast.expr:
        """The same expression, with the value of each part handed to the check on its way."""
        if isinstance(node, ast.BoolOp):
            checks = ["conjunct" if _stands_alone(value, node) else "evaluated" for value in node.values]
            node.values = [
                self.method(check, self._kept(value))
                for check, value in zip(checks, node.values, strict=True)
            ]
            return node
        if isinstance(node, _NOTED):
            self._note_parts(node)
        elif not isinstance(node, (*_NOTED_WHOLE, *_COMPREHENSIONS)):
            return node
        return self.call(self.name(_CHECK), self.constant(position_of(node)), node)

    def _kept(self, node: ast.expr) -> ast.expr:
        """An operand is noted even if it is a constant, to tell whether it was reached."""
        if (noted := self.noted(node)) is not node:
            return noted
        return self.call(self.name(_CHECK), self.constant(position_of(node)), node)

    def _note_parts(self, node: ast.expr) -> None:
        match node:
            case ast.Compare():
                node.left = self._kept(node.left)
                node.comparators = [self._kept(part) for part in node.comparators]
            case ast.BinOp():
                node.left, node.right = self.noted(node.left), self.noted(node.right)
            case ast.UnaryOp():
                node.operand = self.method("judged", self._kept(node.operand))
            case ast.Call(ast.Name("all" | "any" as name), [items], []) if not isinstance(items, ast.Starred):
                node.args = [self.method("each_judged", self.name(name), self.noted(items))]
            case ast.Await() | ast.Attribute() | ast.Subscript():
                node.value = self.noted(node.value)
            case ast.Call():
                if isinstance(node.func, ast.Attribute):
                    node.func.value = self.noted(node.func.value)
                node.args = [self.noted(argument) for argument in node.args]
                for keyword in node.keywords:
                    keyword.value = self.noted(keyword.value)
