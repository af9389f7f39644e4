"""With its own instrumentation on, so that each tool also has an `execute_tool` span."""

import functools

from pydantic_ai import Agent
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.models.bedrock import BedrockConverseModel
from pydantic_ai.models.google import GoogleModel
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.providers.bedrock import BedrockProvider
from pydantic_ai.providers.google import GoogleProvider
from shop import CLAUDE, GEMINI, GPT, ON_BEDROCK, URL, checked, refund

Agent.instrument_all()
MODELS = {
    "OpenAI chat": lambda: OpenAIChatModel(GPT),
    "OpenAI Responses": lambda: OpenAIResponsesModel(GPT),
    "Anthropic": lambda: AnthropicModel(CLAUDE),
    "Gemini": lambda: GoogleModel(GEMINI, provider=GoogleProvider(base_url=URL)),
    "Bedrock Converse": functools.cache(
        lambda: BedrockConverseModel(ON_BEDROCK, provider=BedrockProvider(base_url=URL))
    ),
}


def agent(protocol):
    return Agent(MODELS[protocol](), tools=[refund], model_settings={"max_tokens": 50})


def plain(protocol, prompt):
    return agent(protocol).run_sync(prompt).output


async def awaited(protocol, prompt):
    return (await agent(protocol).run(prompt)).output


async def streamed(protocol, prompt):
    async with agent(protocol).run_stream(prompt) as result:
        return await result.get_output()


merit_agent = checked(list(MODELS), {"sync": plain, "async": awaited, "streamed": streamed}, at_once=50)
