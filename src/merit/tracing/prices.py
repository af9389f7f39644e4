"""What a model call costs: by the user's prices, or else by those that ship with genai-prices."""

import re
from collections.abc import Mapping

from merit.core.records.usage import Price

_SNAPSHOT_DATE = re.compile(r"-\d{4}-?\d\d-?\d\d$")


def price_of(model: str, prices: Mapping[str, Price]) -> Price | None:
    """The user's price for a model. One for `gpt-4o` also serves its dated snapshots."""
    return prices.get(model) or prices.get(_SNAPSHOT_DATE.sub("", model))


def cost_of(
    model: str,
    input_tokens: int,
    output_tokens: int,
    cached_tokens: int,
    prices: Mapping[str, Price],
    cache_write_tokens: int = 0,
) -> float | None:
    """US dollars, or None if the price is unknown. `input_tokens` includes both kinds of cache token."""
    cached_tokens = min(cached_tokens, input_tokens)
    if price := price_of(model, prices):
        cached_price = price.input if price.cached is None else price.cached
        fresh_tokens = input_tokens - cached_tokens
        return (
            fresh_tokens * price.input + cached_tokens * cached_price + output_tokens * price.output
        ) / 1e6

    import genai_prices

    usage = genai_prices.Usage(
        input_tokens=input_tokens,
        output_tokens=output_tokens,
        cache_read_tokens=cached_tokens,
        cache_write_tokens=min(cache_write_tokens, input_tokens - cached_tokens),
    )
    # OpenAI's embedding models are found only when the provider is named.
    for provider in (None, "openai"):
        try:
            return float(genai_prices.calc_price(usage, model, provider_id=provider).total_price)
        except (LookupError, ValueError):
            continue
    return None
