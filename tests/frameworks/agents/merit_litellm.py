import json

import litellm
from shop import CLAUDE, GEMINI, GPT, LLAMA, ON_BEDROCK, OPENAI_TOOLS, URL, asking, checked, refund

litellm.telemetry = False
MODELS = {
    "OpenAI chat": (f"openai/{GPT}", f"{URL}/v1"),
    "Anthropic": (f"anthropic/{CLAUDE}", URL),
    "Gemini": (f"gemini/{GEMINI}", f"{URL}/v1beta"),
    "Bedrock Converse": (f"bedrock/converse/{ON_BEDROCK}", URL),
    "Ollama": (f"ollama_chat/{LLAMA}", URL),
}


def arguments(protocol, history):
    model, base = MODELS[protocol]
    return {"model": model, "api_base": base, "messages": history, "tools": OPENAI_TOOLS}


def act(reply, history):
    message = reply.choices[0].message
    for call in message.tool_calls or ():
        result = refund(**json.loads(call.function.arguments))
        history += [message.model_dump(), {"role": "tool", "tool_call_id": call.id, "content": result}]
    return message.content


def plain(protocol, prompt):
    history, answer = asking(prompt), None
    while not answer:
        answer = act(litellm.completion(**arguments(protocol, history)), history)
    return answer


async def awaited(protocol, prompt):
    history, answer = asking(prompt), None
    while not answer:
        answer = act(await litellm.acompletion(**arguments(protocol, history)), history)
    return answer


async def streamed(protocol, prompt):
    history, answer = asking(prompt), None
    while not answer:
        stream = await litellm.acompletion(**arguments(protocol, history), stream=True)
        answer = act(litellm.stream_chunk_builder([chunk async for chunk in stream]), history)
    return answer


merit_agent = checked(list(MODELS), {"sync": plain, "async": awaited, "streamed": streamed}, at_once=50)
