from pathlib import Path
from unittest.mock import Mock

import pytest

from merit import parametrize
from merit.core.records.marks import marks_of
from merit.runner.collection.row_digests import digest_of_rows

# Each process that imports it has the rows in the next order.
ROTATING = """
    import os
    from merit import parametrize
    with open("imports", "a") as log: log.write("x")
    turn = os.path.getsize("imports") % 4
    ROWS = [{"n": (n + turn) % 4} for n in range(4)]
    @parametrize("row", ROWS)
    def merit_row(row):
        with open("seen", "a") as log: print(row["n"], end="", file=log)
        assert row["n"] != 2
"""
NUMBERED_CASES = ROTATING.replace("import parametrize", "import Case, iter_cases").replace(
    '@parametrize("row", ROWS)\n    def merit_row(row):',
    "@iter_cases(Case(id=n, sut_input_values=row) for n, row in enumerate(ROWS))\n"
    "    def merit_row(case):\n        row = case.sut_input_values",
)
either = pytest.mark.parametrize("suite", [ROTATING, NUMBERED_CASES], ids=["rows", "cases"])


class Row:
    def __init__(self, text):
        self.text, self.itself = text, self


def digest(rows, root="/here", **options):
    return digest_of_rows(marks_of(parametrize("row", rows, **options)(lambda row: None)).axes, Path(root))


def test_a_digest_follows_the_data_and_its_order_but_not_the_process():
    assert digest([Row("a"), Mock(), {"x", "y"}]) == digest([Row("a"), Mock(), {"y", "x"}])
    assert digest([Path("/here/a")]) == digest([Path("/there/a")], root="/there")
    assert digest([Row("a"), Row("b")]) != digest([Row("b"), Row("a")])
    assert digest([1, 2], ids="ab") != digest([2, 1], ids="ab")
    assert digest([1, "a"]) is None


@either
def test_workers_with_other_rows_refuse_the_run(project, suite):
    outcome = project.test(suite, "--workers", "1")
    assert (outcome.code, outcome.totals) == (1, "1 error, 4 not run")
    assert "different rows for merit_it.py::merit_row" in outcome.out


@either
def test_a_resume_with_other_rows_runs_them_all(project, suite):
    project.test(suite, "-x")
    outcome = project.merit("test", "--resume")
    assert (outcome.totals, project.read("seen")) == ("3 passed, 1 failed", "12" + "2301")
    assert "all of them run again" in outcome.err


def test_a_case_may_hold_what_differs_in_each_process(project):
    suite = """
        import os
        from merit import Case, iter_cases
        @iter_cases(Case(id=n, sut_input_values={"session": f"{os.getpid()}-{n}"}) for n in range(2))
        def merit_it(case): assert case.id == "1"
    """
    assert project.test(suite, "--workers", "1", "-x").totals == "1 failed, 1 not run"
    outcome = project.merit("test", "--resume")
    assert (outcome.totals, outcome.err) == ("1 passed, 1 failed", "")
