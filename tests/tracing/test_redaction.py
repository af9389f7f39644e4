import pytest
from opentelemetry.sdk.trace import Event, ReadableSpan
from opentelemetry.trace import INVALID_SPAN_CONTEXT, Link, Status, StatusCode

from merit.tracing.redaction import LONGEST_TEXT, cut, redacted

KEY = "sk-" + "aB3" * 14


@pytest.mark.parametrize(
    "parts",
    [
        {"status": Status(StatusCode.ERROR, "private")},
        {"events": [Event("exception", {"exception.message": "private", "exception.stacktrace": "private"})]},
        {"events": [Event("gen_ai.user.message", {"content": "private"})]},
        {"links": [Link(INVALID_SPAN_CONTEXT, {"gen_ai.input.messages": "private"})]},
        {"attributes": {"gen_ai.prompt.0.content": "private", "gen_ai.completion.0.content": "private"}},
        {"attributes": {"input.value": "private", "llm.output_messages.0.message.content": "private"}},
    ],
)
def test_content_is_kept_only_while_it_is_on(parts):
    def shown(keep_content):
        span = ReadableSpan("span", **parts)
        return ReadableSpan(**redacted(span, keep_content=keep_content)).to_json()

    assert "private" in shown(True)
    assert "private" not in shown(False)


@pytest.mark.parametrize("before", range(LONGEST_TEXT - 70, LONGEST_TEXT, 10))
def test_a_key_at_the_cut_leaves_no_piece(before):
    kept = cut(" " * before + KEY + " " * 100)
    assert "aB3" not in kept
    assert len(kept) == LONGEST_TEXT
    assert cut(kept) == kept
