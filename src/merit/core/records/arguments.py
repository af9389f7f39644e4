"""Turns the arguments of a predicate's call, or the fields of a labelled row, into a `Question` and back."""

from collections.abc import Mapping, Sequence
from typing import Any

from merit.core.definitions import definition_of
from merit.core.records.question import CHUNK_BREAK, Chunk, Message, Question

Reference = str | Sequence[str] | Mapping[str, str] | Mapping[int, str]
Conversation = str | Sequence[Mapping[str, Any]]

MAX_CHUNKS = 10_000
MAX_MESSAGES = 10_000
_UNREAD_ROLES = ("system", "developer", "tool", "function")
_MESSAGE_FORM = 'messages such as {"role": "user", "content": "Hello"}'
# Where the common frameworks keep a retrieved document's text.
_TEXT_FIELDS = ("page_content", "text", "content")


def question_from(
    predicate: str,
    actual: Any,
    reference: object = "",
    strict: Any = False,
    question: object = None,
    rubric: str = "",
) -> Question:
    """Raises `TypeError` or `ValueError` for an argument that cannot be read, and says what to pass."""
    second = definition_of("rubric" if rubric else predicate).second_argument or "reference"
    chunks: tuple[Chunk, ...] = ()
    if not isinstance(reference, str):
        chunks = _chunks(reference, f"{predicate}: `{second}`")
        reference = CHUNK_BREAK.join(chunk.text for chunk in chunks)
    conversation = _conversation(question, f"{predicate}: `question`")
    return Question(predicate, actual, reference, strict, conversation, chunks, rubric)


def row_fields(question: Question) -> dict[str, Any]:
    """The fields of a labelled row that `question_from` would make this question of."""
    fields: dict[str, Any] = {"predicate": question.predicate, "actual": question.actual}
    fields["reference"] = [chunk.text for chunk in question.chunks] or question.reference
    if any(chunk.keyed for chunk in question.chunks):
        # The keys of a JSON object could not be numbers.
        fields["chunk_ids"] = [chunk.id for chunk in question.chunks]
    if question.conversation:
        fields["question"] = [{"role": one.role, "content": one.content} for one in question.conversation]
    if question.rubric:
        fields["rubric"] = question.rubric
    return {**fields, "strict": question.strict}


def _chunks(reference: object, where: str) -> tuple[Chunk, ...]:
    if isinstance(reference, Mapping):
        chunks = tuple(Chunk(key, text, keyed=True) for key, text in reference.items())
    elif isinstance(reference, list | tuple):
        chunks = tuple(Chunk(index, text) for index, text in enumerate(reference))
    else:
        kind = type(reference).__name__
        raise TypeError(
            f"{where} must be text, not {kind}; a list of texts or a mapping from ids will also do"
        )
    if len(chunks) > MAX_CHUNKS:
        raise ValueError(f"{where} has {len(chunks):,} items, and the limit is {MAX_CHUNKS:,}")
    for chunk in chunks:
        if not isinstance(chunk.id, int | str) or isinstance(chunk.id, bool):
            raise TypeError(f"{where} has the key {chunk.id!r:.60}; make each key text or a whole number")
        if not isinstance(chunk.text, str):
            kind = type(chunk.text).__name__
            raise TypeError(
                f"{where} must hold texts, and item {chunk.id!r} is a {kind}; {_remedy(chunk.text)}"
            )
    return chunks


def _remedy(item: object) -> str:
    for name in _TEXT_FIELDS:
        if isinstance(item, Mapping) and name in item:
            return f'pass the text of each, as in [item["{name}"] for item in items]'
        if hasattr(item, name):
            return f"pass the text of each, as in [item.{name} for item in items]"
    return "pass the text of each: the field that holds it, or json.dumps(item) for a record"


def _conversation(question: object, where: str) -> tuple[Message, ...]:
    if question is None:
        return ()
    if isinstance(question, str):
        return (Message("user", question),) if question.strip() else ()
    if not isinstance(question, list | tuple):
        kind = type(question).__name__
        raise TypeError(f"{where} must be the user's text, or a list of {_MESSAGE_FORM}, not {kind}")
    if len(question) > MAX_MESSAGES:
        raise ValueError(f"{where} has {len(question):,} messages, and the limit is {MAX_MESSAGES:,}")
    read = (_message(entry, f"{where}, message {index}") for index, entry in enumerate(question))
    messages = [message for message in read if message]
    while messages and messages[-1].role != "user":
        messages.pop()
    if question and not messages:
        raise ValueError(f'{where} has no message with the role "user", so `actual` answers nothing')
    return tuple(messages)


def _message(entry: object, where: str) -> Message | None:
    """None for a message that the user neither wrote nor saw."""
    if isinstance(entry, Message):
        return entry
    if not isinstance(entry, Mapping) or "role" not in entry:
        raise TypeError(f"{where} is a {type(entry).__name__} with no `role` key; pass {_MESSAGE_FORM}")
    role, content = entry["role"], entry.get("content")
    if role in _UNREAD_ROLES:
        return None
    if role not in ("user", "assistant"):
        raise ValueError(f'{where} has the role {role!r:.40}; use "user", "assistant", "system" or "tool"')
    if role == "assistant":
        # One that only calls a tool has no text.
        text = _text(content or "", where)
        return Message("assistant", text) if text else None
    if _is_tool_result(content):
        return None
    return Message("user", _text(content, where))


def _is_tool_result(content: object) -> bool:
    """In Anthropic's form, the results of tools come as a user's message."""
    if not isinstance(content, list | tuple) or not content:
        return False
    return all(isinstance(part, Mapping) and part.get("type") == "tool_result" for part in content)


def _text(content: object, where: str) -> str:
    if isinstance(content, str):
        return content
    if not isinstance(content, list | tuple):
        raise TypeError(
            f"{where}: `content` must be text or a list of text parts, not {type(content).__name__}"
        )
    texts = []
    for part in content:
        if isinstance(part, Mapping) and "type" in part and "text" not in part:
            continue  # An image, a file or a tool call.
        text = part.get("text") if isinstance(part, Mapping) else part
        if not isinstance(text, str):
            raise TypeError(f'{where}: a part of `content` must be text or {{"type": "text", "text": ...}}')
        texts.append(text)
    return "\n".join(texts)
