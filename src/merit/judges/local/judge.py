"""The embedded judge: it needs no key, and no text leaves the machine."""

import asyncio
import dataclasses
import functools
import hashlib
import importlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from merit.core.verdicts import PredicateResult, Question
from merit.judges.local.checkpoints import choose_checkpoint
from merit.judges.local.cuts import current_cuts
from merit.judges.matching import combine_match

if TYPE_CHECKING:
    from merit.judges.local.models import Models

# One run of a model uses every core. A second thread lets a short question pass a long one.
_workers = ThreadPoolExecutor(2, thread_name_prefix="merit-judge")


class LocalJudge:
    """Judges with entailment models that run in this process.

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
        return f"{self._checkpoint.key} {_method_digest()} {current_cuts(self.name).fingerprint}"

    def download(self) -> None:
        """Fetch and build the models now, so that the first verdict does not wait for them."""
        self._models().download()

    async def evaluate(self, question: Question) -> PredicateResult:
        result = await asyncio.wrap_future(_workers.submit(self._judge, question))
        return dataclasses.replace(result, judge=self.name)

    def _models(self) -> "Models":
        from merit.judges.local.models import Models

        return Models(self._model)

    def _judge(self, question: Question) -> PredicateResult:
        if question.predicate == "matches_facts":
            parts = ("has_facts", "has_unsupported_facts", "has_conflicting_facts")
            return combine_match(*(self._judge(dataclasses.replace(question, predicate=p)) for p in parts))
        return current_cuts(self.name).apply(question.predicate, self._score(question))

    def _score(self, question: Question) -> PredicateResult:
        area = {
            "has_topics": "topics",
            "follows_policy": "policy",
            "matches_writing_style": "style",
            "matches_writing_layout": "layout",
        }.get(question.predicate, "facts")
        module = "facts.judging" if area == "facts" else area
        judge = getattr(importlib.import_module(f"merit.judges.local.{module}"), f"judge_{area}")
        result: PredicateResult = judge(question) if area == "layout" else judge(question, self._models())
        return result


@functools.cache
def _method_digest() -> str:
    """A digest of the code, word lists and fitted weights that make a verdict."""
    local = Path(__file__).parent
    digest = hashlib.sha256()
    for folder in (local, local.parents[1] / "text"):
        for file in sorted(folder.rglob("*")):
            if file.is_file() and file.suffix != ".pyc":
                digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
