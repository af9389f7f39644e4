import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from merit.core.errors import JudgeError
from merit.core.records.verdicts import Evidence, PredicateResult
from merit.judges.llm import judge as llm_judge
from merit.judges.selection import close_judges
from tests.judges.fixtures import ANSWER, SOURCE, ask, judge_at
from tests.judges.vendor import Vendor, finding_fault

pytestmark = pytest.mark.usefixtures("cache_file")

PROMPT = "Be fair."


class Counting:
    name = "counting"

    def __init__(self, verdict=True):
        self.verdict, self.calls, self.fingerprint = verdict, 0, f"says {verdict}"

    async def evaluate(self, question):
        self.calls += 1
        await asyncio.sleep(0)
        evidence = (Evidence(question.actual, "seen", 0.5, actual_span=(0, 3)),)
        return PredicateResult(self.verdict, reasoning=PROMPT, evidence=evidence)


class Held:
    """Answers once `release` is set."""

    name = fingerprint = "held"

    def __init__(self, error=None):
        self.asked, self.release, self.calls, self.error = threading.Event(), threading.Event(), 0, error

    async def evaluate(self, question):
        self.calls += 1
        self.asked.set()
        await asyncio.to_thread(self.release.wait, 60)
        if self.error:
            raise self.error
        return PredicateResult(True)


async def test_a_repeated_question_gets_the_same_result_with_no_request(remote, vendor, running):
    vendor.default = finding_fault(quote="14 days")
    first, usage = await ask(remote), running.judge_usage
    await close_judges()
    assert await ask(remote) == first
    assert (len(vendor.seen), running.judge_usage) == (1, usage)


async def test_any_change_to_the_question_is_a_miss(remote, vendor, monkeypatch):
    await ask(remote)
    await ask(remote, strict=True)
    await ask(remote, actual=SOURCE, reference=ANSWER)
    await ask(remote, actual=ANSWER + SOURCE[:4], reference=SOURCE[4:])
    await ask(remote, "has_conflicting_facts")
    monkeypatch.setenv("MERIT_REASONING", "false")
    await ask(remote)
    assert len(vendor.seen) == 6


@pytest.mark.parametrize("kind", ["openai", "anthropic", "api"])
async def test_another_server_is_a_miss_and_another_key_is_not(kind, vendor):
    with Vendor() as other:
        for url, key in ((vendor.url, "one"), (vendor.url, "two"), (other.url, "one")):
            await ask(judge_at(kind, url, key))
    assert (len(vendor.seen), len(other.seen)) == (1, 1)


async def test_another_model_or_prompt_is_a_miss(vendor, monkeypatch, tmp_path):
    await ask(judge_at("openai", vendor.url, model="one"))
    prompt = tmp_path / "system_prompt.txt"
    monkeypatch.setattr(llm_judge, "SYSTEM_PROMPT", prompt)
    monkeypatch.setattr(llm_judge, "file_digest", llm_judge.file_digest.__wrapped__)
    for model, wording in (
        ("one", "Be fair."),
        ("two", "Be fair."),
        ("two", "Be fair."),
        ("two", "Be harsh."),
    ):
        prompt.write_text(wording)
        await ask(judge_at("openai", vendor.url, model=model))
    assert len(vendor.seen) == 4


async def test_a_users_judge_with_no_fingerprint_is_asked_every_time():
    judge = Counting()
    del judge.fingerprint
    assert [(await ask(judge)).passed for _ in range(2)] == [True, True]
    assert judge.calls == 2


async def test_a_fingerprint_decides_for_a_users_judge():
    judge = Counting()
    for judge.fingerprint in ("v1", "v1", "v2", None, None):
        await ask(judge)
    assert judge.calls == 4


SCRIPT = """
import asyncio, sys
from merit.judges import Question
from merit.judges.selection import resolve_judge
from merit.core.records.verdicts import PredicateResult

PROMPT = "Be fair."

def rule(text):
    return len(text) > 3

class Mine:
    name = "mine"
    fingerprint = PROMPT

    async def evaluate(self, question):
        print("asked")
        return PredicateResult(rule(question.actual), reasoning=PROMPT)

async def main():
    for number in range(int(sys.argv[1])):
        await resolve_judge(Mine()).evaluate(Question("has_facts", f"Crate {number}.", "Cups."))

asyncio.run(main())
"""


def test_a_users_judge_is_cached_between_runs_until_its_fingerprint_changes_or_goes(project):
    asked = []
    for old, new in (("", ""), ("", ""), ("fair", "harsh"), *[("fingerprint", "version")] * 2):
        project.write("run.py", SCRIPT.replace(old, new))
        asked.append(project.python("run.py", 1).text)
    assert asked == ["asked\n", "", "asked\n", "asked\n", "asked\n"]


def test_processes_that_start_together_share_a_new_cache(project):
    project.write("run.py", SCRIPT)
    outcomes = [project.finish(process) for process in [project.start("run.py", 100) for _ in range(4)]]
    assert [(outcome.code, outcome.err) for outcome in outcomes] == [(0, "")] * 4
    assert project.python("run.py", 100).text == ""


def test_cache_clear_removes_every_verdict(project, cache_file):
    assert "Removed 0 verdicts" in project.merit("cache", "clear").out
    judge = Counting()
    asyncio.run(ask(judge))
    assert f"Removed 1 verdict from {cache_file}" in project.merit("cache", "clear").out
    asyncio.run(ask(judge))
    assert judge.calls == 2


async def test_no_cache_neither_reads_nor_writes(monkeypatch):
    judge = Counting()
    await ask(judge)
    monkeypatch.setenv("MERIT_NO_CACHE", "true")
    await ask(judge)
    await ask(judge, strict=True)
    monkeypatch.delenv("MERIT_NO_CACHE")
    await ask(judge, strict=True)
    assert judge.calls == 4


def _spoil_rows(file):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE verdicts SET result = '[1]'")


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: file.write_bytes(file.read_bytes()[:5000]),
        lambda file: file.write_bytes(b"junk" * 2000),
        _spoil_rows,
    ],
    ids=["cut short", "junk", "junk rows"],
)
async def test_a_damaged_cache_costs_one_warning_and_is_replaced(cache_file, warnings_of, damage):
    judge = Counting()
    await ask(judge)
    await close_judges()
    damage(cache_file)
    assert [(await ask(judge)).passed for _ in range(3)] == [True] * 3
    assert (len(warnings_of()), judge.calls) == (1, 2)


async def test_a_read_only_cache_costs_one_warning(cache_file, warnings_of, monkeypatch):
    await ask(Counting())
    await close_judges()
    # File modes do not bind root.
    connect = sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda file, **how: connect(f"file:{file}?mode=ro", uri=True, **how)
    )
    assert [(await ask(Counting(), actual=f"Crate {number}.")).passed for number in range(3)] == [True] * 3
    (warning,) = warnings_of()
    assert "readonly" in warning
    assert cache_file.exists()


async def test_a_cache_folder_that_cannot_be_made_costs_one_warning(cache_file, warnings_of):
    cache_file.parent.write_text("a file")
    assert await ask(Counting()) and await ask(Counting())
    assert len(warnings_of()) == 1


async def test_the_cache_keeps_to_its_size_by_dropping_the_oldest(cache_file, monkeypatch):
    monkeypatch.setenv("MERIT_CACHE_MEGABYTES", "0.1")
    judge, texts = Counting(), [f"{number} {'cups ' * 400}" for number in range(150)]
    for text in [*texts, texts[-1], texts[0]]:
        await ask(judge, actual=text)
    await close_judges()
    assert judge.calls == 151
    assert cache_file.stat().st_size <= 100_000


async def test_the_cache_holds_no_key(cache_file, monkeypatch):
    monkeypatch.setenv("SHOP_API_KEY", "tiger-4711-lily")
    await ask(Counting(), actual="The key is tiger-4711-lily.")
    await close_judges()
    assert b"The key is ***" in cache_file.read_bytes()
    assert b"tiger" not in cache_file.read_bytes()


async def test_identical_calls_in_flight_are_made_once(remote, vendor):
    await asyncio.gather(*(ask(remote) for _ in range(20)))
    assert len(vendor.seen) == 1


async def test_a_call_on_another_loop_joins_too():
    judge = Held()
    first = asyncio.create_task(asyncio.to_thread(asyncio.run, ask(judge)))
    await asyncio.to_thread(judge.asked.wait)
    second = asyncio.create_task(ask(judge))
    await asyncio.sleep(0)
    judge.release.set()
    assert await first and await second
    assert judge.calls == 1


async def test_a_cancelled_caller_leaves_the_call_to_the_others():
    judge = Held()
    first, second = (asyncio.create_task(ask(judge)) for _ in range(2))
    await asyncio.to_thread(judge.asked.wait)
    first.cancel()
    await asyncio.wait([first])
    judge.release.set()
    assert await second
    assert judge.calls == 1


async def test_an_error_reaches_all_who_joined_and_is_not_kept():
    judge = Held(JudgeError("down"))
    judge.release.set()
    errors = await asyncio.gather(ask(judge), ask(judge), return_exceptions=True)
    assert [str(error) for error in errors] == ["down", "down"]
    judge.error = None
    assert await ask(judge)
    assert judge.calls == 2


async def test_the_file_needs_no_shared_memory_even_if_an_earlier_release_made_it(llm, vendor, cache_file):
    cache_file.parent.mkdir()
    with closing(sqlite3.connect(cache_file)) as earlier:
        earlier.executescript("PRAGMA journal_mode = WAL; CREATE TABLE other (x);")
    for _ in range(2):
        await ask(llm)
    assert len(vendor.seen) == 1
    assert list(cache_file.parent.iterdir()) == [cache_file]
