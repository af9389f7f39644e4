"""What the agents share: the tool, the models, and the test that each must pass."""

import asyncio
import inspect
import os

import merit
from merit import ToolCall

URL = os.environ["VENDOR_URL"]
# Under --replay there is no key, and the agents leave it to Merit's placeholders.
HAS_KEYS = os.environ["OPENAI_API_KEY"] == "dummy"

GPT, CLAUDE, GEMINI, LLAMA = "gpt-4o-mini", "claude-sonnet-4-5", "gemini-2.5-flash", "llama3.2"
ON_BEDROCK = "us.anthropic.claude-sonnet-4-5-20250929-v1:0"
# Each protocol's span, and millionths of a dollar for 60 fresh, 40 cached and 10 output tokens.
EXPECTED = {
    "OpenAI chat": ("openai.chat.completions.create", 60 * 0.15 + 40 * 0.075 + 10 * 0.6),
    "Azure chat": ("openai.chat.completions.create", 60 * 0.15 + 40 * 0.075 + 10 * 0.6),
    "OpenAI Responses": ("openai.responses.create", 60 * 0.15 + 40 * 0.075 + 10 * 0.6),
    "Anthropic": ("anthropic.messages.create", 60 * 3 + 40 * 0.3 + 10 * 15),
    "Anthropic on Vertex": ("anthropic.messages.create", 60 * 3 + 40 * 0.3 + 10 * 15),
    "Anthropic on Bedrock": ("anthropic.messages.create", 60 * 3.3 + 40 * 0.33 + 10 * 16.5),
    "Bedrock Converse": ("bedrock.converse", 60 * 3.3 + 40 * 0.33 + 10 * 16.5),
    "Gemini": ("gemini.generate_content", 60 * 0.3 + 40 * 0.03 + 10 * 2.5),
    "Gemini on Vertex": ("gemini.generate_content", 60 * 0.3 + 40 * 0.03 + 10 * 2.5),
    "Ollama": ("ollama.chat", 0),
}

SCHEMA = {"type": "object", "properties": {"order": {"type": "integer"}}, "required": ["order"]}
FUNCTION = {"name": "refund", "description": "Refund an order.", "parameters": SCHEMA}
OPENAI_TOOLS = [{"type": "function", "function": FUNCTION}]
ANTHROPIC_TOOLS = [{"name": "refund", "input_schema": SCHEMA}]


def refund(order: int) -> str:
    """Refund an order."""
    return f"refunded {order}"


def asking(prompt):
    return [{"role": "user", "content": prompt}]


def checked(protocols, ways, at_once=1):
    """Makes a test of `ways`, which maps `sync`, `async` or `streamed` to an agent(protocol, prompt)."""
    runs = [(protocol, way) for protocol in protocols for way in ways]
    rows = [(*runs[number % len(runs)], 100 + number) for number in range(max(len(runs), at_once))]

    @merit.parametrize("protocol,way,order", rows)
    async def merit_agent(protocol, way, order, trace_context):
        agent, prompt = ways[way], f"Refund order {order}."
        if inspect.iscoroutinefunction(agent):
            answer = await agent(protocol, prompt)
        else:
            answer = await asyncio.to_thread(agent, protocol, prompt)
        assert answer == "All done."
        trace_context.set_attribute("ran", [protocol, way])

        (call,) = trace_context.get_tool_calls()
        assert call == ToolCall("refund", {"order": order})
        assert f"refunded {order}" in str(call.result)
        assert call.error is None

        span_name, price = EXPECTED[protocol]
        spans, usage = trace_context.get_llm_calls(), trace_context.usage
        assert [(span.name, span.status.is_ok) for span in spans] == [(span_name, True)] * 2
        assert all(prompt in span.attributes["gen_ai.input.messages"] for span in spans)
        assert "All done." in spans[1].attributes["gen_ai.output.messages"]
        assert (usage.calls, usage.input_tokens, usage.output_tokens) == (2, 200, 20)
        assert usage.cached_tokens == (0 if protocol == "Ollama" else 80)
        assert round(usage.cost * 1e6, 6) == round(2 * price, 6)
        assert usage.seconds > 0
        assert (usage.first_token_seconds is not None) == (way == "streamed")

    merit_agent.__module__ = next(iter(ways.values())).__module__
    return merit_agent
