"""Anthropic's messages API, and the judge that uses it."""

import functools
from collections.abc import Mapping
from typing import Any

from merit.core.errors import JudgeError
from merit.judges.llm.accounts import Vendor
from merit.judges.llm.client import Call, ChatClient, Completion, without_length_limits
from merit.judges.llm.options import Dialect
from merit.judges.llm.vendor_judge import VendorJudge
from merit.judges.remote.faults import Fault

_TOKEN_VARIABLE = "ANTHROPIC_AUTH_TOKEN"


class AnthropicClient(ChatClient):
    vendor = Vendor("anthropic", "https://api.anthropic.com", ("ANTHROPIC_API_KEY", _TOKEN_VARIABLE))
    _resource = "anthropic.resources.messages"

    @functools.cached_property
    def _has_profile(self) -> bool:
        """Whether the SDK finds a profile or a workload identity that is meant for this server."""
        if self._server.key or not self._account.at_sdk_default:
            return False
        try:
            client = self._sdk().Anthropic()
        except self._sdk_error() as error:
            raise JudgeError(f"{self._title} could not sign in: {error}") from None
        with client:
            if getattr(client, "credentials", None) is None:
                return False
            profile_url = str(client.base_url).rstrip("/")
        if profile_url != self._server.url:
            raise JudgeError(
                f"{self._title} calls {self._server.url}, but the SDK's profile is for {profile_url}; "
                "set ANTHROPIC_BASE_URL to that"
            )
        return True

    def _sdk_signs_in(self) -> bool:
        return self._has_profile or super()._sdk_signs_in()

    def _sdk_error(self) -> Any:
        return self._sdk().AnthropicError

    def _client(self, **options: Any) -> Any:
        if self._account.key_variable == _TOKEN_VARIABLE and not self._account.own_key:
            options["auth_token"] = self._server.key
        elif not self._has_profile:
            # The SDK insists on a key, and looks for another if it gets none.
            options["api_key"] = self._server.key or "none"
        return self._sdk().AsyncAnthropic(base_url=self._server.url, **options)

    def _key_headers(self, client: Any) -> Mapping[str, str]:
        # An older SDK takes up the token in the environment, also where it was given a key.
        return {name: value for name, value in client.auth_headers.items() if self._is_ours(value)}

    def _is_ours(self, header: str) -> bool:
        return header.removeprefix("Bearer ") == (self._server.key or "none")

    def _first_dialect(self) -> Dialect:
        return Dialect(max_length=False)

    def _fields(self, call: Call) -> dict[str, Any]:
        enforced = call.dialect.reply_format == "json_schema"
        fields: dict[str, Any] = {
            "system": call.system(with_schema=not enforced),
            "messages": call.messages,
            "max_tokens": call.max_tokens,
        }
        if call.request.schema and enforced:
            schema = without_length_limits(call.request.schema)
            fields["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
        return fields

    async def _send(self, client: Any, fields: dict[str, Any]) -> Any:
        create = client.messages.with_raw_response.create
        required = {name: fields.pop(name) for name in ("messages", "max_tokens")}
        return await create(model=self.model, **required, extra_body=fields)

    def _read(self, body: str) -> Completion:
        from merit.judges.llm.envelopes import Message, read_envelope

        reply = read_envelope(Message, body)
        fault = {
            "refusal": Fault("refused to answer", reply.text),
            "schema_enforcement_failed": Fault("could not keep its reply to the schema", reply.text),
            "model_context_window_exceeded": Fault("found the text too long for its context", beyond=True),
        }.get(reply.stop_reason or "")
        tokens = reply.usage.tokens if reply.usage else None
        return Completion(reply.text, tokens, fault, cut_short=reply.stop_reason == "max_tokens")


class AnthropicJudge(VendorJudge):
    """Judges with a model at Anthropic, or at any server that has its messages API.

    It takes the arguments of `OpenAIJudge`, and raises the same errors. `base_url` has no `/v1`. Where you
    name no server and no key, the SDK's own settings apply: `ANTHROPIC_BASE_URL`, and `ANTHROPIC_API_KEY`,
    `ANTHROPIC_AUTH_TOKEN`, a profile or workload identity.

    Example: `await has_facts(answer, facts, judge=AnthropicJudge("claude-haiku-4-5"))`.
    """

    _client_class = AnthropicClient
