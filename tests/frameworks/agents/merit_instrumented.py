"""The application has a tracer provider of its own, and two instrumentations on the same SDK."""

import logfire
from openinference.instrumentation.openai import OpenAIInstrumentor
from pydantic_ai import Agent
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from shop import GPT, checked, refund

logfire.configure(send_to_logfire=False, console=False, metrics=False)
logfire.instrument_pydantic_ai()
logfire.instrument_openai()
OpenAIInstrumentor().instrument()


def agent(protocol):
    return Agent(
        (OpenAIChatModel if protocol == "OpenAI chat" else OpenAIResponsesModel)(GPT), tools=[refund]
    )


async def awaited(protocol, prompt):
    return (await agent(protocol).run(prompt)).output


async def streamed(protocol, prompt):
    async with agent(protocol).run_stream(prompt) as result:
        return await result.get_output()


merit_agent = checked(["OpenAI chat", "OpenAI Responses"], {"async": awaited, "streamed": streamed})
