"""The parts of the vendors' replies that Merit reads. A compatible server may leave out all the others."""

from pydantic import BaseModel, Field, NonNegativeInt

from merit.judges.budget import Tokens
from merit.judges.remote.replies import Model, read_object, validated


def read_envelope(model: type[Model], body: str) -> Model:
    return validated(model, read_object(body), body, "sent no completion")


def _counted(input_tokens: int, output_tokens: int, cached_tokens: int) -> Tokens | None:
    """A server that counts nothing may send zeros, which would make its calls look free."""
    return (input_tokens, output_tokens, cached_tokens) if input_tokens else None


class _Part(BaseModel):
    type: str
    text: str = ""


class _WithContent(BaseModel):
    content: str | list[_Part] | None = None

    @property
    def text(self) -> str:
        """The reply without the model's thoughts."""
        if isinstance(self.content, list):
            return "".join(part.text for part in self.content if part.type == "text")
        return self.content or ""


class _ChatMessage(_WithContent):
    refusal: str | None = None


class _Choice(BaseModel):
    message: _ChatMessage
    finish_reason: str | None = None


class _PromptDetails(BaseModel):
    cached_tokens: NonNegativeInt | None = None


class _ChatUsage(BaseModel):
    prompt_tokens: NonNegativeInt | None = None
    completion_tokens: NonNegativeInt | None = None
    prompt_tokens_details: _PromptDetails | None = None

    @property
    def tokens(self) -> Tokens | None:
        cached = (self.prompt_tokens_details or _PromptDetails()).cached_tokens
        return _counted(self.prompt_tokens or 0, self.completion_tokens or 0, cached or 0)


class ChatCompletion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _ChatUsage | None = None


class _MessageUsage(BaseModel):
    input_tokens: NonNegativeInt | None = None
    output_tokens: NonNegativeInt | None = None
    cache_read_input_tokens: NonNegativeInt | None = None
    cache_creation_input_tokens: NonNegativeInt | None = None

    @property
    def tokens(self) -> Tokens | None:
        cached = self.cache_read_input_tokens or 0
        fresh = (self.input_tokens or 0) + (self.cache_creation_input_tokens or 0)
        return _counted(fresh + cached, self.output_tokens or 0, cached)


class Message(_WithContent):
    content: str | list[_Part]
    stop_reason: str | None = None
    usage: _MessageUsage | None = None
