"""The judge for OpenAI's chat completions API."""

from typing import Any

from merit.judges.llm.client import ChatClient, ChatRequest, Completion, without_length_limits
from merit.judges.llm.judge import LLMJudge
from merit.judges.remote.faults import Fault

# The servers and models that have refused a schema for its limits on length.
_without_bounds: set[tuple[str, str]] = set()


class OpenAIJudge(LLMJudge):
    """Judges with a model at OpenAI, or at any server that has its chat completions API.

    `base_url` defaults to `MERIT_JUDGE_BASE_URL`, and `api_key` to `MERIT_JUDGE_API_KEY`; without those,
    OpenAI's own variables apply. Example: `await has_facts(answer, facts, judge=OpenAIJudge("gpt-5-mini"))`.
    """

    def __init__(self, model: str, *, base_url: str | None = None, api_key: str | None = None) -> None:
        super().__init__(OpenAIClient(model, base_url=base_url, api_key=api_key))


class OpenAIClient(ChatClient):
    _vendor = "openai"
    _vendor_url = "https://api.openai.com/v1"
    _resource = "openai.resources.chat"

    def _client(self, **options: Any) -> Any:
        return self._sdk().AsyncOpenAI(**options)

    async def _complete(self, request: ChatRequest, max_tokens: int) -> Completion:
        try:
            return await super()._complete(request, max_tokens)
        except Fault as fault:
            if "maxLength" in fault.body:
                _without_bounds.add((self._server.url, self.model))
                fault.retry = True
            raise

    async def _send(self, client: Any, request: ChatRequest, max_tokens: int) -> str:
        messages = [{"role": each.role, "content": each.content} for each in request.messages]
        fields = {}
        if schema := request.schema:
            if self._at_vendor or (self._server.url, self.model) in _without_bounds:
                schema = without_length_limits(schema)
            named = {"name": "verdicts", "strict": True, "schema": schema}
            fields["response_format"] = {"type": "json_schema", "json_schema": named}
        reply = await client.chat.completions.with_raw_response.create(
            model=self.model,
            messages=[{"role": "system", "content": request.system}, *messages],
            max_completion_tokens=max_tokens,
            **fields,
        )
        return str(reply.http_response.text)

    def _read(self, body: str) -> Completion:
        from merit.judges.llm.envelopes import ChatCompletion, read_envelope

        reply = read_envelope(ChatCompletion, body)
        choice, fault = reply.choices[0], None
        if choice.message.refusal or choice.finish_reason == "content_filter":
            fault = Fault(
                "refused to judge", choice.message.refusal or "its content filter stopped the reply"
            )
        cut_short = choice.finish_reason == "length"
        return Completion(
            choice.message.content or "", reply.usage.tokens if reply.usage else None, fault, cut_short
        )
