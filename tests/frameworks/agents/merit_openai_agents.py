from agents import Agent, OpenAIChatCompletionsModel, OpenAIResponsesModel, Runner, function_tool
from openai import AsyncOpenAI
from shop import GPT, checked, refund


def agent(protocol):
    kind = OpenAIChatCompletionsModel if protocol == "OpenAI chat" else OpenAIResponsesModel
    return Agent("shop", model=kind(GPT, AsyncOpenAI()), tools=[function_tool(refund)])


def plain(protocol, prompt):
    return Runner.run_sync(agent(protocol), prompt).final_output


async def awaited(protocol, prompt):
    return (await Runner.run(agent(protocol), prompt)).final_output


async def streamed(protocol, prompt):
    result = Runner.run_streamed(agent(protocol), prompt)
    async for _ in result.stream_events():
        pass
    return result.final_output


merit_agent = checked(
    ["OpenAI chat", "OpenAI Responses"], {"sync": plain, "async": awaited, "streamed": streamed}
)
