import json

import pytest

PRELUDE = """
import os
from merit import Case, Metric, iter_cases, metric, metrics, parametrize, repeat, skip, tag, xfail
@metric
def rate():
    records = Metric()
    yield records
    assert records.mean >= 0.75
"""
TAGGED = f"""{PRELUDE}
@iter_cases([Case(id=f"c{{n}}", tags=["slow"] * (n == 0)) for n in range(4)])
def merit_it(case, rate): rate.add_record(os.path.exists("fixed"))
"""


@pytest.mark.parametrize(
    "setting", ['exclude-tags = ["slow"]', 'keyword = "not c0"', 'addopts = "--skip-tag slow"']
)
def test_a_selection_in_the_settings_leaves_the_gate_judged(project, setting):
    project.write("merit.toml", setting)
    assert project.test(TAGGED, "merit_it.py").totals == "3 passed, 1 gate failed"


@pytest.mark.parametrize(
    ("source", "flags"), [(TAGGED, ["-k", "c1"]), (TAGGED.replace("@iter", "@tag.skip()\n@iter"), [])]
)
def test_a_gate_that_was_not_judged_is_on_record(project, source, flags):
    assert project.test(source, "--json", "run.json", *flags).code == 0
    (unjudged,) = json.loads(project.read("run.json"))["metrics"]
    assert (unjudged["name"], unjudged["gated"], unjudged["partial"]) == ("rate", True, True)


def test_last_failed_runs_a_failed_gates_tests_until_it_holds(project):
    project.write("merit.toml", 'exclude-tags = ["slow"]')
    project.test(f"{TAGGED}def merit_other(): ...")
    assert project.merit("test", "--last-failed").totals == "3 passed, 1 gate failed"
    project.write("fixed", "")
    assert project.merit("test", "--last-failed").totals == "3 passed"
    assert project.merit("test", "--last-failed").code == 5


@pytest.mark.parametrize(("hidden", "record", "code"), [(1, True, 0), (2, True, 1), (1, 0.9, 1), (0, 0.9, 0)])
def test_tests_that_an_xfail_hides_count_against_the_gate(project, hidden, record, code):
    source = f"""{PRELUDE}
@parametrize("n", range(4))
def merit_it(n, rate):
    if n < {hidden}: xfail()
    rate.add_record({record})
"""
    assert project.test(source).code == code


def test_a_quorum_counts_only_passes_and_tolerates_no_exception(project):
    outcome = project.test(
        f"""{PRELUDE}
CASES = [Case(id=str(n), references=n) for n in range(4)]
@iter_cases(CASES, min_passes=3)
def merit_short(case): case.references < 2 or skip()
@iter_cases(CASES, min_passes=2)
def merit_enough(case, rate): rate.add_record(case.references < 2 or skip())
@iter_cases(CASES, min_passes=3)
def merit_needs_a_key(case): skip()
@tag.xfail()
@iter_cases(CASES, min_passes=3)
def merit_known_gap(case): assert case.references == 0
tries = iter(range(9))
@repeat(3)
def merit_no_quorum(): next(tries) or skip()
@iter_cases(CASES, min_passes=3)
def merit_raises(case):
    assert case.references
    1 / case.references
""",
        "--json",
        "run.json",
    )
    run = json.loads(project.read("run.json"))
    assert [problem["where"] for problem in run["problems"]] == ["merit_it.py::merit_short"]
    assert [each["spec"]["id"] for each in run["results"] if each["status"] == "failed"] == [
        "merit_it.py::merit_raises[0]"
    ]
    assert outcome.code == 1
    assert project.merit("test", "--last-failed").totals == "2 passed, 1 failed, 1 error, 2 skipped"
