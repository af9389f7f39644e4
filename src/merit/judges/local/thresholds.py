"""A team's own thresholds on the local judge's scores: their file, and what they do to a verdict."""

import functools
import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from merit import config
from merit.core.definitions import definition_of
from merit.core.display import one_line, warn
from merit.core.errors import UsageError
from merit.core.records.verdicts import PredicateResult
from merit.core.weights import logit, sigmoid

FORMAT_VERSION = 1
# Raise it when a change to the code changes a verdict. tests/judges/test_versions.py fails until then.
METHOD_VERSION = 2
_MAX_BYTES = 100_000
_MAX_SLOPE = 100


@dataclass(frozen=True, slots=True)
class Threshold:
    """A predicate is True from a score of `at`. `slope` says how fast certainty grows away from there."""

    at: float
    slope: float = 1.0

    def move(self, score: float) -> float:
        """The score on a scale where 0.5 is the threshold. 0 and 1 come from exact checks, and stay."""
        if score in (0, 1):
            return score
        return sigmoid(self.slope * (logit(score) - logit(self.at)))


@dataclass(frozen=True, slots=True)
class Thresholds:
    """The thresholds fitted for one judge. A predicate that has none keeps the judge's own verdicts."""

    judge: str
    predicates: Mapping[str, Threshold] = field(default_factory=dict)
    # The `METHOD_VERSION` of the judge whose scores they were fitted on.
    method: int = METHOD_VERSION

    @property
    def fingerprint(self) -> str:
        """Changes when the verdicts would. It is empty when there are no thresholds."""
        return hashlib.sha256(self.to_json().encode()).hexdigest()[:16] if self.predicates else ""

    def to_json(self) -> str:
        thresholds = {name: asdict(threshold) for name, threshold in sorted(self.predicates.items())}
        document = {"version": FORMAT_VERSION, "judge": self.judge, "method": self.method, "cuts": thresholds}
        return json.dumps(document, indent=2) + "\n"

    def apply(self, predicate: str, result: PredicateResult) -> PredicateResult:
        """The verdict under these thresholds."""
        threshold = self.predicates.get(predicate)
        if threshold is None:
            return result
        score = threshold.move(result.score)
        # Doubt that the score does not show, such as a rule that could not be checked, is kept.
        doubt = max(0.0, _certainty(result.score) - result.confidence)
        confidence = max(_certainty(score) - doubt, min(result.confidence, 0.5))
        moved = replace(result, passed=score >= 0.5, score=score, confidence=confidence)
        if moved.passed == result.passed:
            return moved
        side = "reaches" if moved.passed else "is below"
        why = f"the score of {result.score:.2f} {side} the calibrated threshold of {threshold.at:.2f}"
        return _overturned(moved, at_fault=moved.passed == definition_of(predicate).negated, why=why)


def _certainty(score: float) -> float:
    return max(score, 1 - score)


def _overturned(result: PredicateResult, at_fault: bool, why: str) -> PredicateResult:
    """The result with evidence and words that agree with its new verdict."""
    weakest = min(result.evidence, key=lambda item: item.score, default=None)
    if at_fault:
        evidence = tuple(
            replace(item, at_fault=True, verdict="doubtful") if item is weakest else item
            for item in result.evidence
        )
    else:
        evidence = tuple(
            replace(item, at_fault=False, verdict="tolerated") if item.at_fault else item
            for item in result.evidence
        )
    finding = "doubtful" if at_fault else "tolerated"
    message = f'{finding}: "{one_line(weakest.text)}" ({why})' if weakest else f"{finding}: {why}"
    reasoning = f"{result.passed}, because {why}. Before calibration: {result.reasoning or result.message}"
    return replace(result, evidence=evidence, message=message, reasoning=reasoning)


def _threshold(name: str, entry: object) -> Threshold:
    # A threshold of its own would let such a predicate disagree with its parts.
    if parts := definition_of(name).parts:
        raise ValueError(f"{name} takes no threshold, since it follows {', '.join(parts)}")
    if not isinstance(entry, dict) or "at" not in entry or not entry.keys() <= {"at", "slope"}:
        raise ValueError(f'`{name}` must be an object such as {{"at": 0.4, "slope": 1.0}}')
    for key, limit in (("at", 1), ("slope", _MAX_SLOPE)):
        value = entry.get(key, 1.0)
        if type(value) not in (int, float) or not 0 < value < limit:
            raise ValueError(f"`{key}` of `{name}` must be a number between 0 and {limit}, not {value!r}")
    return Threshold(**entry)


def _parse(document: object) -> Thresholds:
    if not isinstance(document, dict) or type(version := document.get("version")) is not int:
        raise ValueError("it has no `version` number, so `merit judge calibrate` did not write it")
    if version != FORMAT_VERSION:
        raise ValueError(f"it has version {version} and this Merit reads {FORMAT_VERSION}; upgrade Merit")
    judge, thresholds = document.get("judge"), document.get("cuts")
    if not isinstance(judge, str) or not isinstance(thresholds, dict):
        raise ValueError("it needs the name of a `judge` and an object of `cuts`")
    # The first release did not write its method.
    method = document.get("method", 1)
    if type(method) is not int:
        raise ValueError("its `method` must be a whole number")
    return Thresholds(judge, {name: _threshold(name, entry) for name, entry in thresholds.items()}, method)


def read_thresholds(path: Path) -> Thresholds:
    """The thresholds in a calibration file. One that cannot be used is a `UsageError`."""
    try:
        if path.stat().st_size > _MAX_BYTES:
            raise ValueError(f"it is larger than {_MAX_BYTES:,} bytes")
        return _parse(json.loads(path.read_bytes()))
    except FileNotFoundError:
        raise UsageError(
            f"no calibration file {path}; write it with `merit judge calibrate`, "
            "or remove the `calibration` setting"
        ) from None
    except (OSError, ValueError, RecursionError) as error:
        raise UsageError(f"cannot use the calibration file {path}: {error}") from None


@functools.cache
def _warn_once(message: str) -> None:
    warn(message)


def current_thresholds(judge: str) -> Thresholds:
    """The thresholds that the settings name for the local `judge`: none, if they are another's."""
    path = config.current().calibration
    if path is None:
        return Thresholds(judge)
    thresholds = read_thresholds(path)
    if thresholds.judge != judge:
        _warn_once(f"{path} was fitted for the judge `{thresholds.judge}`, so `{judge}` does not use it")
        return Thresholds(judge)
    if thresholds.method != METHOD_VERSION:
        _warn_once(
            f"{path} is stale: it was fitted on the scores of another release. It is still used; to refit "
            "it, run `merit judge calibrate` on your labelled rows"
        )
    return thresholds
