"""Frameworks against a real llama.cpp, which answers to any model's name and charges nothing."""

import litellm
from pydantic_ai import Agent
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from shop import CLAUDE, GPT, URL, asking

import merit

litellm.telemetry = False
MODELS = {
    "chat": (OpenAIChatModel, GPT),
    "responses": (OpenAIResponsesModel, GPT),
    "messages": (AnthropicModel, CLAUDE),
}


@merit.parametrize("protocol", list(MODELS))
async def merit_pydantic_ai(protocol, trace_context):
    kind, name = MODELS[protocol]
    async with Agent(kind(name), model_settings={"max_tokens": 6}).run_stream("Say hello.") as result:
        await result.get_output()
    usage = trace_context.usage
    assert (usage.calls, usage.cost) == (1, 0)
    assert (usage.input_tokens, usage.output_tokens) == (
        result.usage.input_tokens,
        result.usage.output_tokens,
    )


async def merit_litellm(trace_context):
    reply = await litellm.acompletion(
        f"openai/{GPT}", asking("Say hello."), api_base=f"{URL}/v1", max_tokens=6
    )
    assert (trace_context.usage.total_tokens, trace_context.usage.cost) == (reply.usage.total_tokens, 0)
