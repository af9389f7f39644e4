"""What the LLM judges share: everything but the vendor's request and reply."""

import asyncio
import dataclasses
import functools
import hashlib
import importlib
import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar

from merit import config
from merit.core.errors import JudgeError, UsageError, import_extra
from merit.core.records.question import Question
from merit.core.records.verdicts import Evidence, PredicateResult
from merit.judges.budget import Tokens, budget, cost
from merit.judges.checked import checked
from merit.judges.parts import match_by_parts, together
from merit.judges.reasoning import wants_reasoning
from merit.judges.remote.faults import Fault, connection_fault, status_fault
from merit.judges.remote.network import network
from merit.judges.remote.server import Server

if TYPE_CHECKING:
    from merit.judges.llm.prompt import Prompt

_ITEMS_IN_A_REQUEST = 20
# A reasoning model's thoughts count too. Each retry of a reply that was cut short gets twice as many.
_OUTPUT_TOKENS = 4096
_OWN_URL, _OWN_KEY = "MERIT_JUDGE_BASE_URL", "MERIT_JUDGE_API_KEY"


@dataclass(frozen=True, slots=True)
class Completion:
    """A model's reply. `fault` is set if it did not come to its proper end."""

    text: str
    tokens: Tokens | None
    fault: Fault | None = None
    cut_short: bool = False


class LLMJudge(ABC):
    _vendor: ClassVar[str]
    _vendor_url: ClassVar[str]
    _resource: ClassVar[str]

    def __init__(self, model: str, *, base_url: str | None = None, api_key: str | None = None) -> None:
        if not isinstance(model, str) or not model.strip():
            raise UsageError(f"{type(self).__name__}: `model` must name a model, not {model!r}")
        self.model = model
        prefix = self._vendor.upper()
        own_url = base_url or os.environ.get(_OWN_URL)
        url = own_url or os.environ.get(f"{prefix}_BASE_URL") or self._vendor_url
        self._at_vendor = url.strip().rstrip("/") == self._vendor_url
        # The vendor's key goes only where the vendor's SDK would send it by itself.
        use_own_key = (own_url and not self._at_vendor) or os.environ.get(_OWN_KEY)
        self._key_variable = _OWN_KEY if use_own_key else f"{prefix}_API_KEY"
        self._server = Server.at(url, api_key or os.environ.get(self._key_variable), self._key_variable)

    @property
    def name(self) -> str:
        return f"{self._vendor}:{self.model}"

    @property
    def fingerprint(self) -> str:
        """Changes whenever a verdict could."""
        return f"{self._server.url} {_method_digest()}"

    def check(self) -> None:
        """Raise `JudgeError` if the key or the SDK is missing. No request is made."""
        if self._at_vendor and not self._server.key:
            raise JudgeError(
                f"the judge {self.name} needs a key: set {self._key_variable} in the environment or in .env, "
                f"or name a compatible server in {_OWN_URL}"
            )
        self._sdk()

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
            self.check()
            _load_ahead(self._resource, self.model)
        return items, unchecked

    async def _ask(self, question: Question, items: Sequence[Evidence], reasoning: bool) -> list[Evidence]:
        from merit.judges.llm.findings import Finding, evidence_from, read_findings
        from merit.judges.llm.prompt import prompt_for

        prompt = prompt_for(question, [item.text for item in items], reasoning)
        max_tokens = _OUTPUT_TOKENS

        async def attempt() -> list[Finding]:
            nonlocal max_tokens
            completion = await self._complete(prompt, max_tokens)
            budget.charge(self.model, completion.tokens)
            _check_all_was_read(prompt, completion.tokens)
            if completion.cut_short:
                limit, max_tokens = max_tokens, max_tokens * 2
                raise Fault(f"had its reply cut short, at its context's end or at {limit:,} tokens")
            if completion.fault:
                raise completion.fault
            return read_findings(completion.text, prompt)

        findings = await self._server.call(self.name, attempt, lambda: budget.allowance(self.model))
        return [evidence_from(item, found, question) for item, found in zip(items, findings, strict=True)]

    async def _complete(self, prompt: "Prompt", max_tokens: int) -> Completion:
        sdk = self._sdk()
        client = network.pool((self._vendor, self._server), self._connect)
        try:
            body = await self._send(client, prompt, max_tokens)
        except sdk.APIStatusError as error:
            reply = error.response
            raise status_fault(reply.status_code, reply.headers, reply.text, self._key_variable) from None
        except sdk.APIConnectionError as error:
            raise connection_fault(error) from None
        return self._read(body)

    def _sdk(self) -> ModuleType:
        return import_extra(self._vendor, self._vendor, f"the judge {self.name}", JudgeError)

    def _connect(self) -> tuple[Any, Any]:
        # A redirect would take the key and the texts to a server that nobody chose.
        http = self._sdk().DefaultAsyncHttpxClient(follow_redirects=False, trust_env=self._server.by_proxy)
        # The SDKs insist on a key, and look for another if they get none. Retries and time limits are ours.
        options = {"api_key": self._server.key or "none", "max_retries": 0, "timeout": None}
        return self._client(base_url=self._server.url, http_client=http, **options), http.aclose

    @abstractmethod
    def _client(self, **options: Any) -> Any:
        """The SDK's async client."""

    @abstractmethod
    async def _send(self, client: Any, prompt: "Prompt", max_tokens: int) -> str:
        """The reply's body. The SDK would take anything for a completion, even a page of HTML."""

    @abstractmethod
    def _read(self, body: str) -> Completion: ...

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.model!r})"


@functools.cache
def _load_ahead(resource: str, model: str) -> None:
    """Left to the first request, these imports would stall the others, and mislead the limiter."""
    for module in (resource, "merit.judges.llm.envelopes", "merit.judges.llm.findings"):
        importlib.import_module(module)
    cost(model, 1, 1)


def _check_all_was_read(prompt: "Prompt", tokens: Tokens | None) -> None:
    """Some servers drop what does not fit their context, and say nothing. A word is at least a token."""
    words = len(prompt.user.split())
    if tokens and 2000 <= tokens[0] < 0.8 * words:
        what = f"read only {tokens[0]:,} tokens of {words:,} words, so the text is too long for its context"
        raise Fault(what, beyond=True)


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
