import asyncio

import pytest

from merit import config
from merit.core.errors import JudgeError, UsageError
from merit.core.records.usage import Price
from merit.judges.budget import budget
from merit.judges.selection import budget_exceeded, check_judge
from tests.judges.fixtures import ask, judge_at
from tests.judges.vendor import Said

# The stand-in counts 1,000 tokens in and 100 out, so a call costs one dollar.
PRICES = {"mock": Price(500, 5000), "free": Price(0, 0)}


@pytest.fixture
def limit(monkeypatch, tmp_path):
    def set_to(dollars, **others):
        monkeypatch.setattr(
            config,
            "_active",
            config.Config(tmp_path, prices=PRICES, max_cost=dollars, **others, no_cache=True),
        )

    return set_to


async def test_usage_counts_every_attempt(llm, vendor, running, limit):
    limit(None)
    vendor.script.append(Said("prose"))
    await ask(llm)
    usage = running.judge_usage
    assert (usage.input_tokens, usage.output_tokens, usage.calls, usage.cost) == (2000, 200, 2, 2.0)
    assert running.usage.calls == 0


async def test_concurrent_calls_stop_within_one_call_of_the_limit(llm, vendor, limit):
    limit(4.5)
    outcomes = await asyncio.gather(*(ask(llm) for _ in range(30)), return_exceptions=True)
    assert len(vendor.seen) == 5
    assert sum(isinstance(outcome, JudgeError) for outcome in outcomes) == 25
    assert "$5.0000 and --max-cost is $4.5" in budget_exceeded()


@pytest.mark.parametrize(("dollars", "exceeded"), [(0.5, True), (1, False)])
async def test_a_last_call_that_passes_the_limit_fails_the_run(llm, limit, dollars, exceeded):
    limit(dollars)
    await ask(llm)
    assert bool(budget_exceeded()) == exceeded


async def test_a_resumed_run_goes_on_from_what_it_had_spent(llm, vendor, limit):
    limit(4.5)
    budget.start(lambda own: own, spent_before=4.0)
    await ask(llm)
    with pytest.raises(JudgeError, match=r"\$5\.0000"):
        await ask(llm)
    assert (len(vendor.seen), budget.spent) == (1, 1.0)


async def test_a_limit_of_zero_allows_only_free_calls(vendor, limit):
    limit(0)
    vendor.default = lambda seen: Said(seen.answer(), tokens=None)
    await ask(judge_at("openai", vendor.url, model="free"))
    assert not budget_exceeded()
    with pytest.raises(JudgeError, match="--max-cost"):
        await ask(judge_at("openai", vendor.url))
    assert len(vendor.seen) == 1


async def test_an_unknown_price_is_refused_before_any_call(vendor, limit):
    limit(1, judge="local+openai:no-such-model")
    with pytest.raises(UsageError, match="price of `no-such-model`"):
        check_judge()
    with pytest.raises(JudgeError, match="price of `no-such-model`"):
        await ask(judge_at("openai", vendor.url, model="no-such-model"))
    assert not vendor.seen


@pytest.mark.parametrize("tokens", [None, (0, 0)])
async def test_a_server_that_counts_no_tokens_is_not_taken_for_free(llm, vendor, limit, tokens):
    limit(100)
    vendor.default = lambda seen: Said(seen.answer(), tokens=tokens)
    await ask(llm)
    with pytest.raises(JudgeError, match="counts no tokens"):
        await ask(llm)


async def test_what_other_processes_spend_counts(llm, vendor, limit):
    limit(5)
    ledger = {"other": 1.0}
    budget.start(lambda mine: ledger.update(mine=mine) or sum(ledger.values()))
    await ask(llm)
    assert ledger["mine"] == 1
    ledger["other"] = 4.0
    with pytest.raises(JudgeError, match=r"\$5.0000"):
        await ask(llm)
    assert len(vendor.seen) == 1
