import asyncio
import os
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from merit.core.errors import BeyondJudgeError, JudgeError, UsageError
from merit.core.records.verdicts import PredicateResult
from merit.server import gate, listening
from merit.server.app import make_app
from tests.judges.fixtures import ask, judge_at
from tests.judges.vendor import Raw
from tests.predicates.released import PREDICATE_NAMES
from tests.project import Project
from tests.server.serving import serving

KEY = "open-sesame-4711"
ROUTE = "/assertions/evaluate"
BODY = {"assertion_type": "facts_supported", "actual": "yes, private", "reference": "Cups."}
JUDGE = """
from merit.core.errors import BeyondJudgeError
from merit.core.records.verdicts import Evidence
from merit.core.records.verdicts import PredicateResult

class Echo:
    name = "echo"

    async def evaluate(self, question):
        if "German" in question.actual:
            raise BeyondJudgeError("this is German")
        if "crash" in question.actual:
            raise ValueError(question.actual)
        item = Evidence(question.actual, "seen", 0.25, True, "reference", (0, 2), (1, 3), question.predicate)
        yes = question.actual.startswith("yes")
        return PredicateResult(yes, 0.75 if yes else 0.25, 0.8, "Said.", f"{question.strict}", (item,))
"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("serve"))
    project.write("judges.py", JUDGE)
    env = {"MERIT_API_KEY": KEY, "MERIT_NO_CACHE": "true"}
    with serving(project, "--judge", "python:judges:Echo", env=env) as server:
        yield server.url


@pytest.fixture
def http(url):
    with httpx.Client(
        base_url=url, headers={"Authorization": f"Bearer {KEY}"}, timeout=60, trust_env=False
    ) as client:
        yield client


@pytest.mark.parametrize("predicate", PREDICATE_NAMES)
async def test_a_result_crosses_the_wire_whole(url, predicate):
    for actual, passed, score in (("yes 😀", True, 0.75), ("no", False, 0.25)):
        result = await ask(judge_at("api", url, KEY), predicate, actual, strict=True)
        assert result == PredicateResult(passed, score, 0.8, "Said.", "True", result.evidence, url)
        (item,) = result.evidence
        assert (item.text, item.note, item.actual_span, item.reference_span) == (
            actual,
            predicate,
            (0, 2),
            (1, 3),
        )


def test_on_the_wire_passed_means_that_the_assertion_holds(http):
    reply = http.post(ROUTE, json={**BODY, "request_id": None, "of_a_later_version": 1}).json()
    assert (reply["passed"], reply["score"], reply["confidence"], reply["reasoning"]) == (
        False,
        0.25,
        0.8,
        "False",
    )


@pytest.mark.parametrize(
    "header", [None, "Bearer", "Bearer wrong", f"Bearer {KEY}x", f"Basic {KEY}", KEY, "Bearer é".encode()]
)
def test_a_request_without_the_key_gets_401(http, header):
    del http.headers["Authorization"]
    assert (
        http.post(ROUTE, content="{", headers={"Authorization": header} if header else {}).status_code == 401
    )


async def test_the_client_names_the_variable_for_a_refused_key(url):
    with pytest.raises(JudgeError, match=r"HTTP 401.*set MERIT_API_KEY"):
        await ask(url)


def test_health_and_openapi_need_no_key(http):
    del http.headers["Authorization"]
    assert http.get("/health").json()["judge"] == "echo"
    operation = http.get("/openapi.json").json()["paths"][ROUTE]["post"]
    assert {"200", "401", "413", "422", "429", "502"} <= operation["responses"].keys()
    assert operation["security"]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"assertion_type": "facts"}, "facts_not_missing"),
        ({"reference": None}, "reference"),
        ({"reference": 7}, "reference"),
        ({"assertion_type": "has_topics", "reference": " "}, "`topics` is empty"),
    ],
)
def test_a_bad_request_gets_422_and_is_not_quoted(http, change, named):
    reply = http.post(ROUTE, json={**BODY, **change})
    assert (reply.status_code, named in reply.json()["detail"], "private" in reply.text) == (422, True, False)


@pytest.mark.parametrize(
    "content", [b"", b"{", b"[]", b"\xff\xfe\xfd", b"[" * 100_000], ids=lambda raw: repr(raw[:3])
)
def test_a_body_that_is_no_object_is_the_clients_fault(http, content):
    assert http.post(ROUTE, content=content, headers={"Content-Type": "application/json"}).status_code in (
        400,
        422,
    )


def test_a_lone_surrogate_does_not_break_the_reply(http):
    content = '{"assertion_type": "has_topics", "actual": "yes \\ud83d", "reference": "cups"}'
    assert http.post(ROUTE, content=content, headers={"Content-Type": "application/json"}).json()["passed"]


async def test_a_body_past_the_limit_gets_413_even_in_chunks(http, url):
    assert http.post(ROUTE, content=iter([b" " * 1_000_000] * 5)).status_code == 413
    with pytest.raises(BeyondJudgeError, match="too long"):
        await ask(judge_at("api", url, KEY), reference="cups " * 900_000)
    assert not await ask(judge_at("api", url, KEY), reference="cups " * 700_000)


async def test_a_judge_that_gives_no_verdict_is_an_error_at_the_client(url):
    with pytest.raises(BeyondJudgeError, match="this is German"):
        await ask(judge_at("api", url, KEY), actual="German")
    with pytest.raises(JudgeError, match="raised ValueError"):
        await ask(judge_at("api", url, KEY), actual="crash")


def test_fifty_clients_each_get_their_own_verdict(http):
    texts = [f"no {number}" for number in range(100)]
    with ThreadPoolExecutor(50) as pool:
        replies = pool.map(lambda text: http.post(ROUTE, json={**BODY, "actual": text}).json(), texts)
        assert [reply["evidence"][0]["text"] for reply in replies] == texts


class Waiting:
    name = "waiting"

    def __init__(self):
        self.asked, self.release = asyncio.Semaphore(0), asyncio.Event()

    async def evaluate(self, question):
        self.asked.release()
        await self.release.wait()
        return PredicateResult(True)


def _in_process(judge):
    return httpx.AsyncClient(transport=httpx.ASGITransport(make_app(judge, "")), base_url="http://127.0.0.1")


async def test_a_full_queue_gets_429_until_there_is_room(monkeypatch):
    monkeypatch.setattr(gate, "MAX_QUEUE", 2)
    async with _in_process(judge := Waiting()) as client:
        held = [asyncio.create_task(client.post(ROUTE, json=BODY)) for _ in range(2)]
        for _ in held:
            await judge.asked.acquire()
        refused = await client.post(ROUTE, json=BODY)
        assert (refused.status_code, int(refused.headers["Retry-After"]) > 0) == (429, True)
        assert (await client.get("/health")).status_code == 200
        judge.release.set()
        assert [(await reply).status_code for reply in (*held, client.post(ROUTE, json=BODY))] == [200] * 3


async def test_a_server_with_no_key_takes_no_request_from_a_web_page():
    async with _in_process(Waiting()) as client:
        assert (await client.post(ROUTE, json=BODY, headers={"Origin": "null"})).status_code == 403


async def test_behind_a_server_a_paid_judge_is_retried_at_one_layer_and_no_text_is_logged(
    project, vendor, monkeypatch
):
    project.write("judges.py", JUDGE)
    env = {"MERIT_JUDGE_BASE_URL": vendor.url, "MERIT_API_BASE_URL": f"{vendor.url}/ignored"}
    with serving(project, "--judge", "python:judges:Echo+openai:mock", env=env) as server:
        monkeypatch.setenv("MERIT_REASONING", "false")
        assert (await ask(server.url, actual="The private crash was on Monday.")).reasoning is None
        vendor.default = Raw("private", 500, {"Retry-After": "0"})
        with pytest.raises(JudgeError, match="HTTP 500"):
            await ask(server.url, actual="The private crash was on Monday.")
        server.terminate()
        assert "private" not in project.finish(server).text
    assert [seen.path for seen in vendor.seen] == ["/chat/completions"] * 4


def test_the_server_ignores_the_clients_base_url(project):
    with serving(project, env={"MERIT_API_BASE_URL": "http://127.0.0.1:1"}) as server:
        assert httpx.get(f"{server.url}/health", timeout=60, trust_env=False).json()["judge"] == "local"


@pytest.fixture
def unbound(monkeypatch):
    """If a check lets the server through, it still opens no socket."""
    monkeypatch.setattr(listening, "_listen", lambda host, port: pytest.fail("it would have listened"))


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "localhost.invalid"])
@pytest.mark.parametrize("key", ["", " "])
def test_it_refuses_to_listen_beyond_loopback_with_no_key(unbound, monkeypatch, host, key):
    monkeypatch.setenv("MERIT_API_KEY", key)
    with pytest.raises(UsageError, match="set MERIT_API_KEY"):
        listening.serve("local", host, 0, named_by_flag=False)


@pytest.mark.parametrize(
    ("judge", "named_by_flag", "cause"),
    [
        ("http://127.0.0.1:1", False, "this very server"),
        ("local+http://localhost:8400", True, "this very server"),
        ("openai:mock", True, "set OPENAI_API_KEY"),
    ],
)
def test_it_does_not_start_on_a_judge_that_could_never_answer(unbound, judge, named_by_flag, cause):
    with pytest.raises(UsageError, match=cause):
        listening.serve(judge, "127.0.0.1", 8400, named_by_flag)


@pytest.mark.skipif(os.name == "nt", reason="Windows words the error differently")
def test_a_port_in_use_is_a_usage_error():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(UsageError, match="already in use"):
        listening.serve("local", "127.0.0.1", taken.getsockname()[1], named_by_flag=False)
