"""A chat model that plays the user of the system under test."""

import asyncio
import functools
import json
import re
import string
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from merit import config
from merit.core.errors import JudgeError, MeritError, UsageError
from merit.core.records.question import Message

if TYPE_CHECKING:
    from merit.judges.llm.client import ChatClient

_MODEL = re.compile(r"(openai|anthropic):(.*\S.*)")
_ENDINGS = ("met", "hopeless")
_REPLY_TOKENS = 400
_ANYONE = "An ordinary person."


class SimulatedUser:
    """A user for `converse`, played by a chat model, who ends when the goal is met or hopeless.

    It finds its server and key as an LLM judge does. Its calls are recorded and replayed, count against
    `--max-cost`, and are no part of the system's usage. It keeps no state, so tests may share one.

    Args:
        goal: What the user wants, with the facts that they know. They give a fact only when asked for it.
        persona: Who they are, and how they write.
        model: "openai:MODEL" or "anthropic:MODEL". By default the LLM in the `judge` setting.
        base_url: A compatible server, in place of `MERIT_JUDGE_BASE_URL` or the vendor's.
        api_key: The key for that server.
        temperature: By default 0, if the model takes it. Raise it to get another wording at each try.
        extra_body: More fields for each request.

    Raises:
        TypeError: `goal` or `persona` is not text.
        ValueError: `goal` is empty.
        UsageError: `model` names no chat model, or another argument is not valid.

    Example: `SimulatedUser("Get a refund. Your order is 1042.", model="openai:gpt-5-mini")`.
    """

    def __init__(
        self,
        goal: str,
        *,
        persona: str | None = None,
        model: str | None = None,
        base_url: str | None = None,
        api_key: str | None = None,
        temperature: float | None = None,
        extra_body: Mapping[str, Any] | None = None,
    ) -> None:
        from merit.judges.llm.anthropic import AnthropicClient
        from merit.judges.llm.openai import OpenAIClient
        from merit.judges.llm.options import Options

        if not isinstance(goal, str) or not isinstance(persona, str | None):
            raise TypeError(f"SimulatedUser: `goal` and `persona` must be text, not {goal!r} and {persona!r}")
        if not goal.strip():
            raise ValueError("SimulatedUser: `goal` is empty; say what the user wants")
        self.goal, self.persona = goal, persona
        vendor, name = _vendor_and_name(model)
        self._client: ChatClient = {"openai": OpenAIClient, "anthropic": AnthropicClient}[vendor](
            name,
            base_url=base_url,
            api_key=api_key,
            options=Options(temperature, extra_body=extra_body or {}),
            role="simulated user",
        )

    @property
    def model(self) -> str:
        return self._client.name

    async def __call__(self, messages: Sequence[Mapping[str, str]]) -> str | None:
        """The user's next message after these, or None if the goal is met or hopeless."""
        from merit.replay.recorder import recorded_text

        request = {
            "model": self.model,
            "goal": self.goal,
            "persona": self.persona,
            "messages": list(messages),
        }
        try:
            text = await recorded_text("simulated user", request, functools.partial(self._ask, messages))
        except JudgeError as error:
            raise MeritError(f"before turn {len(messages) // 2 + 1}, {error}") from None
        return text or None

    async def _ask(self, messages: Sequence[Mapping[str, str]]) -> str:
        """The next message, or empty text for the end."""
        from merit.judges.llm.client import ChatRequest

        await asyncio.to_thread(self._client.prepare)
        system = _prompts()["system"].substitute(goal=self.goal, persona=self.persona or _ANYONE)
        states = ["open", *_ENDINGS] if messages else ["open"]
        properties = {
            "goal": {"type": "string", "enum": states},
            "message": {"type": "string", "maxLength": 1000},
        }
        schema = {
            "type": "object",
            "properties": properties,
            "required": list(properties),
            "additionalProperties": False,
        }
        request = ChatRequest(system, _from_the_users_side(messages), schema, _REPLY_TOKENS)
        return await self._client.ask(request, functools.partial(_read_reply, may_end=bool(messages)))

    def __repr__(self) -> str:
        return f"SimulatedUser({self.goal!r}, persona={self.persona!r}, model={self.model!r})"


def _vendor_and_name(model: object) -> tuple[str, str]:
    # The last stage of a judge such as `local+openai:MODEL`.
    if model is None and (judge := _MODEL.search(config.current().judge or "")):
        model = judge[0]
    found = _MODEL.fullmatch(str(model))
    if not found:
        raise UsageError(f'SimulatedUser: pass `model="openai:MODEL"` or "anthropic:MODEL", not {model!r}')
    return found[1], found[2].strip()


def _from_the_users_side(messages: Sequence[Mapping[str, str]]) -> list[Message]:
    """The chat with its roles swapped. Given one transcript, a small model repeats a line of it."""
    prompts = _prompts()
    chat = [Message("user", prompts["first"].template)]
    for number, message in enumerate(messages, 1):
        if message["role"] == "user":
            said = json.dumps({"goal": "open", "message": message["content"]}, ensure_ascii=False)
            chat.append(Message("assistant", said))
            continue
        heard = prompts["reply"].substitute(text=json.dumps(message["content"], ensure_ascii=False))
        if number == len(messages):
            heard += f"\n\n{prompts['reminder'].template}"
        chat.append(Message("user", heard))
    return chat


@functools.cache
def _prompts() -> dict[str, string.Template]:
    texts = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {name: string.Template(text.strip()) for name, text in texts.items()}


def _read_reply(reply: str, may_end: bool) -> str:
    from merit.judges.remote.faults import Fault
    from merit.judges.remote.replies import read_object

    # A server that does not enforce the schema may let the model answer with the bare message.
    if reply.strip() and not re.search("[{<]", reply):
        return reply.strip()
    found = read_object(reply)
    if may_end and found.get("goal") in _ENDINGS:
        return ""
    message = found.get("message")
    if not isinstance(message, str) or not message.strip():
        raise Fault("wrote no message", reply)
    return message.strip()
