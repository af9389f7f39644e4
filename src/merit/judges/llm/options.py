"""The optional parts of a chat request: what the user chose, and what a server has refused."""

import dataclasses
import json
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from merit.core.errors import UsageError
from merit.judges.remote.faults import Fault

_OWN_FIELDS = ("model", "messages", "system", "stream")
_FEWEST_TOKENS = 100
_BAD_REQUEST = (400, 422, 500, 501)
_ABOUT_THE_FORMAT = re.compile(r"(?:response|output).(?:format|config)|json.(?:schema|object)", re.IGNORECASE)
_ABOUT_THE_LIMIT = re.compile(r"max_(?:completion_|new_|output_)?tokens")
_UNKNOWN_FIELD = re.compile(r"un(?:supported|known|recognized)|not (?:supported|permitted)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Options:
    """What the user chose. Merit fits what is None to the job and the server."""

    temperature: float | None = None
    max_tokens: int | None = None
    extra_body: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        temperature, max_tokens = self.temperature, self.max_tokens
        if temperature is not None and not (
            type(temperature) in (int, float) and 0 <= temperature < math.inf
        ):
            raise UsageError(f"`temperature` must be a number, 0 or more, not {temperature!r}")
        if max_tokens is not None and not (type(max_tokens) is int and max_tokens > 0):
            raise UsageError(f"`max_tokens` must be a whole number above 0, not {max_tokens!r}")
        try:
            json.dumps({**self.extra_body}, allow_nan=False, sort_keys=True)
        except (TypeError, ValueError) as error:
            raise UsageError(f"`extra_body` must be a dict of JSON values: {error}") from None
        for name in _OWN_FIELDS:
            if name in self.extra_body:
                raise UsageError(f"`extra_body` cannot hold `{name}`, which Merit sets itself")

    @property
    def fingerprint(self) -> str:
        return json.dumps([self.temperature, self.max_tokens, dict(self.extra_body)], sort_keys=True)


@dataclass(frozen=True, slots=True)
class Dialect:
    """The form of request that a server takes for one model. Compatible servers differ in each of these."""

    # Without "json_schema", the schema goes into the system text.
    reply_format: Literal["json_schema", "json_object", "text"] = "json_schema"
    max_length: bool = True
    temperature: bool = True
    seed: bool = True
    limit_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    # An output limit that the server took after it had refused a higher one.
    ceiling: int | None = None

    def after_refusal(self, fault: Fault, sent: Mapping[str, Any]) -> "Dialect | None":
        """A plainer form, without a field of `sent` that the server's error names. None if there is none."""
        if fault.status not in _BAD_REQUEST:
            return None
        complaint = fault.body
        has_format = "response_format" in sent or "output_config" in sent
        if has_format and self.max_length and "maxLength" in complaint:
            return dataclasses.replace(self, max_length=False)
        if has_format and self.reply_format != "text" and _ABOUT_THE_FORMAT.search(complaint):
            if self.reply_format == "json_schema":
                return dataclasses.replace(self, reply_format="json_object")
            return dataclasses.replace(self, reply_format="text")
        if self.temperature and "temperature" in sent and "temperature" in complaint.lower():
            return dataclasses.replace(self, temperature=False)
        if self.seed and "seed" in sent and "seed" in complaint:
            return dataclasses.replace(self, seed=False)
        if (
            self.limit_field == "max_tokens"
            and "max_tokens" in complaint
            and _UNKNOWN_FIELD.search(complaint)
        ):
            return dataclasses.replace(self, limit_field="max_completion_tokens")
        return None


def lower_limit(fault: Fault, limit: int, reply_tokens: int) -> int | None:
    """Half of an output limit that the server found too high, unless no reply would fit in that."""
    if fault.status not in _BAD_REQUEST or limit // 2 < max(reply_tokens // 4, _FEWEST_TOKENS):
        return None
    names_the_number = fault.beyond and re.search(rf"\b{limit}\b", fault.body)
    if names_the_number or _ABOUT_THE_LIMIT.search(fault.body):
        return limit // 2
    return None
