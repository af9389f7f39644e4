import json
import re

import pytest

from tests.project import Project
from tests.review.runs import write_rows

SUITE = """
    from merit import ScriptedJudge, has_facts, has_topics, parametrize

    judge = ScriptedJudge(default=True)

    @parametrize("n", range(40))
    async def merit_answers(n):
        assert await has_facts(f"Answer {n}", ["A fact.", "Another."], question="Why?", judge=judge)
        assert await has_topics(f"Answer {n}", "price", judge=judge)
"""


@pytest.fixture(scope="module")
def judged(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("review"))
    assert project.test(SUITE, "--json", "run.json").code == 0
    return project


def rows_on(project, page):
    data = re.search(r'<script id="data".*?>(.*?)</script>', project.read(page))[1]
    return [json.loads(item["row"]) for item in json.loads(data)["items"]]


def test_a_sample_goes_from_the_page_to_a_corrected_rate(judged):
    written = judged.merit("review", "--sample", "30", "--predicate", "has_facts")
    assert "30 inputs to label, from 40 verdicts" in written.out
    rows = [{**row, "expected": n >= 6} for n, row in enumerate(rows_on(judged, ".merit/review.html"))]
    command = written.out.partition("and run: merit ")[2].split()
    write_rows(judged.root / command[-1], rows)
    outcome = judged.merit(*command)
    assert (outcome.code, outcome.err) == (0, "")
    assert "agreement: 24 of 30 labels (80.0%)" in outcome.out
    assert "corrected: 80.0%, 95% interval" in outcome.out
    assert "too few labels from a random sample: 0" in outcome.out.partition("has_topics")[2]


def test_a_seed_always_draws_the_same_sample_from_the_store_or_a_file(judged):
    for page, arguments in {"a.html": [], "b.html": ["run.json"], "c.html": ["--seed", "1"]}.items():
        judged.merit("review", "--sample", "10", "-o", page, *arguments)
    first, same, other = ([row["test"] for row in rows_on(judged, f"{name}.html")] for name in "abc")
    assert first == same != other


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--sample", "0"], "--sample"),
        (["--predicate", "has_fact"], "did you mean `has_facts`?"),
        (["--labels", "missing.jsonl"], "cannot read missing.jsonl"),
        (["--labels", "labels.jsonl", "--sample", "5"], "cannot go with --labels"),
        (["-o", "run.json"], "may hold a run or labels"),
    ],
)
def test_a_bad_argument_is_named(judged, arguments, message):
    outcome = judged.merit("review", *arguments)
    assert (outcome.code, message in outcome.err) == (2, True), outcome.text
