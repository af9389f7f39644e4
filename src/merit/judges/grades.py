"""A rubric's pass mark. Judges give only the score, so a new mark repeats no paid work."""

from dataclasses import replace

from merit.core.records.verdicts import PredicateResult

PASSES = 0.5


def check_passes(passes: object) -> float:
    if isinstance(passes, bool) or not isinstance(passes, int | float):
        raise TypeError(f"rubric: `passes` must be a number, not {passes!r:.40}")
    if not 0 <= passes <= 1:
        raise ValueError(
            f"rubric: `passes` must be from 0 to 1, not {passes}; on a scale from 1 to 5, a 4 is 0.75"
        )
    return passes


def graded(result: PredicateResult, passes: float) -> PredicateResult:
    """The verdict on a rubric under that pass mark. A person's label stands as it is."""
    if result.judge == "label":
        return result
    passed = result.score >= passes
    verdict = "met" if passed else "unmet"
    evidence = tuple(replace(item, verdict=verdict, at_fault=not passed) for item in result.evidence)
    message = f"the score is {result.score:.2f}, and {passes:.2f} passes"
    return replace(result, passed=passed, message=message, evidence=evidence)
