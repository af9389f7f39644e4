import asyncio
import json
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit.core.errors import BeyondJudgeError, JudgeError, UsageError
from merit.judges.remote.faults import Fault
from merit.judges.remote.replies import read_object
from tests.judges.fixtures import ask, judge_at
from tests.judges.vendor import Raw, Said, Vendor, finding_fault

GARBLED = {
    "cut short": (lambda seen: Said(seen.answer()[:-9]), "cut short"),
    "prose": (Said("True. Everything is supported."), "prose, not JSON"),
    "HTML from the model": (Said("<p>true</p>"), "HTML, not JSON"),
    "HTML from a proxy": (
        Raw("<html>Log in</html>", headers={"Content-Type": "text/html"}),
        "HTML, not JSON",
    ),
    "nothing": (Said(None), "empty reply"),
    "no verdict": (Said("{}"), "no verdict"),
    "a bare true": (Said("true"), "no verdict"),
    "a null verdict": (finding_fault(verdict=None, passed=None), "is null"),
    "a word of its own": (finding_fault(verdict="maybe", passed="maybe"), "none of|not valid"),
    "a verdict within prose": (lambda seen: Said(f"The text says {seen.answer()}"), "prose"),
    "two verdicts": (Said('{"passed": false, "passed": true, "confidence": 1}'), "two different answers"),
    "deep nesting": (Said('{"1":' * 100_000), "broken"),
    "a dropped connection": (Raw(status=None), "could not be reached"),
    "500": (Raw("boom", 500), "HTTP 500: boom"),
}


@pytest.mark.parametrize(("reply", "cause"), GARBLED.values(), ids=GARBLED)
async def test_a_garbled_reply_is_retried_then_an_error_and_never_cached(
    remote, vendor, cache_file, reply, cause
):
    vendor.script += [reply] * 3
    with pytest.raises(JudgeError, match=cause):
        await ask(remote)
    assert len(vendor.seen) == 3
    assert not await ask(remote)
    assert len(vendor.seen) == 4


@pytest.mark.parametrize(
    "wrapping", ["```json\n%s\n```", "Here it is:\r\n```\r\n%s\r\n```\r\nDone.", "<think>{}</think>%s"]
)
async def test_a_reply_in_a_code_fence_is_parsed(remote, vendor, wrapping):
    vendor.default = lambda seen: Said(wrapping % seen.answer(lambda item: True))
    assert await ask(remote)
    assert len(vendor.seen) == 1


@given(st.dictionaries(st.text(), st.text() | st.just("```json\n```") | st.booleans()), st.booleans())
def test_any_object_comes_back_from_its_fence(found, fenced):
    text = json.dumps(found, indent=1)
    assert read_object(f"```json\n{text}\n```" if fenced else text) == found


@given(st.dictionaries(st.text(), st.dictionaries(st.text(), st.booleans())), st.data())
def test_no_part_of_a_reply_is_taken_for_the_whole(found, data):
    text = json.dumps(found)
    with pytest.raises(Fault):
        read_object(text[: data.draw(st.integers(0, len(text) - 1))])


async def test_passing_trouble_is_retried(remote, vendor):
    for status in (408, 409, 429, 502, 529):
        vendor.script.append(Raw("later", status, {"Retry-After": "0"}))
        assert not await ask(remote)
    assert len(vendor.seen) == 10


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Raw('{"error": {"message": "no such flag"}}', 400), "HTTP 400: no such flag"),
        (Raw("", 404), "check its URL"),
        (Raw('{"error": {"code": "insufficient_quota"}}', 429), "no quota left"),
        (Raw("", 429, {"Retry-After": "3600"}), "a wait of 3600 s"),
        (Raw("", 503, {"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}), "more than `judge-timeout`"),
    ],
)
async def test_what_a_retry_cannot_mend_is_an_error_at_once(remote, vendor, reply, cause):
    vendor.default = reply
    with pytest.raises(JudgeError, match=cause):
        await ask(remote)
    assert len(vendor.seen) == 1


async def test_endless_rate_limiting_ends_in_an_error(remote, vendor):
    vendor.default = Raw("", 429, {"Retry-After": "0"})
    with pytest.raises(JudgeError, match="429"):
        await ask(remote)
    assert len(vendor.seen) == 7


@pytest.mark.parametrize(
    "reply",
    [
        Raw("", 413),
        Raw('{"error": {"message": "Too many.", "code": "context_length_exceeded"}}', 400),
        Raw('{"error": {"message": "prompt is too long: 300000 tokens"}}', 400),
    ],
)
async def test_text_that_is_too_long_is_an_error_and_is_not_sent_again_shorter(remote, vendor, reply):
    vendor.default = reply
    with pytest.raises(BeyondJudgeError, match="too long"):
        await ask(remote)
    assert len(vendor.seen) == 1


@pytest.mark.parametrize("kind", ["openai", "anthropic", "api"])
@pytest.mark.parametrize("status", [400, 401])
@pytest.mark.parametrize("key", ["hush", "a-long-key-4711"])
async def test_an_error_holds_no_key(vendor, kind, status, key):
    vendor.default = Raw(f"the key {key} is wrong", status)
    with pytest.raises(JudgeError, match=f"HTTP {status}") as caught:
        await ask(judge_at(kind, vendor.url, key))
    assert key in str(vendor.seen[0].headers)
    assert key not in str(caught.value)
    assert caught.value.__cause__ is None


async def test_a_redirect_is_not_followed(remote, vendor):
    with Vendor() as other:
        vendor.default = Raw("", 307, {"Location": other.url})
        with pytest.raises(JudgeError, match="redirects"):
            await ask(remote)
        assert not other.seen


async def test_text_for_this_machine_goes_through_no_proxy(remote, vendor, monkeypatch):
    with Vendor() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        await ask(remote)
    assert (len(vendor.seen), len(proxy.seen)) == (1, 0)


async def test_a_server_that_hangs_is_an_error(remote, vendor, monkeypatch):
    monkeypatch.setenv("MERIT_JUDGE_TIMEOUT", "0.05")
    released = threading.Event()
    vendor.default = lambda seen: released.wait() and Raw(status=None)
    try:
        with pytest.raises(JudgeError, match="judge-timeout"):
            await ask(remote)
    finally:
        released.set()


def test_two_asyncio_runs_share_one_judge_and_its_connection(remote, vendor):
    assert [asyncio.run(ask(remote)).passed for _ in range(2)] == [False, False]
    assert (len(vendor.seen), len(vendor.connections)) == (2, 1)


async def test_a_lone_surrogate_is_sent_as_a_mark(remote, vendor):
    await ask(remote, actual="The shop opens at 9 \ud83d today.")
    assert "9 \\ufffd today" in json.dumps(vendor.seen[0].body)


@pytest.mark.parametrize(
    "url", ["127.0.0.1:80", "http://", "http://127.0.0.1:x", "http://u:hush@127.0.0.1", "http://a b"]
)
def test_a_bad_url_is_a_usage_error_that_shows_no_password(url):
    with pytest.raises(UsageError, match="URL") as caught:
        judge_at("api", url)
    assert "hush" not in str(caught.value)
