import pytest

from merit import Case, CaseGroup, iter_case_groups, iter_cases

ONE = Case(id="a")


@pytest.mark.parametrize(
    ("decorate", "message"),
    [
        (lambda: iter_cases(), "no cases"),
        (lambda: iter_cases(iter([])), "no cases"),
        (lambda: iter_cases({"id": "a"}), "not dict"),
        (lambda: iter_cases(ONE, Case(id="a", tags="x")), "two cases have the id 'a'"),
        (lambda: iter_cases(ONE, min_passes=2), "from 1 to 1"),
        (lambda: iter_cases(ONE, min_passes=0.9), "whole number"),
        (lambda: iter_case_groups([]), "no groups"),
        (lambda: iter_case_groups([ONE]), "not Case"),
        (lambda: iter_case_groups(CaseGroup("g", [ONE]), CaseGroup("g", [ONE])), "two groups are named"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused(decorate, message):
    with pytest.raises((TypeError, ValueError), match=message):
        decorate()


def test_ids_stay_the_same_when_rows_are_added_or_reordered(project):
    def collected(rows):
        project.write("cases.csv", f"question\n{rows}")
        source = 'from merit import *\n@iter_cases(load_cases("cases.csv"))\ndef merit_it(case): ...'
        return [line for line in project.test(source, "--collect-only").out.splitlines() if "::" in line]

    before, after = collected("a\nb\n"), collected("c\nb\na\na\n")
    assert before == [after[2], after[1]]
    assert len(set(after)) == 4


def test_cases_combine_with_parameters_repeats_tags_and_classes(project):
    source = """
        from merit import Case, iter_cases, parametrize, repeat, tag

        @tag("bot")
        class MeritBot:
            @parametrize("model", ["small", "large"])
            @iter_cases(Case(id="a", tags={"hard"}), Case(id="b"))
            @repeat(2)
            def merit_it(self, model, case):
                assert (model, case.id) != ("small", "a")
        """
    assert project.test(source, "-t", "bot", "--concurrency", "4").totals == "6 passed, 2 failed"
    assert project.test(source, "--skip-tag", "hard").totals.startswith("4 passed")


QUORUM = """
    from merit import Case, iter_cases

    @iter_cases([Case(id=name) for name in "abcd"], min_passes=3)
    def merit_it(case):
        BODY
    """


@pytest.mark.parametrize(
    ("body", "flags", "code", "shown"),
    [
        ("assert case.id != 'a'", ["-x"], 0, "held merit_it.py::merit_it: 3 of 4 cases passed, 3 needed"),
        ("assert case.id > 'b'", [], 1, "FAILED merit_it.py::merit_it: 2 of 4 cases passed, 3 needed"),
        ("assert 1 / (case.id != 'a')", [], 1, "3 passed, 1 error"),
        ("assert case.id != 'a'", ["merit_it.py::merit_it[a]"], 1, "partial merit_it.py::merit_it"),
    ],
)
def test_a_quorum_tolerates_failures_only_when_it_is_whole_and_holds(project, body, flags, code, shown):
    outcome = project.test(QUORUM.replace("BODY", body), *flags)
    assert outcome.code == code
    assert shown in outcome.out


def test_each_group_has_its_own_references_and_quorum(project):
    outcome = project.test(
        """
        from merit import Case, CaseGroup, iter_case_groups

        cases = [Case(id=n, sut_input_values={"n": n}) for n in range(3)]

        lax = CaseGroup("lax", cases, {"below": 2}, min_passes=2)

        @iter_case_groups(lax, CaseGroup("strict", cases, {"below": 2}))
        def merit_it(group, case):
            assert case.sut_input_values["n"] < group.references["below"]
        """
    )
    assert (outcome.code, sorted(outcome.totals.split(", "))) == (1, ["1 failed", "1 tolerated", "4 passed"])
    assert "merit_it[strict-2]" in outcome.out


def test_a_broken_file_of_cases_is_an_error_that_names_its_row(project):
    project.write("cases.csv", "id,question\na,Why?\nb\n")
    outcome = project.test(
        'from merit import *\n@iter_cases(load_cases("cases.csv"))\ndef merit_it(case): ...'
    )
    assert outcome.code == 1
    assert "cases.csv, row 3: it has 1 cell" in outcome.text


def test_cases_are_validated_against_the_method_of_a_sut_class(project):
    outcome = project.test(
        """
        from merit import Case, iter_cases, sut, validate_cases_for_sut

        @sut(method="ask")
        class Bot:
            def ask(self, question: str): ...

        CASES = [Case(sut_input_values={"question": "Why?"}), Case(sut_input_values={"question": 1})]

        @iter_cases(validate_cases_for_sut(CASES, Bot, raise_on_invalid=False))
        def merit_it(case, bot):
            assert validate_cases_for_sut(CASES, bot, raise_on_invalid=False) == [case]
        """
    )
    assert outcome.totals == "1 passed"
