"""The judge for Anthropic's messages API."""

from typing import Any

from merit.judges.llm.client import ChatClient, ChatRequest, Completion, without_length_limits
from merit.judges.llm.judge import LLMJudge
from merit.judges.remote.faults import Fault


class AnthropicJudge(LLMJudge):
    """Judges with a model at Anthropic, or at any server that has its messages API.

    `base_url` defaults to `MERIT_JUDGE_BASE_URL`, and `api_key` to `MERIT_JUDGE_API_KEY`; without those,
    Anthropic's own variables apply. Example: `judge=AnthropicJudge("claude-haiku-4-5")`.
    """

    def __init__(self, model: str, *, base_url: str | None = None, api_key: str | None = None) -> None:
        super().__init__(AnthropicClient(model, base_url=base_url, api_key=api_key))


class AnthropicClient(ChatClient):
    _vendor = "anthropic"
    _vendor_url = "https://api.anthropic.com"
    _resource = "anthropic.resources.messages"

    def _client(self, **options: Any) -> Any:
        return self._sdk().AsyncAnthropic(**options)

    async def _send(self, client: Any, request: ChatRequest, max_tokens: int) -> str:
        messages = [{"role": each.role, "content": each.content} for each in request.messages]
        fields = {}
        if request.schema:
            schema = without_length_limits(request.schema)
            fields["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
        reply = await client.messages.with_raw_response.create(
            model=self.model, system=request.system, messages=messages, max_tokens=max_tokens, **fields
        )
        return str(reply.http_response.text)

    def _read(self, body: str) -> Completion:
        from merit.judges.llm.envelopes import Message, read_envelope

        reply = read_envelope(Message, body)
        text = "".join(block.text for block in reply.content if block.type == "text")
        fault = {
            "refusal": Fault("refused to judge", text),
            "schema_enforcement_failed": Fault("could not keep its reply to the schema", text),
            "model_context_window_exceeded": Fault("found the text too long for its context", beyond=True),
        }.get(reply.stop_reason or "")
        return Completion(
            text, reply.usage.tokens if reply.usage else None, fault, reply.stop_reason == "max_tokens"
        )
