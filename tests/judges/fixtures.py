"""Fixtures for tests of judges that ask a server."""

import asyncio
import sys

import pytest

from merit.core.records import runs as records
from merit.core.records.question import Question
from merit.core.runtime.running import RunningTest, current_test
from merit.judges import AnthropicJudge, OpenAIJudge
from merit.judges.budget import budget
from merit.judges.llm import client
from merit.judges.remote import server
from merit.judges.remote.api import ApiClient
from merit.judges.remote.network import network
from merit.judges.selection import close_judges, resolve_judge
from tests.judges.vendor import Vendor

ANSWER = "The shop opens at 9. Returns take 30 days."
SOURCE = "The shop opens at 9 on weekdays. Returns take 14 days."


async def ask(judge, predicate="has_unsupported_facts", actual=ANSWER, reference=SOURCE, strict=False):
    return await resolve_judge(judge).evaluate(Question(predicate, actual, reference, strict))


def judge_at(kind, url, key=None, model="mock"):
    if kind == "api":
        return ApiClient(url, key)
    if kind == "openai":
        return OpenAIJudge(model, base_url=f"{url}/v1", api_key=key)
    return AnthropicJudge(model, base_url=url, api_key=key)


@pytest.fixture
def vendor(monkeypatch):
    monkeypatch.setattr(server, "_FIRST_WAIT", 0)
    # A later server may get the port of an earlier one, and must not get its pauses or its refusals.
    monkeypatch.setattr(client, "_dialects", {})
    monkeypatch.setattr(network, "_limiters", {})
    with Vendor() as mock:
        yield mock
        asyncio.run(close_judges())
    budget.start()


@pytest.fixture(params=["openai", "anthropic", "api"])
def remote(request, vendor):
    return judge_at(request.param, vendor.url)


@pytest.fixture(params=["openai", "anthropic"])
def llm(request, vendor):
    return judge_at(request.param, vendor.url)


@pytest.fixture
def cache_file(monkeypatch, tmp_path):
    """Turns the verdict cache on, and gives its file."""
    monkeypatch.delenv("MERIT_NO_CACHE")
    monkeypatch.setenv("MERIT_CACHE_DIR", str(tmp_path / "cache"))
    yield tmp_path / "cache" / "verdicts-1.db"
    asyncio.run(close_judges())


@pytest.fixture
def running():
    test = RunningTest(records.TestSpec("merit_it.py::merit_it", "merit_it.py", 1, "merit_it"))
    token = current_test.set(test)
    yield test
    current_test.reset(token)


@pytest.fixture
def warnings_of(capsys, monkeypatch):
    """A function that gives the warnings printed since its last call."""

    class Current:
        def __getattr__(self, name):
            return getattr(sys.stderr, name)

    monkeypatch.setattr(sys, "__stderr__", Current())
    return lambda: [line for line in capsys.readouterr().err.splitlines() if "warning" in line]
