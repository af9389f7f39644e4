import ollama
from shop import LLAMA, URL, asking, checked, refund


def act(messages, history):
    for message in messages:
        for call in message.tool_calls or ():
            result = refund(**call.function.arguments)
            history += [message, {"role": "tool", "tool_name": "refund", "content": result}]
    return "".join(message.content for message in messages)


def plain(protocol, prompt):
    client, history, answer = ollama.Client(URL), asking(prompt), None
    while not answer:
        answer = act([client.chat(LLAMA, history, tools=[refund]).message], history)
    return answer


async def awaited(protocol, prompt):
    client, history, answer = ollama.AsyncClient(URL), asking(prompt), None
    while not answer:
        answer = act([(await client.chat(LLAMA, history, tools=[refund])).message], history)
    return answer


def streamed(protocol, prompt):
    client, history, answer = ollama.Client(URL), asking(prompt), None
    while not answer:
        answer = act(
            [part.message for part in client.chat(LLAMA, history, tools=[refund], stream=True)], history
        )
    return answer


merit_agent = checked(["Ollama"], {"sync": plain, "async": awaited, "streamed": streamed})
