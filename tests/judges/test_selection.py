import asyncio

import pytest

from merit.core.errors import JudgeError, UsageError
from merit.core.records.verdicts import PredicateResult
from merit.judges import Judge, ScriptedJudge
from merit.judges.selection import judge_name, resolve_judge
from merit.predicates.client import (
    close_predicate_api_client,
    create_predicate_api_client,
    get_predicate_api_client,
)
from tests.judges.fixtures import ask
from tests.judges.vendor import Said

YES = ScriptedJudge(default=True, name="yes")


@pytest.fixture(autouse=True)
def _no_client_is_left():
    yield
    asyncio.run(close_predicate_api_client())


def test_each_way_to_choose_a_judge_beats_the_one_before(monkeypatch, tmp_path):
    monkeypatch.setenv("OPENAI_API_KEY", "not-a-choice")
    assert judge_name() == "local"
    monkeypatch.setenv("MERIT_API_BASE_URL", "http://127.0.0.1:1/")
    assert judge_name() == "http://127.0.0.1:1"
    create_predicate_api_client("http://127.0.0.1:2")
    assert judge_name() == "http://127.0.0.1:2"
    (tmp_path / "merit.toml").write_text('judge = "local:fast"')
    monkeypatch.chdir(tmp_path)
    assert judge_name() == "local:fast"
    monkeypatch.setenv("MERIT_JUDGE", "local + anthropic:m")
    assert judge_name() == "local+anthropic:m"
    assert resolve_judge("openai:m").name == "openai:m"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("opnai:m", "did you mean `openai`"),
        ("openai", "names no model"),
        ("local+openai:", "names no model"),
        ("gpt-5", "a judge is local"),
        ("", "a judge is local"),
        ("python:no_such_module:Judge", "ModuleNotFoundError"),
        ("python:json:dumps", "is no judge"),
    ],
)
def test_a_wrong_name_is_a_usage_error(name, message):
    with pytest.raises(UsageError, match=message):
        resolve_judge(name)


@pytest.mark.parametrize(("judge", "message"), [(ScriptedJudge, "an instance"), (object(), "needs a `name`")])
def test_what_is_no_judge_is_a_type_error(judge, message):
    with pytest.raises(TypeError, match=message):
        resolve_judge(judge)


@pytest.mark.parametrize(
    ("evaluate", "cause"),
    [
        (lambda question: False, "returned bool"),
        (lambda question: None, "returned NoneType"),
        (lambda question: 1 / 0, "raised ZeroDivisionError"),
        (lambda question: exit(0), "raised SystemExit"),
        (lambda question: PredicateResult(True, evidence=["text"]), "must be made of Evidence"),
    ],
)
async def test_a_users_judge_that_gives_no_result_is_an_error(evaluate, cause):
    judge = type("Mine", (), {"name": "mine", "evaluate": staticmethod(evaluate)})()
    with pytest.raises(JudgeError, match=f"the judge mine .*{cause}"):
        await ask(judge)


async def test_a_scripted_judge_follows_its_script_and_is_never_cached(cache_file):
    judge = ScriptedJudge(True, lambda question: question.strict, JudgeError("down"))
    assert [(await ask(judge)).passed for _ in range(2)] == [True, False]
    for cause in ("down", "no answer for call 4"):
        with pytest.raises(JudgeError, match=cause):
            await ask(judge)
    assert len(judge.questions) == 4


async def test_empty_text_is_settled_without_a_server(remote, vendor):
    assert not await ask(remote, "has_facts", actual=" ")
    assert await ask(remote, reference="")
    assert not vendor.seen


async def test_with_no_server_the_client_judges_in_this_process(monkeypatch):
    assert get_predicate_api_client().name == "local"
    await close_predicate_api_client()
    monkeypatch.setenv("MERIT_JUDGE", f"python:{__name__}:YES")
    client = get_predicate_api_client()
    assert isinstance(client, Judge) and client.base_url is None
    assert (await ask(client)).judge == "yes"


async def test_a_client_is_kept_until_it_is_closed(vendor, monkeypatch):
    client = create_predicate_api_client(f"{vendor.url}/api/v1/", "sesame")
    assert get_predicate_api_client() is client
    assert {name for name in dir(client) if not name.startswith("_")} == {
        "name",
        "evaluate",
        "base_url",
        "aclose",
        "fingerprint",
    }
    await ask(None)
    await ask(client)
    await close_predicate_api_client()
    monkeypatch.setenv("MERIT_API_BASE_URL", vendor.url)
    assert get_predicate_api_client() is not client
    await ask(None)
    assert [(seen.path, seen.headers.get("authorization")) for seen in vendor.seen] == [
        *[("/api/v1/assertions/evaluate", "Bearer sesame")] * 2,
        ("/assertions/evaluate", None),
    ]
    assert len(vendor.connections) == 2


@pytest.mark.parametrize(
    ("predicate", "assertion_type", "when_passed"),
    [
        ("has_facts", "facts_not_missing", True),
        ("has_unsupported_facts", "facts_supported", False),
        ("has_conflicting_facts", "facts_not_contradict", False),
        ("matches_facts", "facts_full_match", True),
        ("has_topics", "has_topics", True),
        ("follows_policy", "conditions_met", True),
        ("matches_writing_style", "style_match", True),
        ("matches_writing_layout", "structure_match", True),
    ],
)
async def test_the_client_needs_only_the_three_plain_fields(vendor, predicate, assertion_type, when_passed):
    result = await ask(vendor.url, predicate, "One.", "Two.", strict=True)
    wanted = {"assertion_type": assertion_type, "actual": "One.", "reference": "Two.", "strict": True}
    assert wanted.items() <= vendor.seen[0].body.items()
    assert (result.passed, result.score > 0.5) == (when_passed, when_passed)
    assert (result.confidence, result.reasoning, result.judge) == (0.9, "Because.", vendor.url)


async def test_another_servers_idea_of_score_and_evidence_is_passed_over(vendor):
    outside = {"text": "x", "verdict": "seen", "score": 1, "actual_span": [0, 9999]}
    vendor.default = lambda seen: Said(seen.answer(score=87, evidence=["a quote", outside]))
    result = await ask(vendor.url, "has_facts")
    assert (result.score, [item.actual_span for item in result.evidence]) == (0.9, [None])
