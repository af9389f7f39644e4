"""Finds the verdicts that a failed statement rests on. A bool has no identity, so the source decides."""

import ast
from collections.abc import Iterator, Sequence

from merit.core.running import RunningTest
from merit.runner.sources import Source, lines_of, source_of

_MOST_LINKED = 10


def verdicts_behind(
    test: RunningTest, filename: str, statement: ast.stmt | None, made_since: int | None = None
) -> tuple[int, ...]:
    """Indexes into `test.verdicts`. `made_since` is how many there were when the statement began."""
    count = len(test.verdicts)
    if statement is None or not count:
        return ()
    if made_since is not None and made_since < count:
        linked: Sequence[int] = range(made_since, count)
    else:
        source = source_of(filename)
        origins = [statement, *_assignments(source, statement)]
        linked = sorted({index for node in origins for index in _latest_at(test, filename, node)})
        if not linked and any(map(_may_hold_verdict, origins)):
            linked = _outside_asserts(test)
    return tuple(linked[-_MOST_LINKED:])


def _names(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def _assignments(source: Source, statement: ast.stmt) -> Iterator[ast.stmt]:
    """The earlier statements that gave a value to a name in `statement`, directly or through other names."""
    wanted = _names(statement)
    earlier = [n for n in source.beside(statement) if isinstance(n, ast.stmt) and n.lineno < statement.lineno]
    for node in sorted(earlier, key=lambda node: -node.lineno):
        match node:
            case ast.Assign(targets=[target, *_]) | ast.AnnAssign(target=target) if _names(target) & wanted:
                replaced = _names(target) if isinstance(target, ast.Name | ast.Tuple) else set()
                wanted = (wanted - replaced) | _names(node.value or node)
                yield node
            case ast.AugAssign(target=target) | ast.Expr(ast.Call(ast.Attribute(value=target))):
                if _names(target) & wanted:
                    yield node
            case ast.For(target=target) if _names(target) & wanted:
                wanted |= _names(node.iter)


def _latest_at(test: RunningTest, filename: str, node: ast.stmt) -> list[int]:
    """The verdicts asked for in `node`. A plain call that ran in a loop counts only its last round."""
    lines = lines_of(node)
    sites = [test.asked_at[id(verdict)] for verdict in test.verdicts]
    found = [index for index, (file, line) in enumerate(sites) if file == filename and line in lines]
    gathers = any(isinstance(part, ast.comprehension) for part in ast.walk(node))
    if gathers or not isinstance(node, ast.Assign | ast.AnnAssign | ast.Assert):
        return found
    return found[-sum(isinstance(part, ast.Call) for part in ast.walk(node)) :]


def _may_hold_verdict(node: ast.stmt) -> bool:
    """Whether the statement tests a bare truth value, which a helper may have had from a predicate."""
    match node:
        case ast.Assert(test=tested) | ast.Expr(ast.Call(args=[tested, *_])):
            return not isinstance(tested, ast.Compare) or isinstance(tested.ops[0], ast.Is | ast.IsNot)
    return False


def _outside_asserts(test: RunningTest) -> list[int]:
    sites = (test.asked_at[id(verdict)] for verdict in test.verdicts)
    statements = (source_of(file).statement(line) for file, line in sites)
    return [index for index, node in enumerate(statements) if not isinstance(node, ast.Assert)][-1:]
