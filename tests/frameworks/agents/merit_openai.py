import json

import openai
from shop import FUNCTION, GPT, OPENAI_TOOLS, URL, asking, checked, refund


def connect(protocol, kind=""):
    if protocol == "Azure chat":
        return getattr(openai, f"{kind}AzureOpenAI")(azure_endpoint=URL, api_version="2024-10-21")
    return getattr(openai, f"{kind}OpenAI")()


def step(client, protocol, history):
    """The resource that speaks `protocol`, and the arguments of the next call."""
    if protocol == "OpenAI Responses":
        return client.responses, {"model": GPT, "input": history, "tools": [{"type": "function", **FUNCTION}]}
    return client.chat.completions, {"model": GPT, "messages": history, "tools": OPENAI_TOOLS}


def act(reply, history):
    """The answer, or None after running the tool."""
    if reply.object == "response":
        (item,) = reply.output
        if item.type == "message":
            return reply.output_text
        result = refund(**json.loads(item.arguments))
        history.append({key: getattr(item, key) for key in ("type", "call_id", "name", "arguments")})
        history.append({"type": "function_call_output", "call_id": item.call_id, "output": result})
        return None
    message = reply.choices[0].message
    for call in message.tool_calls or ():
        result = refund(**json.loads(call.function.arguments))
        history += [message.to_dict(), {"role": "tool", "tool_call_id": call.id, "content": result}]
    return message.content


def plain(protocol, prompt):
    client, history, answer = connect(protocol), asking(prompt), None
    while not answer:
        resource, arguments = step(client, protocol, history)
        reply = resource.create(**arguments)
        assert reply._request_id == "request-7"
        answer = act(reply, history)
    return answer


async def awaited(protocol, prompt):
    history, answer = asking(prompt), None
    async with connect(protocol, "Async") as client:
        while not answer:
            resource, arguments = step(client, protocol, history)
            answer = act(await resource.create(**arguments), history)
    return answer


def streamed(protocol, prompt):
    client, history, answer = connect(protocol), asking(prompt), None
    while not answer:
        resource, arguments = step(client, protocol, history)
        with resource.stream(**arguments) as stream:
            final = getattr(stream, "get_final_response", None) or stream.get_final_completion
            answer = act(final(), history)
    return answer


merit_agent = checked(
    ["OpenAI chat", "OpenAI Responses", "Azure chat"], {"sync": plain, "async": awaited, "streamed": streamed}
)
