"""The embedded judge: it needs no key, and no text leaves the machine."""

import dataclasses
import functools
from pathlib import Path
from typing import TYPE_CHECKING

from merit.core.errors import BeyondJudgeError
from merit.core.records.findings import Findings
from merit.core.records.question import Question, definition_for
from merit.core.records.verdicts import PredicateResult
from merit.judges.cache.keys import file_digest
from merit.judges.local.models.checkpoints import choose_checkpoint
from merit.judges.local.thresholds import METHOD_VERSION, current_thresholds
from merit.judges.local.worker_threads import in_worker
from merit.judges.parts import ask_parts
from merit.judges.pipeline import combine, list_items

if TYPE_CHECKING:
    from merit.judges.local.models.loading import Models

MAX_ITEMS = 2_000


class LocalJudge:
    """Judges with entailment models that run in this process, with no key.

    Args:
        model: None for the most accurate models, "fast" for the small one alone, or the repository or
            folder of another DeBERTa-v3 entailment model.

    Raises:
        UsageError: `model` is none of those.

    Example: `await has_facts(answer, facts, judge=LocalJudge("fast"))`.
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
        calibration = current_thresholds(self.name).fingerprint
        return f"{METHOD_VERSION} {self._checkpoint.key} {_weights_digest()} {calibration}"

    def download(self, multilingual: bool = False) -> None:
        """Fetch and build the models now, and with `multilingual` those for other languages too."""
        models = self._models()
        models.download()
        if multilingual:
            models.for_languages(text="es").download()

    async def evaluate(self, question: Question) -> PredicateResult:
        if definition_for(question).parts:
            return await ask_parts(question, self.evaluate)
        thresholds = current_thresholds(self.name)
        result = await in_worker(lambda: self._judge(question))
        return thresholds.apply(question.predicate, result)

    def _models(self) -> "Models":
        from merit.judges.local.models.loading import Models

        return Models(self._model)

    def _judge(self, question: Question) -> PredicateResult:
        score = definition_for(question).local
        if score is None:
            raise BeyondJudgeError(
                f"{question.predicate} needs an LLM judge, such as --judge local+openai:MODEL"
            )
        items, settled = list_items(question, "the local judge", MAX_ITEMS)
        findings = score(question, items, self._models()) if items else Findings(())
        name = f"{self.name} ({findings.model})" if findings.model else self.name
        return dataclasses.replace(combine(question, findings, settled), judge=name)


@functools.cache
def _weights_digest() -> str:
    package = Path(__file__).parents[2]
    files = [
        file for folder in ("judges/local", "text") for file in (package / folder).rglob("*weights.json")
    ]
    return file_digest(*sorted(files))
