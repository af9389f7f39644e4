"""How reliably repeated tests pass: pass^k and pass@k for each test function, over all its cases."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from merit import stats
from merit.core.records.runs import Estimate, RunRecord
from merit.scoring.pairing import PASSED, function_id, repeats_id


@dataclass(frozen=True, slots=True)
class Tries:
    """How likely it is that all of `k` tries at a case pass (pass^k), and that at least one does (pass@k).

    The estimates count the cases that had at least `k` tries. One case alone has no interval.
    """

    k: int
    all_pass: Estimate
    any_pass: Estimate


@dataclass(frozen=True, slots=True)
class Reliability:
    """One test function, or one variant of it. `tries` has each k from 1 up."""

    function: str
    variant: str | None
    cases: int
    tries: tuple[Tries, ...]


def reliability(run: RunRecord) -> tuple[Reliability, ...]:
    """An entry for each test function that tried a case more than once. An error counts as a failed try."""
    outcomes: defaultdict[tuple[str, str | None], dict[str, list[bool]]] = defaultdict(dict)
    for result in run.results:
        case = repeats_id(result.spec)
        if case and result.status in PASSED:
            cases = outcomes[function_id(result.spec), result.spec.variant]
            cases.setdefault(case, []).append(PASSED[result.status])
    return tuple(
        Reliability(function, variant, len(cases), _tries(cases.values()))
        for (function, variant), cases in outcomes.items()
        if any(len(tries) > 1 for tries in cases.values())
    )


def _tries(cases: Collection[Sequence[bool]]) -> tuple[Tries, ...]:
    all_pass = _estimates([stats.pass_hat_k(sum(tries), len(tries)) for tries in cases])
    any_pass = _estimates([stats.pass_at_k(sum(tries), len(tries)) for tries in cases])
    return tuple(Tries(k, *both) for k, both in enumerate(zip(all_pass, any_pass, strict=True), 1))


def _estimates(curves: Sequence[Sequence[float]]) -> list[Estimate]:
    """The mean over the cases at each k, from each case's own values."""
    estimates = []
    for column in zip_longest(*curves):
        rates = [rate for rate in column if rate is not None]
        interval = stats.clustered_rate_interval(rates) if len(rates) > 1 else None
        estimates.append(Estimate(len(rates), stats.mean(rates), interval))
    return estimates
