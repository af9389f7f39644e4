"""How rates, intervals, differences and costs are written."""

from merit.core.display import counted
from merit.core.records.usage import Usage


def figure(value: float, pass_fail: bool, sign: str = "") -> str:
    """A rate as a percentage, and any other number to four digits."""
    if pass_fail:
        return f"{value:{sign}.1%}"
    if 10_000 <= abs(value) < 1e15:
        return f"{value:{sign},.0f}"
    return f"{value:{sign}.4g}"


def interval_text(interval: tuple[float, float], pass_fail: bool) -> str:
    low, high = interval
    return f"{figure(low, pass_fail)} to {figure(high, pass_fail)}"


def difference_text(difference: float, pass_fail: bool) -> str:
    """With its sign. A difference between rates is in percentage points."""
    if pass_fail:
        return f"{difference * 100:+.1f} pts"
    return figure(difference, False, "+")


def p_value_text(p_value: float) -> str:
    return "<0.001" if p_value < 0.001 else f"{p_value:.3f}"


def cost_text(usage: Usage) -> str:
    cost = "unknown" if usage.cost is None else f"${usage.cost:,.4f}"
    return f"{cost} ({counted(usage.total_tokens, 'token')})"
