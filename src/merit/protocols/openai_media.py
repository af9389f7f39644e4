"""OpenAI's embeddings, images and audio: calls that cost money and ask for no tool."""

from merit.protocols.openai_chat import read_usage
from merit.protocols.records import Completion, Json, Prompt, Reader, Streaming, counts


def _read_embedding_request(body: Json) -> Prompt:
    encoding = body.get("encoding_format")
    return Prompt(settings={"encoding_formats": [encoding]} if encoding else {})


def _read_embeddings(body: Json) -> Completion:
    completion = Completion(model=body.get("model"))
    read_usage(body, completion)
    # A server that gives only a total has counted input, since there is no output.
    completion.units = counts(input_tokens=sum(completion.units.values()))
    for item in body["data"][:1]:
        vector = item["embedding"]
        # In base 64, which spells the four bytes of each number in 16/3 characters.
        completion.dimensions = len(vector) * 3 // 16 if isinstance(vector, str) else len(vector)
    return completion


def _read_media(body: Json) -> Completion:
    usage = body.get("usage") or {}
    sent = usage.get("input_tokens_details") or usage.get("input_token_details") or {}
    written = usage.get("output_tokens_details") or {}
    is_image = "data" in body or "b64_json" in body
    units = counts(
        input_tokens=usage.get("input_tokens"),
        output_tokens=usage.get("output_tokens"),
        input_image_tokens=sent.get("image_tokens"),
        input_audio_tokens=sent.get("audio_tokens"),
        output_image_tokens=written.get("image_tokens", usage.get("output_tokens") if is_image else 0),
    )
    return Completion(units=units, has_uncounted_charges=not units)


EMBEDDINGS = Reader(_read_embedding_request, _read_embeddings)
MEDIA = Reader(
    lambda body: Prompt(),
    _read_media,
    Streaming(lambda events: events[-1], lambda event: True, lambda event: "usage" in event),
    allows_any_content=True,
)
