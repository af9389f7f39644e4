"""Asks a chat model through its vendor's SDK, for an LLM judge or a simulated user."""

import dataclasses
import functools
import importlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any, ClassVar, Literal, TypeVar

from merit.core.errors import JudgeError, UsageError, import_extra
from merit.core.records.question import Message
from merit.judges.budget import Tokens, budget, cost
from merit.judges.llm.accounts import OWN_URL, Vendor, account_for
from merit.judges.llm.options import Dialect, Options, lower_limit
from merit.judges.remote.faults import Fault, connection_fault, fault_inside, status_fault
from merit.judges.remote.network import network
from merit.judges.remote.server import sendable

T = TypeVar("T")

# A reasoning model's thoughts count against the output limit too.
_THINKING_TOKENS = 2048
# What each server has taken for each model, under the URL and the client's name.
_dialects: dict[tuple[str, str], Dialect] = {}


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


@dataclass(slots=True)
class Call:
    """A request, and the form in which it is sent next. Each refusal or short reply changes the form."""

    request: ChatRequest
    dialect: Dialect
    max_tokens: int

    @property
    def messages(self) -> list[dict[str, str]]:
        return [{"role": each.role, "content": sendable(each.content)} for each in self.request.messages]

    def system(self, *, with_schema: bool) -> str:
        text = sendable(self.request.system)
        if with_schema and self.request.schema:
            text += f"\n\nReply with one JSON object alone. Its schema: {json.dumps(self.request.schema)}"
        return text


class ChatClient(ABC):
    """One model at one server. It retries, keeps to the rate limit, and charges `--max-cost`."""

    vendor: ClassVar[Vendor]
    # The SDK's module for the route that is called.
    _resource: ClassVar[str]

    def __init__(
        self,
        model: str,
        *,
        base_url: str | None = None,
        api_key: str | None = None,
        options: Options | None = None,
        role: Literal["judge", "simulated user"] = "judge",
    ) -> None:
        if not isinstance(model, str) or not model.strip():
            raise UsageError(f"the {role}'s `model` must name a model, not {model!r}")
        self.model = model
        self._role = role
        self._title = f"the {role} {self.name}"
        self._options = options or Options()
        self._account = account_for(self.vendor, base_url, api_key, is_judge=role == "judge")
        self._server = self._account.server

    @property
    def name(self) -> str:
        return f"{self.vendor.name}:{self.model}"

    @property
    def fingerprint(self) -> str:
        """What shapes a reply besides the name and the request: the server and the request options."""
        return f"{self._server.url} {self._options.fingerprint}"

    def check(self) -> None:
        """Raise `JudgeError` if the key or the SDK is missing. No request is made."""
        self._sdk()
        if self._account.at_vendor and not self._server.key and not self._sdk_signs_in():
            raise JudgeError(
                f"{self._title} needs a key: set {self._account.key_variable} in the environment or in .env, "
                f"or name a compatible server in {OWN_URL}"
            )

    def prepare(self) -> None:
        """`check`, and then import all that a request needs. It takes seconds, so call it in a thread."""
        self.check()
        _load_ahead(self._resource, self.model)

    async def ask(self, request: ChatRequest, read: Callable[[str], T]) -> T:
        """What `read` makes of the reply's text, or else a `JudgeError`.

        For a reply that it cannot use, `read` raises `Fault`, and the model is asked again.
        """
        call: Call | None = None

        async def attempt() -> T:
            nonlocal call
            # Not before its turn, so that a call which waited knows what the server has refused meanwhile.
            call = call or self._first_form(request)
            completion = await self._complete(call)
            budget.charge(self.model, completion.tokens)
            _check_all_was_read(request, completion.tokens)
            if completion.cut_short:
                what = f"had its reply cut short, at its context's end or at {call.max_tokens:,} tokens"
                call.max_tokens *= 2
                raise Fault(what, retry=self._options.max_tokens is None)
            if completion.fault:
                raise completion.fault
            return read(completion.text)

        return await self._server.call(self.name, attempt, lambda: budget.allowance(self.model), self._role)

    def _first_form(self, request: ChatRequest) -> Call:
        dialect = _dialects.get((self._server.url, self.name)) or self._first_dialect()
        limit = request.reply_tokens + _THINKING_TOKENS
        if dialect.ceiling:
            limit = min(limit, max(dialect.ceiling, request.reply_tokens))
        return Call(request, dialect, self._options.max_tokens or limit)

    async def _complete(self, call: Call) -> Completion:
        """Send the call, in plainer forms for as long as the server names a part that it does not take."""
        while True:
            fields = self._fields(call)
            if self._options.temperature is not None:
                fields["temperature"] = self._options.temperature
            elif call.dialect.temperature:
                fields["temperature"] = 0
            try:
                completion = self._read(await self._post(fields | dict(self._options.extra_body)))
            except Fault as fault:
                if not self._step_down(call, fault, fields):
                    raise
            else:
                # Only now, since an error may name a field for some other reason.
                _dialects[self._server.url, self.name] = call.dialect
                return completion

    def _step_down(self, call: Call, fault: Fault, fields: Mapping[str, Any]) -> bool:
        """Make the call plainer if that may help. What the user chose is never taken out."""
        chosen = set(self._options.extra_body)
        if self._options.temperature is not None:
            chosen.add("temperature")
        sent = {name: value for name, value in fields.items() if name not in chosen}
        if dialect := call.dialect.after_refusal(fault, sent):
            call.dialect = dialect
            return True
        limit = lower_limit(fault, call.max_tokens, call.request.reply_tokens)
        if limit and self._options.max_tokens is None:
            call.max_tokens = limit
            call.dialect = dataclasses.replace(call.dialect, ceiling=limit)
            return True
        return False

    async def _post(self, fields: dict[str, Any]) -> str:
        """The reply's body. The SDK would take anything for a completion, even a page of HTML."""
        sdk, key_variable = self._sdk(), self._account.key_variable
        try:
            client = network.pool((self.vendor, self._account), self._connect)
            reply = (await self._send(client, fields)).http_response
        except sdk.APIStatusError as error:
            reply = error.response
            raise status_fault(reply.status_code, reply.headers, reply.text, key_variable) from None
        except sdk.APIConnectionError as error:
            raise connection_fault(error) from None
        except self._sdk_error() as error:
            raise Fault("could not sign in", str(error), retry=False) from None
        if fault := fault_inside(reply.headers, reply.text, key_variable):
            raise fault
        return str(reply.text)

    def _sdk(self) -> ModuleType:
        return import_extra(self.vendor.name, self.vendor.name, self._title, JudgeError)

    def _connect(self) -> tuple[Any, Any]:
        async def restrict(request: Any) -> None:
            self._account.restrict(request.headers, self._key_headers(client))

        http = self._sdk().DefaultAsyncHttpxClient(
            # A redirect would take the key and the texts to a server that nobody chose.
            follow_redirects=False,
            trust_env=self._server.by_proxy,
            event_hooks={"request": [restrict]},
        )
        # Retries and time limits are ours.
        client = self._client(http_client=http, max_retries=0, timeout=None)
        return client, http.aclose

    def _sdk_signs_in(self) -> bool:
        """Whether the SDK has a way to sign in without a key."""
        return (
            self._account.at_sdk_default and "authorization" in self.vendor.variable("CUSTOM_HEADERS").lower()
        )

    @abstractmethod
    def _sdk_error(self) -> type[Exception]:
        """The root of the SDK's errors."""

    @abstractmethod
    def _client(self, **options: Any) -> Any:
        """The SDK's async client, with its URL and key."""

    @abstractmethod
    def _key_headers(self, client: Any) -> Mapping[str, str]:
        """The headers that carry the account's key."""

    @abstractmethod
    def _first_dialect(self) -> Dialect: ...

    @abstractmethod
    def _fields(self, call: Call) -> dict[str, Any]:
        """The request's body, but for the model and the user's options."""

    @abstractmethod
    async def _send(self, client: Any, fields: dict[str, Any]) -> Any:
        """The SDK's raw response."""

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
