"""What calls to a model took and cost."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Usage:
    """The tokens, money and time that some model calls took. Add two with `+`.

    Args:
        input_tokens: All tokens that were sent, the cached ones among them.
        output_tokens: All tokens that the model wrote, its reasoning among them.
        cached_tokens: The part of the input that was read from the vendor's cache.
        calls: How many calls there were. A call and its retries are one.
        cost: US dollars, or None if any call's price or token count is unknown.
        seconds: The calls' times added up, or None if there was no call or a time is unknown.
        first_token_seconds: How long the first streamed call took to begin its answer, or None.

    `==` ignores the two times.

    Example: `assert trace_context.usage.total_tokens < 2_000`.
    """

    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    calls: int = 0
    cost: float | None = 0.0
    seconds: float | None = field(default=None, compare=False)
    first_token_seconds: float | None = field(default=None, compare=False)

    @property
    def total_tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def __add__(self, other: "Usage") -> "Usage":
        if not self.calls:
            seconds = other.seconds
        elif not other.calls:
            seconds = self.seconds
        else:
            seconds = _sum_if_known(self.seconds, other.seconds)
        first_token_seconds = self.first_token_seconds
        if first_token_seconds is None:
            first_token_seconds = other.first_token_seconds
        return Usage(
            self.input_tokens + other.input_tokens,
            self.output_tokens + other.output_tokens,
            self.cached_tokens + other.cached_tokens,
            self.calls + other.calls,
            _sum_if_known(self.cost, other.cost),
            seconds,
            first_token_seconds,
        )


def _sum_if_known(one: float | None, other: float | None) -> float | None:
    return None if one is None or other is None else one + other


NO_USAGE = Usage()


@dataclass(frozen=True, slots=True)
class Price:
    """US dollars for a million tokens. Cached input costs as much as other input unless it is given."""

    input: float
    output: float
    cached: float | None = None
