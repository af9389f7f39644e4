from google import genai
from google.oauth2.credentials import Credentials
from shop import GEMINI, HAS_KEYS, URL, checked, refund

# The SDK runs the tool itself.
CONFIG = {"tools": [refund]}


def connect(protocol):
    if protocol == "Gemini":
        return genai.Client(http_options={"base_url": URL})
    credentials = Credentials("dummy") if HAS_KEYS else None
    place = {"project": "shop", "location": "global", "http_options": {"base_url": URL}}
    return genai.Client(vertexai=True, credentials=credentials, **place)


def plain(protocol, prompt):
    with connect(protocol) as client:
        return client.chats.create(model=GEMINI, config=CONFIG).send_message(prompt).text


async def awaited(protocol, prompt):
    client = connect(protocol)
    async with client.aio:
        return (await client.aio.chats.create(model=GEMINI, config=CONFIG).send_message(prompt)).text


async def streamed(protocol, prompt):
    client = connect(protocol)
    async with client.aio:
        chunks = await client.aio.chats.create(model=GEMINI, config=CONFIG).send_message_stream(prompt)
        return "".join([part.text or "" async for chunk in chunks for part in chunk.parts or ()])


merit_agent = checked(["Gemini", "Gemini on Vertex"], {"sync": plain, "async": awaited, "streamed": streamed})
