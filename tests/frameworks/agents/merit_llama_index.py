from llama_index.core.agent.workflow import FunctionAgent
from llama_index.llms.openai import OpenAI, OpenAIResponses
from shop import GPT, URL, checked, refund


async def run(protocol, prompt, streaming):
    model = (OpenAI if protocol == "OpenAI chat" else OpenAIResponses)(model=GPT, api_base=f"{URL}/v1")
    return str(await FunctionAgent(tools=[refund], llm=model, streaming=streaming).run(prompt))


async def awaited(protocol, prompt):
    return await run(protocol, prompt, streaming=False)


async def streamed(protocol, prompt):
    return await run(protocol, prompt, streaming=True)


merit_agent = checked(["OpenAI chat", "OpenAI Responses"], {"async": awaited, "streamed": streamed})
