import anthropic
from shop import ANTHROPIC_TOOLS, CLAUDE, HAS_KEYS, ON_BEDROCK, URL, asking, checked, refund


def connect(protocol, kind=""):
    if protocol == "Anthropic on Bedrock":
        return getattr(anthropic, f"{kind}AnthropicBedrock")(base_url=URL)
    if protocol == "Anthropic on Vertex":
        token = "dummy" if HAS_KEYS else None
        vertex = getattr(anthropic, f"{kind}AnthropicVertex")
        return vertex(base_url=f"{URL}/v1", region="global", project_id="shop", access_token=token)
    return getattr(anthropic, f"{kind}Anthropic")()


def arguments(protocol, history):
    model = ON_BEDROCK if "Bedrock" in protocol else CLAUDE
    return {"model": model, "max_tokens": 50, "messages": history, "tools": ANTHROPIC_TOOLS}


def act(reply, history):
    (block,) = reply.content
    if block.type == "text":
        return block.text
    result = {"type": "tool_result", "tool_use_id": block.id, "content": refund(**block.input)}
    history += [{"role": "assistant", "content": [block]}, {"role": "user", "content": [result]}]
    return None


def plain(protocol, prompt):
    client, history, answer = connect(protocol), asking(prompt), None
    while not answer:
        answer = act(client.messages.create(**arguments(protocol, history)), history)
    return answer


async def awaited(protocol, prompt):
    history, answer = asking(prompt), None
    async with connect(protocol, "Async") as client:
        while not answer:
            answer = act(await client.messages.create(**arguments(protocol, history)), history)
    return answer


def streamed(protocol, prompt):
    client, history, answer = connect(protocol), asking(prompt), None
    while not answer:
        with client.messages.stream(**arguments(protocol, history)) as stream:
            answer = act(stream.get_final_message(), history)
    return answer


merit_agent = checked(
    ["Anthropic", "Anthropic on Bedrock", "Anthropic on Vertex"],
    {"sync": plain, "async": awaited, "streamed": streamed},
)
