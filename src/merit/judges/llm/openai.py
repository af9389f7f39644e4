"""OpenAI's chat completions API, and the judge that uses it."""

from collections.abc import Mapping
from typing import Any

from merit.judges.llm.accounts import Vendor
from merit.judges.llm.client import Call, ChatClient, Completion, without_length_limits
from merit.judges.llm.options import Dialect
from merit.judges.llm.vendor_judge import VendorJudge
from merit.judges.remote.faults import Fault


class OpenAIClient(ChatClient):
    vendor = Vendor("openai", "https://api.openai.com/v1", ("OPENAI_API_KEY",))
    _resource = "openai.resources.chat"

    def _sdk_error(self) -> Any:
        return self._sdk().OpenAIError

    def _client(self, **options: Any) -> Any:
        # The SDK insists on a key, and looks for another if it gets none.
        return self._sdk().AsyncOpenAI(
            base_url=self._server.url, api_key=self._server.key or "none", **options
        )

    def _key_headers(self, client: Any) -> Mapping[str, str]:
        return {"Authorization": f"Bearer {client.api_key}"}

    def _first_dialect(self) -> Dialect:
        if self._account.at_vendor:
            return Dialect(max_length=False, limit_field="max_completion_tokens")
        # Ollama passes over `max_completion_tokens` in silence, so no refusal would tell us.
        return Dialect(limit_field="max_tokens")

    def _fields(self, call: Call) -> dict[str, Any]:
        dialect, schema = call.dialect, call.request.schema
        system = call.system(with_schema=dialect.reply_format != "json_schema")
        fields: dict[str, Any] = {
            "messages": [{"role": "system", "content": system}, *call.messages],
            dialect.limit_field: call.max_tokens,
        }
        if schema and dialect.reply_format == "json_schema":
            if not dialect.max_length:
                schema = without_length_limits(schema)
            named = {"name": "reply", "strict": True, "schema": schema}
            fields["response_format"] = {"type": "json_schema", "json_schema": named}
        elif schema and dialect.reply_format == "json_object":
            fields["response_format"] = {"type": "json_object"}
        if dialect.seed and not dialect.temperature:
            # The next best thing for a model whose temperature is fixed.
            fields["seed"] = 0
        return fields

    async def _send(self, client: Any, fields: dict[str, Any]) -> Any:
        create = client.chat.completions.with_raw_response.create
        return await create(model=self.model, messages=fields.pop("messages"), extra_body=fields)

    def _read(self, body: str) -> Completion:
        from merit.judges.llm.envelopes import ChatCompletion, read_envelope

        reply = read_envelope(ChatCompletion, body)
        choice, fault = reply.choices[0], None
        if choice.message.refusal or choice.finish_reason == "content_filter":
            reason = choice.message.refusal or "its content filter stopped the reply"
            fault = Fault("refused to answer", reason)
        tokens = reply.usage.tokens if reply.usage else None
        return Completion(choice.message.text, tokens, fault, cut_short=choice.finish_reason == "length")


class OpenAIJudge(VendorJudge):
    """Judges with a model at OpenAI, or at any server that has its chat completions API.

    Args:
        model: The model's name at the server.
        base_url: The server, with its `/v1`. By default `MERIT_JUDGE_BASE_URL`, then `OPENAI_BASE_URL`.
        api_key: By default `MERIT_JUDGE_API_KEY`, or `OPENAI_API_KEY` where the SDK would send that.
        temperature: By default the `judge-temperature` setting, or else 0 if the model takes it.
        max_tokens: The output limit. By default `judge-max-tokens`, or else what fits the job and the server.
        extra_body: More fields for each request. By default the `judge-extra-body` setting.

    Raises:
        UsageError: An argument is not valid. A missing key or SDK is a `JudgeError` at the first verdict.

    Example: `await has_facts(answer, facts, judge=OpenAIJudge("gpt-5-mini"))`.
    """

    _client_class = OpenAIClient
