"""The judge for Anthropic's messages API."""

from typing import TYPE_CHECKING, Any

from merit.judges.llm.judge import Completion, LLMJudge
from merit.judges.remote.faults import Fault

if TYPE_CHECKING:
    from merit.judges.llm.prompt import Prompt


class AnthropicJudge(LLMJudge):
    """Judges with a model at Anthropic, or at any server that has its messages API.

    `base_url` defaults to `MERIT_JUDGE_BASE_URL`, and `api_key` to `MERIT_JUDGE_API_KEY`; without those,
    Anthropic's own variables apply. Example: `judge=AnthropicJudge("claude-haiku-4-5")`.
    """

    _vendor = "anthropic"
    _vendor_url = "https://api.anthropic.com"
    _resource = "anthropic.resources.messages"

    def _client(self, **options: Any) -> Any:
        return self._sdk().AsyncAnthropic(**options)

    async def _send(self, client: Any, prompt: "Prompt", max_tokens: int) -> str:
        reply = await client.messages.with_raw_response.create(
            model=self.model,
            system=prompt.system,
            messages=[{"role": "user", "content": prompt.user}],
            output_config={"format": {"type": "json_schema", "schema": prompt.schema(bounded=False)}},
            max_tokens=max_tokens,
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
