"""Every way to call the two SDKs. `CALLS` maps a name to a span name and a function of (model, prompt)."""

import anthropic
import openai

# Made before tracing starts.
gpt, claude = openai.OpenAI(), anthropic.Anthropic()
CHAT, RESPONSES = "openai.chat.completions.create", "openai.responses.create"
MESSAGES, EMBEDDINGS = "anthropic.messages.create", "openai.embeddings.create"
CALLS = {}


def chat(model, prompt, **more):
    return {"model": model, "messages": [{"role": "user", "content": prompt}], "max_tokens": 6, **more}


def streamed(model, prompt):
    return chat(model, prompt, stream=True, stream_options={"include_usage": True})


def respond(model, prompt, **more):
    return {"model": model, "input": prompt, "max_output_tokens": 6, **more}


def call(span_name):
    return lambda function: CALLS.setdefault(function.__name__, (span_name, function))


@call(CHAT)
async def openai_sync(*ask):
    return gpt.chat.completions.create(**chat(*ask)).choices[0].message.content


@call(CHAT)
async def openai_async(*ask):
    async with openai.AsyncOpenAI() as client:
        return (await client.chat.completions.create(**chat(*ask))).choices[0].message.content


@call(CHAT)
async def openai_stream(*ask):
    chunks = gpt.chat.completions.create(**streamed(*ask))
    return [choice.delta.content for chunk in chunks for choice in chunk.choices]


@call(CHAT)
async def openai_async_stream(*ask):
    async with openai.AsyncOpenAI() as client:
        chunks = await client.chat.completions.create(**streamed(*ask))
        return [choice.delta.content async for chunk in chunks for choice in chunk.choices]


@call(CHAT)
async def openai_stream_manager(*ask):
    with gpt.chat.completions.stream(**chat(*ask, stream_options={"include_usage": True})) as stream:
        return [event.type for event in stream]


@call(CHAT)
async def openai_raw(*ask):
    return gpt.chat.completions.with_raw_response.create(**chat(*ask)).parse().choices[0].message.content


@call(CHAT)
async def openai_parse(*ask):
    return gpt.chat.completions.parse(**chat(*ask, max_tokens=60)).choices[0].message.content


@call(RESPONSES)
async def responses_sync(*ask):
    return gpt.responses.create(**respond(*ask)).output_text


@call(RESPONSES)
async def responses_parse(*ask):
    return gpt.responses.parse(**respond(*ask)).output_text


@call(RESPONSES)
async def responses_async_stream(*ask):
    async with openai.AsyncOpenAI() as client:
        return [event.type async for event in await client.responses.create(**respond(*ask, stream=True))]


@call(MESSAGES)
async def anthropic_sync(*ask):
    return claude.messages.create(**chat(*ask)).content[0].text


@call(MESSAGES)
async def anthropic_async(*ask):
    async with anthropic.AsyncAnthropic() as client:
        return (await client.messages.create(**chat(*ask))).content[0].text


@call(MESSAGES)
async def anthropic_parse(*ask):
    return claude.messages.parse(**chat(*ask)).content[0].text


@call(MESSAGES)
async def anthropic_beta(*ask):
    return claude.beta.messages.create(**chat(*ask)).content[0].text


@call(MESSAGES)
async def anthropic_raw(*ask):
    return claude.messages.with_raw_response.create(**chat(*ask)).parse().content[0].text


@call(MESSAGES)
async def anthropic_stream(*ask):
    return [event.type for event in claude.messages.create(**chat(*ask, stream=True))]


@call(MESSAGES)
async def anthropic_stream_manager(*ask):
    with claude.messages.stream(**chat(*ask)) as stream:
        return list(stream.text_stream)


@call(MESSAGES)
async def anthropic_async_stream_manager(*ask):
    async with anthropic.AsyncAnthropic() as client, client.messages.stream(**chat(*ask)) as stream:
        return [text async for text in stream.text_stream]
