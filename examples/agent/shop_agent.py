"""A shop's support agent: a model that calls tools until it can answer."""

import json
import os

from openai import OpenAI

from merit import trace_step

MODEL = os.environ.get("AGENT_MODEL", "smollm2-360m")
MOST_TURNS = 3

ORDERS = {
    "1042": {"item": "kettle", "tracking_code": "PX77"},
    "2210": {"item": "desk lamp", "tracking_code": "QL31"},
}
PARCELS = {"PX77": "at the Leeds depot", "QL31": "out for delivery in York"}


def find_order(number):
    """Look up an order's item and tracking code."""
    return ORDERS.get(number, {"error": "no such order"})


def track_parcel(tracking_code):
    """Find where a parcel is now."""
    return {"location": PARCELS.get(tracking_code, "unknown")}


def refund_order(number):
    """Pay an order's price back. Only when the customer asks for that."""
    return {"refunded": number in ORDERS}


def describe(tool, parameter):
    parameters = {"type": "object", "properties": {parameter: {"type": "string"}}, "required": [parameter]}
    function = {"name": tool.__name__, "description": tool.__doc__, "parameters": parameters}
    return {"type": "function", "function": function}


TOOLS = {tool.__name__: tool for tool in (find_order, track_parcel, refund_order)}
DESCRIPTIONS = [
    describe(find_order, "number"),
    describe(track_parcel, "tracking_code"),
    describe(refund_order, "number"),
]


def worked_example(number, item, code, location):
    """A small model follows examples better than it follows rules."""
    yield {"role": "user", "content": f"Where is my order {number}?"}
    for name, arguments, result in (
        ("find_order", {"number": number}, {"item": item, "tracking_code": code}),
        ("track_parcel", {"tracking_code": code}, {"location": location}),
    ):
        function = {"name": name, "arguments": json.dumps(arguments)}
        yield {"role": "assistant", "tool_calls": [{"id": name, "type": "function", "function": function}]}
        yield {"role": "tool", "tool_call_id": name, "content": json.dumps(result)}
    yield {"role": "assistant", "content": f"Your {item} is {location}."}


BRIEFING = [
    {"role": "system", "content": "You are a shop's support agent. Use the tools, then answer briefly."},
    *worked_example("3305", "toaster", "ZB90", "on a van in Hull"),
    *worked_example("8764", "rug", "MK12", "in the Derby warehouse"),
]


def answer(question):
    return next_reply([*BRIEFING, {"role": "user", "content": question}], MODEL)


def next_reply(messages, model):
    """Adds the model's tool calls and their results to `messages`, and gives its words to the customer."""
    with OpenAI() as client:
        for _ in range(MOST_TURNS):
            reply = client.chat.completions.create(
                model=model, messages=messages, tools=DESCRIPTIONS, temperature=0, max_completion_tokens=100
            )
            message = reply.choices[0].message
            if not message.tool_calls:
                return message.content
            messages.append(message.to_dict())
            for call in message.tool_calls:
                with trace_step(f"tool.{call.function.name}"):
                    result = TOOLS[call.function.name](**json.loads(call.function.arguments))
                messages.append({"role": "tool", "tool_call_id": call.id, "content": json.dumps(result)})
    return "Let me find a colleague to help you."
