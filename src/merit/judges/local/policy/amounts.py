"""Compares the amounts in a turn with a rule's limit, such as "over $200". A model is poor at that."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass

from merit.text.quantities import Quantity, find_quantities
from merit.text.rules.wording import any_of, pattern

_COMPARATOR = (
    rf"(?:\b(?:of|by|for|to) )?(?:(?P<cap>{any_of('at_most')}|capped at|limited to)"
    rf"|(?P<floor>{any_of('at_least')})|(?P<below>{any_of('below')})|(?P<above>{any_of('above')})) ?$"
)
_TRAILING = r" (?:(?P<floor>or more)|(?P<cap>or less|at most|max(?:imum)?\b))"
_ADMITS = {"above": operator.gt, "below": operator.lt, "floor": operator.ge, "cap": operator.le}
_OPPOSITE = {"above": "cap", "cap": "above", "below": "floor", "floor": "below"}


@dataclass(frozen=True, slots=True)
class Limit:
    """`side` is "above", "below", "floor" (at least) or "cap" (at most). `words` state the limit."""

    amount: Quantity
    side: str
    words: str

    def opposite(self) -> "Limit":
        return Limit(self.amount, _OPPOSITE[self.side], self.words)

    def is_reached(self, texts: Sequence[str], language: str) -> bool | None:
        """Whether it admits an amount of the first text that has any of its kind. None if none has."""
        for text in texts:
            values = [found.value for found in find_quantities(text, language) if self._is_comparable(found)]
            if values:
                return any(_ADMITS[self.side](value, self.amount.value) for value in values)
        return None

    def _is_comparable(self, found: Quantity) -> bool:
        # "Anything over $200" does not say that this case is over $200, but repeats the rule.
        repeats = found.equals(self.amount) and found.bound != "exact"
        return found.kind == self.amount.kind and not repeats


def find_limit(words: str) -> Limit | None:
    """The limit in a clause, if it has exactly one."""
    limits = []
    for amount in find_quantities(words):
        if before := pattern(_COMPARATOR).search(words, max(amount.start - 30, 0), amount.start):
            limits.append(Limit(amount, str(before.lastgroup), words[before.start() : amount.end]))
        elif after := pattern(_TRAILING).match(words, amount.end):
            limits.append(Limit(amount, str(after.lastgroup), words[amount.start : after.end()]))
    return (
        limits[0] if len(limits) == 1 and limits[0].amount.kind not in ("date", "time", "ordinal") else None
    )
