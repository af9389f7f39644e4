"""A judge that asks a chat model about each claim, topic or rule."""

import asyncio
import dataclasses
import importlib
from collections.abc import Sequence

from merit import config
from merit.core.records.findings import Findings, Item
from merit.core.records.question import Message, Question, definition_for
from merit.core.records.verdicts import Evidence, PredicateResult
from merit.judges.cache.keys import file_digest
from merit.judges.checked import checked
from merit.judges.llm.client import ChatClient, ChatRequest
from merit.judges.llm.prompt import SYSTEM_PROMPT, prompt_for
from merit.judges.parts import ask_parts, together
from merit.judges.pipeline import combine, list_items
from merit.judges.reasoning import wants_reasoning

# Raise it when a change to the code changes what is asked. tests/judges/test_versions.py fails until then.
METHOD_VERSION = 2
MAX_ITEMS = 1_000
_ITEMS_IN_A_REQUEST = 20
# A quote, a reason, a verdict and the JSON around them.
_TOKENS_FOR_AN_ITEM = 160


class LLMJudge:
    def __init__(self, client: ChatClient) -> None:
        self.client = client

    @property
    def model(self) -> str:
        return self.client.model

    @property
    def name(self) -> str:
        return self.client.name

    @property
    def fingerprint(self) -> str:
        """Changes whenever a verdict could."""
        return f"{METHOD_VERSION} {self.client.fingerprint} {file_digest(SYSTEM_PROMPT)}"

    def check(self) -> None:
        """Raise `JudgeError` if the key or the SDK is missing. No request is made."""
        self.client.check()

    async def evaluate(self, question: Question) -> PredicateResult:
        if definition_for(question).parts:
            return await ask_parts(question, checked(self).evaluate)
        # Imports and long texts take seconds, for which other tests on this loop should not wait.
        items, settled = await asyncio.to_thread(self._prepare, question)
        reasoning = wants_reasoning(config.current())
        size = _ITEMS_IN_A_REQUEST
        batches = [items[start : start + size] for start in range(0, len(items), size)]
        scored = await together(self._score(question, batch, reasoning) for batch in batches)
        result = combine(question, Findings([item for batch in scored for item, _ in batch]), settled)
        if question.rubric:
            # A middling grade is no sign of doubt.
            result = dataclasses.replace(result, confidence=scored[0][0][1])
        reasons = _reasons(result) if reasoning else None
        return dataclasses.replace(result, reasoning=reasons, judge=self.name)

    def _prepare(self, question: Question) -> tuple[list[Item], list[Evidence]]:
        items, settled = list_items(question, "an LLM judge", MAX_ITEMS)
        if items:
            self.client.prepare()
            importlib.import_module("merit.judges.llm.findings")
        return items, settled

    async def _score(
        self, question: Question, items: Sequence[Item], reasoning: bool
    ) -> list[tuple[Evidence, float]]:
        """The evidence on each item, and how sure of it the model says that it is."""
        from merit.judges.llm.findings import evidence_from, read_findings

        prompt = prompt_for(question, [f"{item.context} {item.text}".strip() for item in items], reasoning)
        request = ChatRequest(
            prompt.system,
            [Message("user", prompt.user)],
            prompt.schema(),
            reply_tokens=_TOKENS_FOR_AN_ITEM * len(items),
        )
        findings = await self.client.ask(request, lambda reply: read_findings(reply, prompt))
        return [
            (evidence_from(item, found, question), found.certainty)
            for item, found in zip(items, findings, strict=True)
        ]

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.model!r})"


def _reasons(result: PredicateResult) -> str | None:
    """The model's own words on the items at fault or, if there is none, on all of them."""
    deciding = [item for item in result.evidence if item.at_fault] or result.evidence
    return " ".join(dict.fromkeys(item.note.strip() for item in deciding if item.note)) or result.message
