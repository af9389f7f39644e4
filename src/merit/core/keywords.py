"""The expressions of `-k`: words joined by `and`, `or`, `not` and brackets."""

import re
from collections import deque
from collections.abc import Callable, Iterable

from merit.core.errors import UsageError

_DEEPEST = 50
_Test = Callable[[str], bool]


def matcher(expression: str) -> Callable[[Iterable[str]], bool]:
    """A word holds when one of the names contains it, whatever the letter case."""
    if not expression.strip():
        return lambda names: True
    holds = _Parser(expression).whole()
    return lambda names: holds("\n".join(names).casefold())


class _Parser:
    def __init__(self, expression: str) -> None:
        self._expression = expression
        self._tokens = deque(re.findall(r"[()]|[^\s()]+", expression))

    def whole(self) -> _Test:
        test = self._either(0)
        if self._tokens:
            raise self._expected("`and` or `or`")
        return test

    def _either(self, depth: int) -> _Test:
        options = [self._both(depth)]
        while self._take("or"):
            options.append(self._both(depth))
        return lambda text: any(option(text) for option in options)

    def _both(self, depth: int) -> _Test:
        parts = [self._single(depth)]
        while self._take("and"):
            parts.append(self._single(depth))
        return lambda text: all(part(text) for part in parts)

    def _single(self, depth: int) -> _Test:
        if depth > _DEEPEST:
            raise UsageError(f"-k is nested more than {_DEEPEST} deep")
        if self._take("not"):
            negated = self._single(depth + 1)
            return lambda text: not negated(text)
        if self._take("("):
            inner = self._either(depth + 1)
            if not self._take(")"):
                raise self._expected("`)`")
            return inner
        if not self._tokens or self._tokens[0] in ("and", "or", ")"):
            raise self._expected("a word")
        word = self._tokens.popleft().casefold()
        return lambda text: word in text

    def _take(self, token: str) -> bool:
        return bool(self._tokens and self._tokens[0] == token and self._tokens.popleft())

    def _expected(self, what: str) -> UsageError:
        place = f"before `{self._tokens[0]}`" if self._tokens else "at the end"
        return UsageError(f"-k {self._expression!r} needs {what} {place}")
