"""The embedded judge: it needs no key, and no text leaves the machine."""

import dataclasses
import functools
import hashlib
import importlib
from pathlib import Path
from typing import TYPE_CHECKING

from merit.core.records.question import Question
from merit.core.records.verdicts import PredicateResult
from merit.judges.local.models.checkpoints import choose_checkpoint
from merit.judges.local.thresholds import Thresholds, current_thresholds
from merit.judges.local.worker_threads import in_worker
from merit.judges.matching import MATCH_PARTS, combine_match

if TYPE_CHECKING:
    from merit.judges.local.models.loading import Models

# Each package is imported on first use, since most of them load numpy.
_PACKAGES = {
    "has_facts": "facts",
    "has_unsupported_facts": "facts",
    "has_conflicting_facts": "facts",
    "has_topics": "topics",
    "follows_policy": "policy",
    "matches_writing_style": "style",
    "matches_writing_layout": "layout",
}


class LocalJudge:
    """Judges with an entailment model that runs in this process.

    `model` is None for the large model, "fast" for the small one, or the repository or folder of another
    DeBERTa-v3 entailment model. Example: `await has_facts(answer, facts, judge=LocalJudge("fast"))`.
    """

    def __init__(self, model: str | None = None) -> None:
        self._model = model
        self._checkpoint = choose_checkpoint(model)

    @property
    def name(self) -> str:
        return "local" if self._model is None else f"local:{self._model}"

    @property
    def fingerprint(self) -> str:
        """Changes whenever a verdict could."""
        return f"{self._checkpoint.key} {_method_digest()} {current_thresholds(self.name).fingerprint}"

    def download(self) -> None:
        """Fetch and build the models now, so that the first verdict does not wait for them."""
        self._models().download()

    async def evaluate(self, question: Question) -> PredicateResult:
        thresholds = current_thresholds(self.name)
        result = await in_worker(lambda: self._judge(question, thresholds))
        return dataclasses.replace(result, judge=self.name)

    def _models(self) -> "Models":
        from merit.judges.local.models.loading import Models

        return Models(self._model)

    def _judge(self, question: Question, thresholds: Thresholds) -> PredicateResult:
        if question.predicate == "matches_facts":
            parts = (dataclasses.replace(question, predicate=part) for part in MATCH_PARTS)
            return combine_match(*(self._judge(part, thresholds) for part in parts))
        package = _PACKAGES[question.predicate]
        judge = getattr(importlib.import_module(f"merit.judges.local.{package}"), f"judge_{package}")
        result = judge(question) if package == "layout" else judge(question, self._models())
        return thresholds.apply(question.predicate, result)


@functools.cache
def _method_digest() -> str:
    """A digest of the code, word lists and fitted weights that make a verdict."""
    local = Path(__file__).parent
    digest = hashlib.sha256((local.parent / "matching.py").read_bytes())
    for folder in (local, local.parents[1] / "text"):
        for file in sorted(folder.rglob("*")):
            if file.is_file() and "__pycache__" not in file.parts:
                digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
