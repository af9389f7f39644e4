"""Scores a retriever's ranking against the ids that are known to be relevant."""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

from merit.core.errors import MeritError


@dataclass(frozen=True, slots=True)
class RetrievalScores:
    """What `retrieval_scores` returns. Each score is from 0 to 1, and higher is better.

    Attributes:
        precision: The share of the ranks that hold a relevant id.
        recall: The share of the relevant ids that were retrieved.
        reciprocal_rank: 1 divided by the rank of the first relevant id, or 0 if there is none.
        ndcg: Normalised discounted cumulative gain. It is 1 when no ranking could be better.

    Example: `recall.add_record(retrieval_scores(found, wanted).recall)`.
    """

    precision: float
    recall: float
    reciprocal_rank: float
    ndcg: float

    def __bool__(self) -> bool:
        raise MeritError(
            "retrieval scores are neither true nor false; compare one, as in `scores.recall >= 0.8`"
        )


def retrieval_scores(
    retrieved: Iterable[Hashable],
    relevant: Iterable[Hashable] | Mapping[Any, float],
    k: int | None = None,
) -> RetrievalScores:
    """Score one ranking, with the definitions of `trec_eval`.

    A repeated id takes up a rank, and earns credit only the first time. With no relevant id, or nothing
    retrieved, every score is 0. If `k` is past the end, the empty ranks count against precision.

    Args:
        retrieved: The ids that the retriever returned, best first, or a mapping from them to their texts.
        relevant: The ids that it should return, or a mapping from ids to grades, where 0 is not relevant.
        k: Score only the first `k` ranks. By default, all of `retrieved`.

    Raises:
        TypeError: An argument is not a collection of ids, or the two hold ids of different types.
        ValueError: `k` is below 1, or a grade is negative or not finite.

    Example: `assert retrieval_scores(["faq", "returns"], ["returns"], k=2).reciprocal_rank == 0.5`.
    """
    ranking, grades = _ranking(retrieved), _grades(relevant)
    _check_comparable(ranking, grades)
    _check_k(k)
    unseen = dict(grades)
    gains = [unseen.pop(each, 0.0) for each in ranking[:k]]
    hit_ranks = [rank for rank, gain in enumerate(gains, 1) if gain]
    if not hit_ranks:
        return RetrievalScores(0.0, 0.0, 0.0, 0.0)
    best_gains = sorted(grades.values(), reverse=True)[:k]
    return RetrievalScores(
        precision=len(hit_ranks) / int(k or len(ranking)),
        recall=len(hit_ranks) / len(grades),
        reciprocal_rank=1 / hit_ranks[0],
        ndcg=min(_discounted(gains) / _discounted(best_gains), 1.0),
    )


def _discounted(gains: Sequence[float]) -> float:
    return math.fsum(gain / math.log2(rank + 1) for rank, gain in enumerate(gains, 1))


def _ranking(retrieved: Iterable[Hashable]) -> list[Hashable]:
    has_scores = isinstance(retrieved, Mapping) and any(isinstance(each, Real) for each in retrieved.values())
    if has_scores or isinstance(retrieved, set | frozenset):
        raise TypeError("retrieval_scores: `retrieved` must be in order; pass a list of ids, best first")
    return _ids("retrieved", retrieved)


def _grades(relevant: Iterable[Hashable] | Mapping[Any, float]) -> dict[Hashable, float]:
    """The grade of each relevant id, as a share of the highest."""
    ids = _ids("relevant", relevant)
    if not isinstance(relevant, Mapping):
        return dict.fromkeys(ids, 1.0)
    for each, grade in relevant.items():
        if not isinstance(grade, Real):
            raise TypeError(
                f"retrieval_scores: the grade of {each!r} must be a number, not {type(grade).__name__}; "
                "to use only the ids, pass `list(relevant)`"
            )
        if not 0 <= float(grade) < math.inf:
            raise ValueError(f"retrieval_scores: the grade of {each!r} must be 0 or more, not {grade!r}")
    highest = max(relevant.values(), default=0)
    return {each: float(grade / highest) for each, grade in relevant.items() if grade}


def _ids(name: str, given: object) -> list[Hashable]:
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise TypeError(
            f'retrieval_scores: `{name}` must be a list of ids, such as ["faq"], not {type(given).__name__}'
        )
    ids = list(given)
    for each in ids:
        if each is None or not isinstance(each, Hashable):
            raise TypeError(
                f"retrieval_scores: `{name}` must hold ids, such as texts or whole numbers, "
                f"not {type(each).__name__}; pass each document's id"
            )
    return ids


def _check_comparable(ranking: Iterable[Hashable], relevant: Iterable[Hashable]) -> None:
    """A CSV file gives "7" where a retriever gives 7, and every score would be 0 for no visible reason."""
    found, wanted = _id_types(ranking), _id_types(relevant)
    if found and wanted and found.isdisjoint(wanted):
        raise TypeError(
            f"retrieval_scores: `retrieved` holds ids of type {min(found)} and `relevant` of type "
            f"{min(wanted)}, so none can match; convert one of them"
        )


def _id_types(ids: Iterable[Hashable]) -> Set[str]:
    """NumPy's texts and numbers equal Python's, so they go by the same name."""
    names = set()
    for kind in set(map(type, ids)):
        if issubclass(kind, str):
            names.add("text")
        elif issubclass(kind, Real):
            names.add("number")
        else:
            names.add(kind.__name__)
    return names


def _check_k(k: object) -> None:
    if k is None:
        return
    if isinstance(k, bool) or not isinstance(k, Integral):
        raise TypeError(f"retrieval_scores: `k` must be a whole number or None, not {k!r}")
    if int(k) < 1:
        raise ValueError(f"retrieval_scores: `k` must be at least 1, not {k}")
