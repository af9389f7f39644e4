"""Asks a chat model through its vendor's SDK, for an LLM judge or a simulated user."""

import functools
import importlib
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any, ClassVar, TypeVar

from merit.core.errors import JudgeError, UsageError, import_extra
from merit.core.records.question import Message
from merit.judges.budget import Tokens, budget, cost
from merit.judges.remote.faults import Fault, connection_fault, status_fault
from merit.judges.remote.network import network
from merit.judges.remote.server import Server

T = TypeVar("T")

# A reasoning model's thoughts count too. Each retry of a reply that was cut short gets twice as many.
_OUTPUT_TOKENS = 4096
_OWN_URL, _OWN_KEY = "MERIT_JUDGE_BASE_URL", "MERIT_JUDGE_API_KEY"


@dataclass(frozen=True, slots=True)
class ChatRequest:
    """What to ask a chat model.

    With a JSON `schema`, the reply is an object of that shape. The schema may limit its texts with
    `maxLength`, which is left out for a server that does not take it. `reply_tokens` is about the most that
    a proper reply needs.
    """

    system: str
    messages: Sequence[Message]
    schema: Mapping[str, Any] | None = None
    reply_tokens: int = 1024


@dataclass(frozen=True, slots=True)
class Completion:
    """A model's reply. `fault` is set if it did not come to its proper end."""

    text: str
    tokens: Tokens | None
    fault: Fault | None = None
    cut_short: bool = False


class ChatClient(ABC):
    """One model at one server. It retries, keeps to the rate limit, and charges `--max-cost`."""

    _vendor: ClassVar[str]
    _vendor_url: ClassVar[str]
    _resource: ClassVar[str]

    def __init__(self, model: str, *, base_url: str | None = None, api_key: str | None = None) -> None:
        if not isinstance(model, str) or not model.strip():
            raise UsageError(f"`model` must name a model, not {model!r}")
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
        """What shapes a reply besides the name and the request: the server and the request options."""
        return self._server.url

    def check(self) -> None:
        """Raise `JudgeError` if the key or the SDK is missing. No request is made."""
        if self._at_vendor and not self._server.key:
            raise JudgeError(
                f"the judge {self.name} needs a key: set {self._key_variable} in the environment or in .env, "
                f"or name a compatible server in {_OWN_URL}"
            )
        self._sdk()

    def prepare(self) -> None:
        """`check`, and then import all that a request needs. It takes seconds, so call it in a thread."""
        self.check()
        _load_ahead(self._resource, self.model)

    async def ask(self, request: ChatRequest, read: Callable[[str], T]) -> T:
        """What `read` makes of the reply's text, or else a `JudgeError`.

        For a reply that it cannot use, `read` raises `Fault`, and the model is asked again.
        """
        max_tokens = _OUTPUT_TOKENS

        async def attempt() -> T:
            nonlocal max_tokens
            completion = await self._complete(request, max_tokens)
            budget.charge(self.model, completion.tokens)
            _check_all_was_read(request, completion.tokens)
            if completion.cut_short:
                limit, max_tokens = max_tokens, max_tokens * 2
                raise Fault(f"had its reply cut short, at its context's end or at {limit:,} tokens")
            if completion.fault:
                raise completion.fault
            return read(completion.text)

        return await self._server.call(self.name, attempt, lambda: budget.allowance(self.model))

    async def _complete(self, request: ChatRequest, max_tokens: int) -> Completion:
        sdk = self._sdk()
        client = network.pool((self._vendor, self._server), self._connect)
        try:
            body = await self._send(client, request, max_tokens)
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
    async def _send(self, client: Any, request: ChatRequest, max_tokens: int) -> str:
        """The reply's body. The SDK would take anything for a completion, even a page of HTML."""

    @abstractmethod
    def _read(self, body: str) -> Completion: ...


def without_length_limits(schema: Any) -> Any:
    if not isinstance(schema, Mapping):
        return schema
    return {key: without_length_limits(value) for key, value in schema.items() if key != "maxLength"}


@functools.cache
def _load_ahead(resource: str, model: str) -> None:
    """Left to the first request, these imports would stall the others, and mislead the limiter."""
    for module in (resource, "merit.judges.llm.envelopes"):
        importlib.import_module(module)
    cost(model, 1, 1)


def _check_all_was_read(request: ChatRequest, tokens: Tokens | None) -> None:
    """Some servers drop what does not fit their context, and say nothing. A word is at least a token."""
    words = sum(len(message.content.split()) for message in request.messages)
    if tokens and 2000 <= tokens[0] < 0.8 * words:
        what = f"read only {tokens[0]:,} tokens of {words:,} words, so the text is too long for its context"
        raise Fault(what, beyond=True)
