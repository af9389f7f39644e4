"""Finds the verdicts that a failed statement rests on. A bool has no identity, so the source decides."""

import ast
import functools
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence

from merit.core.runtime.running import RunningTest
from merit.runner.assertions.sources import Source, lines_of, source_of

_MOST_LINKED = 10


class _Sites:
    """A test's verdicts by where they were asked for, so that a failure does not search them all."""

    def __init__(self) -> None:
        self.count = 0
        self.by_line: defaultdict[tuple[str, int, bool], list[int]] = defaultdict(list)
        # Only these can have been kept in a variable.
        self.outside_asserts: dict[bool, list[int]] = {True: [], False: []}
        self.lock = threading.Lock()


def _sites(test: RunningTest) -> _Sites:
    sites: _Sites = test.parts.setdefault(_Sites, _Sites())
    with sites.lock:
        for verdict in test.verdicts[sites.count :]:
            file, line = test.asked_at[id(verdict)]
            sites.by_line[file, line, verdict.result.passed].append(sites.count)
            if not isinstance(source_of(file).statement(line), ast.Assert):
                sites.outside_asserts[verdict.result.passed].append(sites.count)
            sites.count += 1
    return sites


def are_verdicts(bools: Sequence[bool], test: RunningTest, filename: str, line: int) -> bool:
    """Whether the bools that this line asserts are verdicts: the test has such, and a call gave them."""
    if not test.verdicts:
        return False
    source, sites = source_of(filename), _sites(test)
    statement = source.statement(line)
    for value in (True, False):
        here = sum(len(sites.by_line[filename, n, value]) for n in lines_of(statement)) if statement else 0
        if bools.count(value) > len(sites.outside_asserts[value]) + here:
            return False
    assignments = list(_assignments(source, statement)) if statement else []
    origins = (part for node in assignments for part in ast.walk(node))
    return not assignments or any(isinstance(part, ast.Call | ast.Await) for part in origins)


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
    if suspect is None or not any(isinstance(call.func, ast.Name) for call in calls):
        return ()
    return tuple(_sites(test).outside_asserts[suspect][-1:])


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


@functools.lru_cache(maxsize=4096)
def _names(node: ast.AST) -> frozenset[str]:
    return frozenset(part.id for part in ast.walk(node) if isinstance(part, ast.Name))


def _assignments(source: Source, statement: ast.stmt) -> Iterator[ast.stmt]:
    """The earlier statements that gave a value to a name in `statement`, directly or through other names."""
    wanted = _names(statement)
    for node in source.before(statement):
        match node:
            case ast.Assign(targets=[target, *_]) | ast.AnnAssign(target=target) if _names(target) & wanted:
                replaced = _names(target) if isinstance(target, ast.Name | ast.Tuple) else frozenset()
                wanted = (wanted - replaced) | _names(node.value or node)
                yield node
            case ast.AugAssign(target=target) | ast.Expr(ast.Call(ast.Attribute(value=target))):
                if _names(target) & wanted:
                    yield node
            case ast.For(target=target) if _names(target) & wanted:
                wanted |= _names(node.iter)


def _latest_at(test: RunningTest, filename: str, node: ast.stmt) -> list[int]:
    """The verdicts asked for in `node`. A plain call that ran in a loop counts only its last round."""
    by_line = _sites(test).by_line
    asked = (by_line[filename, line, passed] for line in lines_of(node) for passed in (True, False))
    found = sorted(index for indexes in asked for index in indexes[-_MOST_LINKED:])
    gathers = any(isinstance(part, ast.comprehension) for part in ast.walk(node))
    if isinstance(node, ast.Assign):
        gathers = gathers or bool(_names(node.targets[0]) & _names(node.value))
    if gathers or not isinstance(node, ast.Assign | ast.AnnAssign | ast.Assert):
        return found
    return found[-sum(isinstance(part, ast.Call) for part in ast.walk(node)) :]
