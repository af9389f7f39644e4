"""A judge that asks a chat model about each claim, topic or rule."""

import asyncio
import dataclasses
import functools
import hashlib
import importlib
from collections.abc import Sequence
from pathlib import Path

from merit import config
from merit.core.records.question import Message, Question
from merit.core.records.verdicts import Evidence, PredicateResult
from merit.judges.checked import checked
from merit.judges.llm.client import ChatClient, ChatRequest
from merit.judges.parts import match_by_parts, together
from merit.judges.reasoning import wants_reasoning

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
        return f"{self.client.fingerprint} {_method_digest()}"

    def check(self) -> None:
        """Raise `JudgeError` if the key or the SDK is missing. No request is made."""
        self.client.check()

    async def evaluate(self, question: Question) -> PredicateResult:
        if question.predicate == "matches_facts":
            return await match_by_parts(question, checked(self).evaluate)
        # Imports and long texts take seconds, for which other tests on this loop should not wait.
        evidence, unchecked = await asyncio.to_thread(self._prepare, question)

        from merit.judges.llm.findings import verdict_from

        reasoning = wants_reasoning(config.current())
        size = _ITEMS_IN_A_REQUEST
        batches = [unchecked[start : start + size] for start in range(0, len(unchecked), size)]
        found = await together(self._ask(question, [evidence[i] for i in b], reasoning) for b in batches)
        for index, item in zip(unchecked, (item for batch in found for item in batch), strict=True):
            evidence[index] = item
        return dataclasses.replace(verdict_from(evidence, question, reasoning), judge=self.name)

    def _prepare(self, question: Question) -> tuple[list[Evidence], list[int]]:
        """The items, and the indexes of those that are left for the model."""
        from merit.core.records.verdicts import UNCHECKED
        from merit.judges.llm.items import items_of

        items = items_of(question)
        unchecked = [index for index, item in enumerate(items) if item.verdict == UNCHECKED]
        if unchecked:
            self.client.prepare()
            importlib.import_module("merit.judges.llm.findings")
        return items, unchecked

    async def _ask(self, question: Question, items: Sequence[Evidence], reasoning: bool) -> list[Evidence]:
        from merit.judges.llm.findings import evidence_from, read_findings
        from merit.judges.llm.prompt import prompt_for

        prompt = prompt_for(question, [item.text for item in items], reasoning)
        request = ChatRequest(
            prompt.system,
            [Message("user", prompt.user)],
            prompt.schema(bounded=True),
            reply_tokens=_TOKENS_FOR_AN_ITEM * len(items),
        )
        findings = await self.client.ask(request, lambda reply: read_findings(reply, prompt))
        return [evidence_from(item, found, question) for item, found in zip(items, findings, strict=True)]

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.model!r})"


@functools.cache
def _method_digest() -> str:
    """A digest of the prompts, and of the code that lists the items and checks the exact ones."""
    judges = Path(__file__).parents[1]
    folders = ("llm", "../text", "local/layout", "local/policy", "local/topics")
    digest = hashlib.sha256()
    for file in sorted(file for folder in folders for file in (judges / folder).rglob("*")):
        if file.is_file() and file.suffix != ".pyc":
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
