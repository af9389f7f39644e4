"""Finds the verdicts that a failed statement rests on. A bool has no identity, so the source decides."""

import ast
from collections.abc import Iterator, Sequence

from merit.core.runtime.running import RunningTest
from merit.runner.assertions.sources import Source, lines_of, source_of

_MOST_LINKED = 10


def verdicts_behind(
    test: RunningTest, filename: str, statement: ast.stmt | None, made_since: int | None = None
) -> tuple[int, ...]:
    """Indexes into `test.verdicts`. `made_since` is how many there were when the statement began."""
    count = len(test.verdicts)
    if statement is None or not count:
        return ()
    if made_since is not None and made_since < count:
        return tuple(_at_fault(test, statement, range(made_since, count))[-_MOST_LINKED:])
    assignments = list(_assignments(source_of(filename), statement))
    if asked := {index for node in (statement, *assignments) for index in _latest_at(test, filename, node)}:
        return tuple(_at_fault(test, statement, sorted(asked))[-_MOST_LINKED:])
    # A helper asked, so its line tells nothing. The latest verdict that would explain the failure is a guess.
    calls = (part for node in assignments for part in ast.walk(node) if isinstance(part, ast.Call))
    suspect = _failing_value(statement)
    guesses = _outside_asserts(test) if any(isinstance(call.func, ast.Name) for call in calls) else []
    return tuple(index for index in guesses if test.verdicts[index].result.passed is suspect)[-1:]


def _failing_value(statement: ast.stmt) -> bool | None:
    """The verdict that makes a statement fail, if it tests one bare truth value."""
    match statement:
        case ast.Assert(test=tested) | ast.Expr(ast.Call(args=[tested, *_])):
            if not isinstance(tested, ast.Compare | ast.BoolOp):
                return isinstance(tested, ast.UnaryOp)
    return None


def _at_fault(test: RunningTest, statement: ast.stmt, candidates: Sequence[int]) -> Sequence[int]:
    suspect = _failing_value(statement)
    return [index for index in candidates if test.verdicts[index].result.passed is suspect] or candidates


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
    if isinstance(node, ast.Assign):
        gathers = gathers or bool(_names(node.targets[0]) & _names(node.value))
    if gathers or not isinstance(node, ast.Assign | ast.AnnAssign | ast.Assert):
        return found
    return found[-sum(isinstance(part, ast.Call) for part in ast.walk(node)) :]


def _outside_asserts(test: RunningTest) -> list[int]:
    sites = (test.asked_at[id(verdict)] for verdict in test.verdicts)
    statements = (source_of(file).statement(line) for file, line in sites)
    return [index for index, node in enumerate(statements) if not isinstance(node, ast.Assert)]
