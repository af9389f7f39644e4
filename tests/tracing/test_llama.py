"""The real SDKs against a real server, which is then stopped."""

import re
from types import SimpleNamespace

import pytest

from tests.llama import llama_server, vendor_variables
from tests.tracing.runs import NO_KEYS, project_with, spans_in, trees

pytestmark = pytest.mark.model

UNDER_PYTEST = """
    from merit_llama import RAGPipeline, chatbot

    import merit

    async def test_chatbot():
        answer = await chatbot("Hello")
        assert await merit.matches_writing_layout(answer, answer)

    def test_rag():
        assert RAGPipeline()("What is Python?")
"""
PYTEST = ("-m", "pytest", "--merit-trace")
PYTEST_INI = """
    [pytest]
    asyncio_mode = auto
    asyncio_default_fixture_loop_scope = function
    filterwarnings = error::DeprecationWarning
"""


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    suites = ("sdk_calls.py", "merit_llama.py", "merit_protocols.py")
    project = project_with(tmp_path_factory.mktemp("llama"), *suites)
    project.write("test_it.py", UNDER_PYTEST)
    project.write("pytest.ini", PYTEST_INI)
    with llama_server() as url:
        env = NO_KEYS | vendor_variables(url)
        under_pytest = project.python(*PYTEST, "--merit-record", env=env)
        assert under_pytest.code == 0, under_pytest.text
        pytest_trees = trees(spans_in(project))
        outcome = project.merit("test", "--record", env=env)
    return SimpleNamespace(
        project=project,
        outcome=outcome,
        trees=trees(spans_in(project)),
        pytest_trees=pytest_trees,
        drawn=project.merit("trace", "-k", "chatbot or rag").out,
        stopped=vendor_variables(url) | NO_KEYS,
    )


def test_both_protocols_give_spans_and_tokens(live):
    assert live.outcome.totals == "17 passed", live.outcome.text


def test_the_two_usual_trees_come_out_as_drawn(live):
    assert [re.sub(r" +[\d.]+ m?s\b.*", "", line) for line in live.drawn.splitlines()] == [
        "merit_llama.py::merit_chatbot",
        "merit_chatbot",
        "└── sut.chatbot",
        "    └── openai.chat.completions.create",
        "",
        "merit_llama.py::merit_rag",
        "merit_rag",
        "└── sut.rag_pipeline",
        "    ├── retrieve",
        "    ├── rerank",
        "    └── generate",
        "        └── openai.chat.completions.create",
    ]
    assert len(re.findall(r"gpt-4  \d+ in, \d+ out", live.drawn)) == 2


def test_pytest_replays_to_the_same_trees(live):
    outcome = live.project.python(*PYTEST, "--merit-replay", env=live.stopped)
    assert "2 passed" in outcome.out, outcome.text
    assert trees(spans_in(live.project)) == live.pytest_trees
    assert len(live.pytest_trees) == 2


def test_replay_gives_the_same_trees_and_a_changed_prompt_fails_its_test_alone(live):
    source = live.project.read("merit_llama.py")
    live.project.write("merit_llama.py", source.replace("What is Python?", "What is Perl?"))
    outcome = live.project.merit("test", "--replay", env=live.stopped)
    live.project.write("merit_llama.py", source)

    assert (outcome.code, outcome.totals) == (1, "16 passed, 1 error"), outcome.text
    assert '- messages[0].content: "What is Python?"' in outcome.out
    assert '+ messages[0].content: "What is Perl?"' in outcome.out
    replayed = trees(spans_in(live.project))
    assert [test for test in live.trees if replayed[test] != live.trees[test]] == [
        "merit_llama.py::merit_rag"
    ]
