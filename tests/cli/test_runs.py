"""`merit runs`, `show` and `report` on a stored database."""

import re
from dataclasses import replace

import pytest

from merit.reports.json_file import read_json
from merit.store.database import Store
from tests.store.sample import HOSTILE, RUN, result, run_of, start_of, write


@pytest.fixture
def store(project):
    with Store.open(project.root / ".merit" / "merit.db") as store:
        write(store, RUN)
        write(store, run_of(result("merit_answer[refund]"), run_id="nightly"))
        yield store


def test_runs_are_listed_newest_first_with_their_state(project, store):
    live = run_of(result("a"), result("b"), run_id="live")
    store.writer()(start_of(replace(live, info=replace(live.info, judge="odd\x1b[2J"))))
    outcome = project.merit("runs")
    rows = [re.split(r"\s{2,}", line) for line in outcome.out.splitlines()[1:4]]
    assert [(row[0], row[4], row[5]) for row in rows] == [
        ("live", r"odd\x1b[2J", "running"),
        ("nightly", "local", "passed"),
        ("0a1b2c3d", "local", "unfinished"),
    ]
    assert rows[2][6].startswith("2 passed, 1 failed, 2 errors, 1 timeout")
    assert rows[2][6].endswith("1 gate failed, 1 not run")
    assert "and 2 more" in project.merit("runs", "-n", 1).out


def test_with_no_runs_nothing_is_created(project):
    listing, shown = project.merit("runs"), project.merit("show")
    assert (listing.code, project.merit("runs", "prune").code, shown.code) == (0, 0, 2)
    assert "No runs" in listing.out and "run `merit test` first" in shown.err
    assert not list(project.root.iterdir())


def test_prune_keeps_the_newest_of_the_database_that_is_named(project, store):
    with Store.open(project.root / "other.db") as other:
        for run_id in "abc":
            write(other, run_of(run_id=run_id))
    outcome = project.merit("runs", "--db-path", "other.db", "prune", "--keep", 1)
    assert "Deleted 2 runs, kept 1" in outcome.out
    with Store.open(project.root / "other.db") as other:
        assert (other.ids(), len(store.ids())) == (["c"], 2)


def test_show_prints_a_run_with_its_evidence(project, store):
    outcome = project.merit("show", "0a1b")
    assert outcome.code == 0
    for part in (
        "commit 9f8e7d6c5b",
        "Refunds take 30 days.",
        "SyntaxError",
        "gate FAILED",
        "2 passed, 1 failed",
    ):
        assert part in outcome.out
    assert "merit_later (not built)" in outcome.out and "[hours]" not in outcome.out
    assert "PASSED merit_shop.py::merit_answer[refund]" in project.merit("show", "-v").out


def test_show_prints_control_characters_as_text(project, store):
    failure = replace(RUN.results[1].failures[0], message=HOSTILE)
    write(store, run_of(replace(RUN.results[1], failures=(failure,), output=HOSTILE)))
    assert r"\x00\x1b[2J\ud83d" in project.merit("show").out


def test_report_writes_the_page_by_default_and_other_files_on_request(project, store):
    assert project.merit("report", "0a1b", "--json", "run.json", "--junit-xml", "out/run.xml").code == 0
    assert read_json(project.root / "run.json") == RUN
    assert "<testsuites" in project.read("out/run.xml")
    assert not (project.root / ".merit" / "report.html").exists()
    assert project.merit("report", "--compare", "run.json").code == 0
    assert "1 fixed" in project.read(".merit/report.html")
    assert project.merit("report", "run.json", "-o", "run.json").code == 2
    assert read_json(project.root / "run.json") == RUN


def test_labels_are_stored_listed_and_kept_by_a_resume(project):
    suite = "def merit_a(): assert 0\ndef merit_b(): ..."
    project.test(suite, "-x", "--label", "prompt=v2", "--label", "query=a=b")
    project.merit("test", "--resume", "--label", "by=night")
    assert "1 passed, 1 failed  [prompt=v2, query=a=b, by=night]" in project.merit("runs").out
    refused = project.merit("test", "--label", "v2")
    assert (refused.code, "KEY=VALUE" in refused.err) == (2, True)
