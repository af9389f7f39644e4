"""The judges as `merit test` uses them."""

from tests.judges.vendor import Raw, Said, finding_fault
from tests.server.serving import serving

CRATES = """
    from merit import has_unsupported_facts, parametrize

    @parametrize("n", range(6))
    async def merit_crate(n):
        assert not await has_unsupported_facts(f"Crate {n} holds cups.", f"Crate {n} holds plates.")
"""
# The stand-in's token counts then cost one dollar a call.
PRICES = "prices = { mock = { input = 500, output = 5000 } }"
UNSURE = """
    from merit import PredicateResult

    class Unsure:
        name = "unsure"

        async def evaluate(self, question):
            return PredicateResult(False, confidence=0.5 if question.actual[6] in "01" else 0.9)
"""


def test_a_judge_that_is_down_passes_no_negated_assert(project, vendor):
    vendor.default = Raw("boom", 500, {"Retry-After": "0"})
    outcome = project.test(CRATES, "--judge", vendor.url)
    assert (outcome.code, outcome.totals) == (1, "6 errors")
    assert "answered HTTP 500: boom" in outcome.out


def test_the_summary_shows_what_went_on_and_a_cached_rerun_asks_nothing(project, vendor, cache_file):
    project.write("merit.toml", f'judge = "python:house:Unsure+openai:mock"\n{PRICES}')
    project.write("house.py", UNSURE)
    vendor.default = finding_fault(lambda item: "1" in item, quote="holds plates")
    env = {"MERIT_JUDGE_BASE_URL": vendor.url}
    outcome = project.test(CRATES, env=env)
    assert (outcome.code, outcome.totals) == (1, "5 passed, 1 failed")
    for part in ('"Crate 1 holds cups."', '"holds plates"', "2,000 input", "$2.00", "2 of 6 verdicts"):
        assert part in outcome.out

    unloaded = "\n    def merit_no_sdk():\n        import sys\n        assert 'openai' not in sys.modules\n"
    assert project.test(CRATES + unloaded, "--max-cost", 0, env=env).totals == "6 passed, 1 failed"
    assert len(vendor.seen) == 2


def test_no_cache_reaches_a_judge_built_in_the_users_code(project, vendor, cache_file):
    source = f"""
        from merit import create_predicate_api_client, has_facts

        CLIENT = create_predicate_api_client("{vendor.url}")

        async def merit_it():
            assert await has_facts("We open at 9.", "We open.", judge=CLIENT)
    """
    assert [project.test(source, *flags).code for flags in ((), (), ("--no-cache",))] == [0, 0, 0]
    assert len(vendor.seen) == 2


def test_max_cost_stops_paid_calls_and_fails_the_run(project, vendor):
    env = {"MERIT_JUDGE_BASE_URL": vendor.url}
    flags = "--judge", "anthropic:mock", "--max-cost", 2, "--concurrency", 6
    unpriced = project.test(CRATES, *flags, env=env)
    assert (unpriced.code, "price of `mock`" in unpriced.err) == (2, True)
    project.write("merit.toml", PRICES)
    outcome = project.test(CRATES, *flags, env=env)
    # The limit is an error of the run too, so a test that catches its `JudgeError` does not hide it.
    assert (outcome.code, outcome.totals, len(vendor.seen)) == (1, "2 passed, 5 errors", 2)


def test_a_server_that_stops_midway_gives_errors(project, vendor):
    with serving(project, "--judge", vendor.url) as server:

        def stop_it(seen):
            server.kill()
            server.wait()
            return Said(seen.answer())

        vendor.script += [vendor.default] * 4 + [stop_it]
        outcome = project.test(CRATES, "--judge", server.url)
    assert (outcome.code, outcome.totals) == (1, "4 passed, 2 errors")
    assert "could not be reached" in outcome.out


def test_max_cost_holds_across_workers(project, vendor):
    project.write("merit.toml", PRICES)
    flags = "--judge", "openai:mock", "--max-cost", 30, "--workers", 2
    outcome = project.test(
        CRATES.replace("range(6)", "range(100)"), *flags, env={"MERIT_JUDGE_BASE_URL": vendor.url}
    )
    assert outcome.code == 1
    # Each worker by itself would stop at 30.
    assert 30 <= len(vendor.seen) < 60
