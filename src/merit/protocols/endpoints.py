"""Knows a model call by its path and body. The host does not count, so gateways and local servers work."""

import functools
import re
from dataclasses import dataclass
from urllib.parse import unquote

from merit.capture.exchange import Request
from merit.protocols import anthropic, bedrock, gemini, ollama, openai_chat, openai_media, openai_responses
from merit.protocols.records import Json, Reader


@dataclass(frozen=True, slots=True)
class Endpoint:
    """`name` names the call's span. `provider` and `operation` are OpenTelemetry's words.

    `path` matches the end of a path, and may catch the model's name. The body must have all the fields of
    one entry in `fields`, unless there is none. Without a `reader`, Merit knows the call and cannot read it.
    """

    name: str
    provider: str
    operation: str
    path: str
    fields: tuple[str, ...]
    reader: Reader | None
    method: str = "POST"

    def takes(self, body: Json) -> bool:
        return not self.fields or any(all(name in body for name in names.split()) for names in self.fields)


_AZURE = r"/deployments/(?P<model>[^/]+)"
_GOOGLE = r"/(?:models|tunedModels|endpoints)/(?P<model>[^/:]+):"
_BEDROCK = r"/model/(?P<model>.+)/"
_INVOKE = rf"{_BEDROCK}invoke(?:-with-response-stream)?"
_RAW_PREDICT = rf"{_GOOGLE}(?:raw|streamRaw)Predict"

CHAT = "openai.chat.completions.create"
RESPONSES = "openai.responses.create"
RETRIEVE = "openai.responses.retrieve"
_MESSAGES = "anthropic.messages.create"
_ANTHROPIC = ("anthropic_version messages",)

# The first that matches counts. Each group is a name, a provider, an operation, a reader, and its paths.
_GROUPS: tuple[tuple[str, str, str, Reader | None, dict[str, tuple[str, ...]]], ...] = (
    (
        _MESSAGES,
        "anthropic",
        "chat",
        anthropic.READER,
        {"/messages": ("model messages",), _INVOKE: _ANTHROPIC, _RAW_PREDICT: _ANTHROPIC},
    ),
    (
        CHAT,
        "openai",
        "chat",
        openai_chat.READER,
        {
            rf"(?:{_AZURE})?/chat/completions": ("messages",),
            r"/serving-endpoints/(?P<model>[^/]+)/invocations": ("messages",),
            _RAW_PREDICT: ("messages",),
        },
    ),
    (
        RESPONSES,
        "openai",
        "chat",
        openai_responses.READER,
        {"/responses(?:/compact)?": ("model", "input", "prompt", "previous_response_id")},
    ),
    (
        "openai.completions.create",
        "openai",
        "text_completion",
        openai_chat.READER,
        {rf"(?:{_AZURE})?/completions": ("prompt",)},
    ),
    (
        "openai.embeddings.create",
        "openai",
        "embeddings",
        openai_media.EMBEDDINGS,
        {rf"(?:{_AZURE})?/embeddings": ("input",)},
    ),
    (
        "openai.images.generate",
        "openai",
        "generate_content",
        openai_media.MEDIA,
        {rf"(?:{_AZURE}|/v1)/images/(?:generations|edits|variations)": ()},
    ),
    (
        "openai.audio.create",
        "openai",
        "generate_content",
        openai_media.MEDIA,
        {rf"(?:{_AZURE}|/v1)/audio/(?:speech|transcriptions|translations)": ()},
    ),
    (
        "gemini.generate_content",
        "gcp.gemini",
        "generate_content",
        gemini.READER,
        {rf"{_GOOGLE}(?:g|streamG)enerateContent": ("contents",)},
    ),
    (
        "gemini.embed_content",
        "gcp.gemini",
        "embeddings",
        gemini.EMBEDDINGS,
        {
            rf"{_GOOGLE}(?:embedContent|batchEmbedContents)": ("content", "requests"),
            r"/models/(?P<model>[^/:]*embedding[^/:]*):predict": ("instances",),
        },
    ),
    (
        "gemini.predict",
        "gcp.gemini",
        "generate_content",
        openai_media.MEDIA,
        {r"/models/(?P<model>(?:imagen|veo)[^/:]*):predict(?:LongRunning)?": ("instances",)},
    ),
    ("bedrock.converse", "aws.bedrock", "chat", bedrock.CONVERSE, {rf"{_BEDROCK}converse(?:-stream)?": ()}),
    ("bedrock.invoke_model", "aws.bedrock", "generate_content", bedrock.INVOKE, {_INVOKE: ()}),
    ("ollama.chat", "ollama", "chat", ollama.READER, {"/api/chat": ("model messages",)}),
    ("ollama.generate", "ollama", "text_completion", ollama.READER, {"/api/generate": ("model prompt",)}),
    (
        "ollama.embed",
        "ollama",
        "embeddings",
        ollama.EMBEDDINGS,
        {"/api/embed": ("model input",), "/api/embeddings": ("model prompt",)},
    ),
    # These may call tools, so to pass over them would let an assert hold in silence.
    ("gemini.interactions", "gcp.gemini", "chat", None, {"/interactions": ("model input", "agent input")}),
    ("openai.threads.runs", "openai", "invoke_agent", None, {"/threads(?:/[^/]+)?/runs": ("assistant_id",)}),
    ("bedrock.invoke_agent", "aws.bedrock", "invoke_agent", None, {"/agentAliases/.+/sessions/.+/text": ()}),
    ("cohere.chat", "cohere", "chat", None, {"/v2/chat": ("model messages",)}),
    ("mistral.conversations", "mistral_ai", "chat", None, {"/v1/conversations(?:/[^/]+)?": ("inputs",)}),
)
_ENDPOINTS = [
    Endpoint(name, provider, operation, path, fields, reader)
    for name, provider, operation, reader, paths in _GROUPS
    for path, fields in paths.items()
]
_ENDPOINTS.append(
    Endpoint(
        RETRIEVE, "openai", "fetch_response", "/responses/resp[_-][^/]+", (), openai_responses.READER, "GET"
    )
)
# Part of a protocol, but no model runs. They are recorded and replayed, and make no span.
_SIDE_CALLS = re.compile(r"(?::countTokens|/messages/count_tokens|/model/.+/count-tokens|/api/show)$")


@functools.lru_cache(maxsize=1024)
def _candidates(method: str, path: str) -> tuple[tuple[Endpoint, str | None], ...]:
    """The endpoints that this path may be, each with the model that the path names."""
    path = unquote(path).rstrip("/")
    if not _any_path().search(path):
        return ()
    found = []
    for endpoint in _ENDPOINTS:
        if endpoint.method == method and (match := re.search(endpoint.path + "$", path)):
            found.append((endpoint, match.groupdict().get("model")))
    return tuple(found)


@functools.cache
def _any_path() -> re.Pattern[str]:
    """One search settles the many paths that are no model's."""
    paths = (endpoint.path.replace("?P<model>", "?:") for endpoint in _ENDPOINTS)
    return re.compile(f"(?:{'|'.join(paths)})$")


def may_be_call(request: Request) -> bool:
    """Whether the request's body is worth reading. An upload to a path such as `/messages` is not."""
    found = _candidates(request.method, request.path)
    if not found:
        return False
    if request.body is not None or "json" in request.headers.get("content-type", ""):
        return True
    return any(not endpoint.fields for endpoint, _ in found)


def recognise(request: Request) -> tuple[Endpoint, str] | None:
    """The endpoint that a request is for and the model that it names, or None if it is no model call."""
    for endpoint, model_in_path in _candidates(request.method, request.path):
        if endpoint.takes(request.json):
            return endpoint, str(request.json.get("model") or model_in_path or "").removeprefix("models/")
    return None


def is_side_call(request: Request) -> bool:
    return request.method == "POST" and bool(_SIDE_CALLS.search(unquote(request.path)))


def is_lookup(request: Request) -> bool:
    """Whether it asks what a model can do. Clients keep the answer, so only the first test asks."""
    return request.path.endswith("/api/show")
