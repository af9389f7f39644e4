import dataclasses
import sys

import pytest

from merit.core.errors import BeyondJudgeError, JudgeError
from merit.judges import OpenAIJudge
from merit.judges.selection import resolve_judge
from tests.judges.fixtures import ask, judge_at
from tests.judges.vendor import Said


@pytest.mark.parametrize(
    ("kind", "ending", "cause"),
    [
        ("openai", {"stop": "length"}, "cut short"),
        ("openai", {"refusal": "I will not."}, "refused to answer: I will not."),
        ("openai", {"stop": "content_filter"}, "content filter"),
        ("anthropic", {"stop": "max_tokens"}, "cut short"),
        ("anthropic", {"stop": "refusal"}, "refused to answer"),
        ("anthropic", {"stop": "schema_enforcement_failed"}, "schema"),
        ("anthropic", {"stop": "model_context_window_exceeded"}, "too long"),
    ],
)
async def test_a_reply_that_did_not_end_well_is_an_error_even_if_it_parses(
    vendor, running, kind, ending, cause
):
    vendor.default = lambda seen: Said(seen.answer(), **ending)
    with pytest.raises(JudgeError, match=cause):
        await ask(judge_at(kind, vendor.url))
    assert running.judge_usage.input_tokens == 1000 * len(vendor.seen) <= 3000


async def test_a_reply_cut_short_gets_more_room(llm, vendor):
    vendor.script.append(Said("{", stop="length" if isinstance(llm, OpenAIJudge) else "max_tokens"))
    await ask(llm)
    first, second = (seen.body["max_tokens"] for seen in vendor.seen)
    assert second == 2 * first


async def test_a_server_that_drops_text_in_silence_is_found_out(llm, vendor):
    vendor.default = lambda seen: Said(seen.answer(), tokens=(4096, 50))
    with pytest.raises(BeyondJudgeError, match="read only 4,096 tokens"):
        await ask(llm, reference="The shop sells cups. " * 3000)


@pytest.mark.parametrize("kind", ["openai", "anthropic"])
class TestSetUp:
    async def test_a_missing_key_says_how_to_supply_it(self, kind, vendor, monkeypatch):
        client = type(judge_at(kind, vendor.url).client)
        monkeypatch.setattr(client, "vendor", dataclasses.replace(client.vendor, url=vendor.url))
        with pytest.raises(JudgeError, match=f"set {kind.upper()}_API_KEY"):
            await ask(f"{kind}:mock")
        assert not vendor.seen

    async def test_a_missing_extra_says_how_to_install_it(self, kind, vendor, monkeypatch):
        monkeypatch.setitem(sys.modules, kind, None)
        with pytest.raises(JudgeError, match=rf'pip install ".\[{kind}\]"'):
            await ask(judge_at(kind, vendor.url))

    async def test_the_vendors_key_does_not_go_to_another_server(self, kind, vendor, monkeypatch):
        monkeypatch.setenv(f"{kind.upper()}_API_KEY", "for-the-vendor-1")
        monkeypatch.setenv(f"{kind.upper()}_BASE_URL", vendor.url)
        await ask(f"{kind}:mock")
        monkeypatch.setenv("MERIT_JUDGE_BASE_URL", f"{vendor.url}/own")
        await ask(f"{kind}:mock")
        monkeypatch.setenv("MERIT_JUDGE_API_KEY", "for-our-own-2")
        await ask(f"{kind}:mock")
        sent = [(seen.path.startswith("/own"), str(seen.headers)) for seen in vendor.seen]
        assert [(own, "the-vendor" in headers, "our-own" in headers) for own, headers in sent] == [
            (False, True, False),
            (True, False, False),
            (True, False, True),
        ]

    def test_a_models_name_may_hold_any_marks(self, kind):
        assert resolve_judge(f"{kind}:org/model+extra:7b").name == f"{kind}:org/model+extra:7b"
