"""Record and replay through the real command. tests/tracing has the runs with both SDKs and llama.cpp."""

import json
import shutil

import pytest

from merit.replay.cassette import UNANSWERED, Player, Writer
from merit.replay.matching import Matcher
from tests.project import Project
from tests.vendor import vendor_server

# A plain client, since the SDKs take seconds to import.
SUITE = """
    import asyncio, os, sys, uuid
    import httpx, pytest, merit
    from merit import PredicateResult

    OPTIONS = {"base_url": os.environ["SERVER"], "verify": False}
    client = httpx.Client(**OPTIONS)
    CHANGED = os.environ.get("CHANGED", "")

    def request(model, prompt):
        return {"url": "/v1/chat/completions", "json": {"model": model, "messages": [{"content": prompt}]}}

    def ask(model, prompt="next"):
        return client.post(**request(model, prompt)).json()["choices"][0]["message"]["content"]

    class Judge:
        name = "ours"
        async def evaluate(self, question):
            assert "REPLAYING" not in os.environ
            if question.actual == "unanswerable":
                raise merit.JudgeError("the judge is down")
            return PredicateResult(ask("judge", "yes") == "echo: yes", score=0.75, reasoning="because")

    GREETING = ask("echo", "at import")

    @merit.resource(scope="session")
    async def index():
        assert await merit.has_facts("shared", "shared", judge=Judge())
        return ask("echo", "index")

    def merit_first_to_need_the_index(index):
        assert (index, GREETING) == ("echo: index", "echo: at import")

    def merit_second_to_need_the_index(index):
        assert ask("echo", index) == "echo: echo: index"

    @merit.repeat(4)
    def merit_equal_requests(trace_context):
        numbers = ask("count"), ask("count")
        assert int(numbers[0]) < int(numbers[1])
        trace_context.set_attribute("numbers", numbers)

    def merit_ignored_parts():
        assert ask("echo", f"request {uuid.uuid4()}")

    def merit_forgiving_application():
        try:
            ask("echo", "Be brief." + CHANGED)
        except Exception:
            pass

    def merit_twice():
        for _ in range(3 if CHANGED else 2):
            ask("echo")

    async def merit_verdicts():
        judge = "local" if "REPLAYING" in os.environ else Judge()
        result = await merit.has_facts.evaluate("The sky is blue." + CHANGED, "It is blue.", judge=judge)
        assert not {"onnxruntime", "huggingface_hub"} & sys.modules.keys()
        assert (result.passed, result.score, result.reasoning) == (True, 0.75, "because")
        with pytest.raises(merit.JudgeError, match="the judge is down"):
            await merit.has_facts("unanswerable", "anything", judge=Judge())

    async def merit_giving_up():
        async with httpx.AsyncClient(**OPTIONS) as patient:
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(patient.post(**request("slow", "hi")), 0.3)

    def merit_dropped_connection():
        with pytest.raises(httpx.RemoteProtocolError):
            ask("drop")

    def merit_other_traffic():
        sent = {"model": "plain", "input": "a search"}
        assert client.post("/v1/index/completions", json=sent).status_code == 200
"""


def run(project, *flags, **variables):
    with vendor_server() as server:
        env = {"SERVER": server.url, "MERIT_NO_CACHE": "true", **variables}
        env |= {"REPLAYING": "yes"} if "--replay" in flags else {}
        outcome = project.merit("test", "--concurrency", 4, "--no-db", *flags, env=env)
    outcome.models = [body["model"] for body in server.requests]
    return outcome


def recordings(project):
    return {path.name: path.read_bytes() for path in (project.root / "recordings").rglob("*.json")}


def recording_of(project, name):
    (path,) = (project.root / "recordings").rglob(f"{name}*.json")
    return path


def numbers(project):
    spans = [json.loads(line)["attributes"] for line in project.read(".merit/traces.jsonl").splitlines()]
    return {span["merit.test.id"]: span["numbers"] for span in spans if "numbers" in span}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("recorded"))
    project.write("merit_it.py", SUITE)
    project.write("merit.toml", 'replay-ignore = ["uuid"]')
    outcome = run(project, "--record", "--trace")
    assert (outcome.totals, outcome.err) == ("13 passed", ""), outcome.text
    return project


@pytest.fixture
def project(original, tmp_path):
    return Project(shutil.copytree(original.root, tmp_path / "copy"))


def test_each_repeat_and_equal_request_gets_its_own_reply_and_only_other_traffic_goes_out(original, project):
    outcome = run(project, "--replay", "--trace")
    assert (outcome.totals, outcome.err, outcome.models) == ("13 passed", "", ["plain"]), outcome.text
    assert numbers(project) == numbers(original)
    assert len({number for pair in numbers(project).values() for number in pair}) == 8


def test_workers_record_and_replay_what_one_process_does(original, project):
    shutil.rmtree(project.root / "recordings")
    assert run(project, "--record", "--workers", 2).totals == "13 passed"
    assert recordings(project).keys() == recordings(original).keys()
    outcome = run(project, "--replay", "--workers", 2, CHANGED=" Be kind.")
    assert (outcome.totals, outcome.models) == ("10 passed, 3 errors", ["plain"]), outcome.text
    assert outcome.text.count("requests to 127.0.0.1 were sent") == 1


def test_xdist_records_and_replays(tmp_path):
    project = Project(tmp_path)
    project.write(
        "test_it.py",
        """
        import os, httpx, pytest

        def ask(prompt):
            sent = {"model": "echo", "messages": [{"content": prompt}]}
            reply = httpx.post(os.environ["SERVER"] + "/v1/chat/completions", json=sent, verify=False)
            return reply.json().get("choices")

        @pytest.fixture(scope="session")
        def index():
            return ask("index")

        @pytest.mark.parametrize("number", range(6))
        def test_asks(index, number, trace_context):
            ask(f"{number}{os.environ['CHANGED'] if number == 3 else ''}")
            assert index and trace_context.usage.calls == 1
        """,
    )
    with vendor_server() as server:
        for flag, changed, totals in (
            ("record", "", "6 passed"),
            ("replay", "", "6 passed"),
            ("replay", "!", "1 failed"),
        ):
            env = {"SERVER": server.url, "CHANGED": changed}
            outcome = project.python("-m", "pytest", "-n", 2, f"--merit-{flag}", env=env)
            assert (totals in outcome.out, outcome.code) == (True, len(changed)), outcome.text
    assert (len(recordings(project)), len(server.requests)) == (7, 8)


def test_a_shared_resource_replays_whichever_test_needs_it_first(project):
    outcome = run(project, "--replay", "-k", "second")
    assert (outcome.totals, outcome.models) == ("1 passed", []), outcome.text
    assert not any(name in outcome.text for name in recordings(project)), "a selection leaves none unused"


def test_a_judges_verdicts_are_recorded_and_its_requests_are_not(original):
    texts = b"".join(recordings(original).values())
    assert b"The sky is blue." in texts
    assert b'"model": "judge"' not in texts


def test_a_call_with_no_recording_is_an_error_even_if_caught(project):
    outcome = run(project, "--replay", CHANGED=" Be kind.")
    assert (outcome.code, outcome.totals, outcome.models) == (1, "10 passed, 3 errors", ["plain"]), (
        outcome.text
    )
    assert '+ messages[0].content: "Be brief. Be kind."' in outcome.out
    assert '+ actual: "The sky is blue. Be kind."' in outcome.out
    assert "recorded 2 times" in outcome.out


def test_a_call_outside_any_test_with_no_recording_fails_the_run_even_if_caught(project):
    project.write(
        "merit_it.py", project.read("merit_it.py") + "try: ask('echo', 'new')\nexcept KeyError: pass"
    )
    outcome = run(project, "--replay", "-k", "twice")
    assert (outcome.code, outcome.models) == (1, [])
    assert '+ messages[0].content: "new"' in outcome.out


def test_recording_a_selection_again_changes_no_byte(project):
    recording_of(project, "merit_verdicts").unlink()
    # A real server gives each reply a new id.
    path = recording_of(project, "merit_twice")
    path.write_text(path.read_text().replace("chatcmpl-1", "chatcmpl-earlier"))
    before = recordings(project)
    assert run(project, "--record", "-k", "not equal and not ignored and not verdicts").code == 0
    assert recordings(project) == before


def test_a_damaged_recording_fails_its_test_alone_and_recording_mends_it(original, project):
    cut, newer, edited = (
        recording_of(project, f"merit_{name}") for name in ("twice", "verdicts", "forgiving")
    )
    cut.write_text(cut.read_text()[:100])
    newer.write_text(newer.read_text().replace('"version": 1', '"version": 7'))
    edited.write_text(edited.read_text().replace('"json"', '"jason"'))
    outcome = run(project, "--replay")
    assert (outcome.code, outcome.totals) == (1, "10 passed, 3 errors"), outcome.text
    assert all(path.name in outcome.out for path in (cut, newer, edited))

    assert run(project, "--record", "-k", "twice or verdicts").totals == "1 passed, 1 error"
    mended, first = (json.loads(recordings(each)[cut.name])["calls"] for each in (project, original))
    assert [call["reply"]["json"] for call in mended] == [call["reply"]["json"] for call in first]
    assert '"version": 7' in newer.read_text()


def test_a_retry_of_a_call_that_was_never_answered_is_not_a_new_call(tmp_path):
    path, request, failures = tmp_path / "one.json", {"path": "/v1"}, []
    writer = Writer(path, "f.py::merit_a", failures.append)
    writer.begin(request)
    writer.save()
    player = Player([path], path, Matcher([]), failures.append)
    assert [player.reply_to(request, attempt) for attempt in range(3)] == [UNANSWERED] * 3
    assert failures == []


def test_a_recording_that_no_test_uses_is_reported(project):
    source = project.read("merit_it.py").replace("def merit_twice", "def retired")
    source = source.replace('ask("echo", "at import")', '"echo: at import"')
    project.write("merit_it.py", source.replace('ask("echo", "Be brief." + CHANGED)', "pass"))
    outcome = run(project, "--replay")
    assert outcome.code == 0
    reported = [content for name, content in recordings(project).items() if name in outcome.text]
    assert len(reported) == 3
    assert all(text in b"".join(reported) for text in (b"merit_twice", b"Be brief.", b"at import"))
