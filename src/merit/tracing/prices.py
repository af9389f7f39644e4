"""What a model call costs: by the user's prices, or else by those that ship with genai-prices.

A cost is right or it is None. Whatever was billed and has no known price makes the whole cost unknown.
"""

import functools
import re
from collections.abc import Mapping

from merit.core.records.usage import Price
from merit.protocols.records import Completion

_SNAPSHOT_DATE = re.compile(r"-\d{4}-?\d\d-?\d\d$")
# Models whose weights are not published, so that whoever serves one has it from its maker.
_CLOSED_MODELS = {
    "openai": re.compile(
        r"gpt-(?!oss|2$|j|neo)|chatgpt-|o\d|codex-|text-embedding-(?:3|ada)|davinci|babbage"
    ),
    "anthropic": re.compile("claude-"),
    "google": re.compile("gemini-"),
    "x-ai": re.compile("grok-"),
}
_CLOUDS_BY_PATH = {
    "aws": re.compile(r"/model/.+/(?:converse|invoke)"),
    "google": re.compile(r"/(?:publishers/[^/]+|v1(?:beta|alpha)?)/models/[^/]+(?::|%3A)"),
    "azure": re.compile(r"/openai/deployments/"),
}
_USUAL_TERMS = re.compile("default|auto|standard|on_demand|global|not_available|.*unspecified")
# genai-prices passes over these where a model has no price for them.
_NEEDED_PRICES = {
    "web_searches": "web_searches_kcount",
    "storage_searches": "storage_searches_kcount",
    "cache_write_1h_tokens": "cache_write_1h_mtok",
}


def cost_of(
    model: str, input_tokens: int, output_tokens: int, cached_tokens: int, prices: Mapping[str, Price]
) -> float | None:
    """US dollars for a model that is known by its name alone. `input_tokens` includes the cached ones."""
    units = {
        "input_tokens": input_tokens,
        "output_tokens": output_tokens,
        "cache_read_tokens": min(cached_tokens, input_tokens),
    }
    if price := _users_price(model, prices):
        return _at_price(price, units)
    # OpenAI's embedding models are found only when the provider is named.
    costs = (_published_cost(Completion(units=units), model, provider) for provider in (None, "openai"))
    return next((cost for cost in costs if cost is not None), None)


def cost_of_call(
    completion: Completion, asked_for: str, url: str, prices: Mapping[str, Price]
) -> float | None:
    """US dollars for a call to `url` that named the model `asked_for`."""
    answered_by = completion.model or asked_for
    is_counted = "input_tokens" in completion.units or "output_tokens" in completion.units
    if price := _users_price(asked_for, prices) or _users_price(answered_by, prices):
        return _at_price(price, completion.units) if is_counted else None

    host = _provider_at(url)
    is_ollamas_cloud = "//ollama.com" in url or asked_for.endswith("cloud")
    if completion.is_self_hosted and not (host or is_ollamas_cloud):
        return 0.0
    if completion.charged is not None and (host == "openrouter" or (not host and "/" in answered_by)):
        return completion.charged
    if completion.has_uncounted_charges or not is_counted:
        return None

    if provider := host or _cloud_in(url):
        # An alias or a deployment may have no price where the model that answered has one, and the reverse.
        # On Bedrock the name that was asked for has the region, which changes the price.
        names = (asked_for.rpartition("/")[2],) if provider == "aws" else (answered_by, asked_for)
        costs = (_published_cost(completion, name, provider) for name in names)
        return next((cost for cost in costs if cost is not None), None)
    # A gateway or a local server. An open model's name says nothing of what it costs there.
    maker, _, name = answered_by.lower().rpartition("/")
    for provider, names_of_provider in _CLOSED_MODELS.items():
        if names_of_provider.match(name):
            routed = _published_cost(completion, answered_by, "openrouter") if maker else None
            return _published_cost(completion, name, provider) if routed is None else routed
    return None


def _users_price(model: str, prices: Mapping[str, Price]) -> Price | None:
    """One for `gpt-4o` also serves its dated snapshots."""
    return prices.get(model) or prices.get(_SNAPSHOT_DATE.sub("", model))


def _at_price(price: Price, units: Mapping[str, int]) -> float:
    sent, written = units.get("input_tokens", 0), units.get("output_tokens", 0)
    cached = min(units.get("cache_read_tokens", 0), sent)
    cached_price = price.input if price.cached is None else price.cached
    return ((sent - cached) * price.input + cached * cached_price + written * price.output) / 1e6


@functools.lru_cache(maxsize=256)
def _provider_at(url: str) -> str | None:
    if not url.startswith("https://"):
        return None
    from genai_prices.data import providers

    return next((provider.id for provider in providers if re.match(provider.api_pattern, url)), None)


@functools.lru_cache(maxsize=256)
def _cloud_in(url: str) -> str | None:
    return next((provider for provider, path in _CLOUDS_BY_PATH.items() if path.search(url)), None)


def _published_cost(completion: Completion, model: str, provider: str | None) -> float | None:
    import genai_prices

    try:
        usage = genai_prices.Usage(**completion.units)
        priced = genai_prices.calc_price(usage, model, provider_id=provider, price_context=completion.terms)
    except (LookupError, ValueError):
        return None
    for unit, price in _NEEDED_PRICES.items():
        if unit in completion.units and getattr(priced.model_price, price, None) is None:
            return None
    for name, value in completion.terms.items():
        if not _USUAL_TERMS.fullmatch(value):
            # A model that is borrowed from another provider's list does not bring its tiers.
            is_own = any(priced.model is own for own in priced.provider.models)
            variants = priced.model.price_variants or ()
            if not (is_own and any(variant.when.get(name) == value for variant in variants)):
                return None
    return float(priced.total_price)
