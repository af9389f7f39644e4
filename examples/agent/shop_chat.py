"""The same agent in a chat: it remembers what was said, and asks for an order number when it has none."""

import os

import shop_agent

MODEL = os.environ.get("AGENT_MODEL", "smollm2-1.7b")
ROLE = (
    "You are a shop's support agent. If the customer has not given an order number, ask for it. "
    "Then use the tools, and answer briefly."
)


def worked_example(number, item, code, location):
    _, *tool_calls_and_answer = shop_agent.worked_example(number, item, code, location)
    yield {"role": "user", "content": f"Hello, where is my {item}?"}
    yield {"role": "assistant", "content": "What is your order number?"}
    yield {"role": "user", "content": f"It is {number}."}
    yield from tool_calls_and_answer


class Chat:
    def __init__(self):
        self.messages = [
            {"role": "system", "content": ROLE},
            *worked_example("3305", "toaster", "ZB90", "on a van in Hull"),
            *worked_example("8764", "rug", "MK12", "in the Derby warehouse"),
        ]

    def __call__(self, text):
        self.messages.append({"role": "user", "content": text})
        reply = shop_agent.next_reply(self.messages, MODEL)
        self.messages.append({"role": "assistant", "content": reply})
        return reply
