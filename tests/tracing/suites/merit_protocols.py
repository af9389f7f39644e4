"""Runs against llama.cpp."""

from sdk_calls import CALLS

import merit


# parse() refuses a reply that the token limit has cut.
@merit.parametrize("way", [name for name in CALLS if "parse" not in name])
async def merit_protocols(trace_context, way):
    span_name, call = CALLS[way]
    assert await call("smollm2", "Count to ten.")
    assert [span.name for span in trace_context.get_child_spans()] == [span_name]
    assert trace_context.usage.input_tokens > 10
    assert 0 < trace_context.usage.output_tokens <= 6
