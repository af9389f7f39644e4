from langchain.agents import create_agent
from langchain_anthropic import ChatAnthropic
from langchain_openai import ChatOpenAI
from shop import CLAUDE, GPT, URL, asking, checked, refund


def graph(protocol):
    if protocol == "Anthropic":
        return create_agent(ChatAnthropic(model=CLAUDE, base_url=URL), [refund])
    model = ChatOpenAI(model=GPT, base_url=f"{URL}/v1", use_responses_api=protocol == "OpenAI Responses")
    return create_agent(model, [refund])


def plain(protocol, prompt):
    return graph(protocol).invoke({"messages": asking(prompt)})["messages"][-1].text


async def awaited(protocol, prompt):
    return (await graph(protocol).ainvoke({"messages": asking(prompt)}))["messages"][-1].text


async def streamed(protocol, prompt):
    chunks = graph(protocol).astream({"messages": asking(prompt)}, stream_mode="messages")
    return "".join([chunk.text async for chunk, _ in chunks if chunk.type != "tool"])


merit_agent = checked(
    ["OpenAI chat", "OpenAI Responses", "Anthropic"], {"sync": plain, "async": awaited, "streamed": streamed}
)
