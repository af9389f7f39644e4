"""What `OpenAIJudge` and `AnthropicJudge` share: their arguments."""

from collections.abc import Mapping
from typing import Any, ClassVar

from merit import config
from merit.judges.llm.client import ChatClient
from merit.judges.llm.judge import LLMJudge
from merit.judges.llm.options import Options


class VendorJudge(LLMJudge):
    _client_class: ClassVar[type[ChatClient]]

    def __init__(
        self,
        model: str,
        *,
        base_url: str | None = None,
        api_key: str | None = None,
        temperature: float | None = None,
        max_tokens: int | None = None,
        extra_body: Mapping[str, Any] | None = None,
    ) -> None:
        settings = config.current()
        options = Options(
            settings.judge_temperature if temperature is None else temperature,
            settings.judge_max_tokens if max_tokens is None else max_tokens,
            settings.judge_extra_body if extra_body is None else extra_body,
        )
        super().__init__(self._client_class(model, base_url=base_url, api_key=api_key, options=options))
