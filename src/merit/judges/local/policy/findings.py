"""What was found out about one rule, and how findings combine."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from merit.core.records.verdicts import Offsets

# The chance given to a rule that holds by one fair reading and not by another.
IN_DOUBT = 0.7


@dataclass(frozen=True, slots=True)
class Finding:
    """`chance` is that the rule holds: 0 or 1 when code is sure, and None when it could not be checked."""

    chance: float | None
    note: str
    span: Offsets | None = None

    @property
    def sure(self) -> bool:
        return self.chance in (0, 1)

    def opposite(self) -> "Finding":
        return self if self.chance is None else replace(self, chance=1 - self.chance)


def _standing(finding: Finding) -> float:
    """An unchecked finding ranks between those that hold and those that do not."""
    return 0.4999 if finding.chance is None else finding.chance


def worst(findings: Sequence[Finding]) -> Finding:
    """The finding on "A and B"."""
    return min(findings, key=_standing)


def best(findings: Sequence[Finding]) -> Finding:
    """The finding on "A or B"."""
    chosen = max(findings, key=_standing)
    if chosen.chance is not None and chosen.chance < 0.5:
        return replace(chosen, note="; ".join(dict.fromkeys(finding.note for finding in findings)))
    return chosen
