from uuid import uuid4

import pytest
from pydantic import BaseModel, ValidationError

from merit.core.records.case import Case, CaseGroup


class Expected(BaseModel):
    answer: str


def test_a_derived_id_never_changes_since_stored_runs_are_paired_by_it():
    case = Case(tags={"b", "a"}, sut_input_values={"q": "x", "n": [1, 2.5, None]}, references={"a": True})
    assert case.id == "7b97f701af7c"


def test_a_derived_id_is_the_same_under_any_hash_seed_and_address(project):
    source = "from merit.core.records.case import Case\n"
    source += "print(Case(tags=set('abcdef'), sut_input_values={'x': object(), 'y': frozenset('xyz')}).id)"
    first, second = (project.python("-c", source, env={"PYTHONHASHSEED": seed}).out for seed in "12")
    assert first == second != ""


def test_a_derived_id_ignores_key_order_and_how_references_are_typed():
    plain = Case(sut_input_values={"a": 1, "b": 2}, references={"answer": "x"})
    typed = Case[Expected](sut_input_values={"b": 2, "a": 1}, references={"answer": "x"})
    assert typed.id == plain.id
    assert typed.references == Expected(answer="x")


def test_cases_that_differ_get_different_ids():
    values = [1, "1", 1.0, True, None, "None", ["a", "b"], ["a,b"], ["a,1:b"], {"a": "b"}, "\ud800", ""]
    cases = [Case(sut_input_values={"x": value}) for value in values]
    cases += [Case(references={"x": 1}), Case(metadata={"x": 1}), Case(tags={"x"}), Case()]
    assert len({case.id for case in cases}) == len(cases)


def test_a_value_that_holds_itself_gets_an_id():
    loop = []
    loop.append(loop)
    assert len(Case(sut_input_values={"x": loop}).id) == 12


def test_a_given_id_is_kept():
    given = uuid4()
    assert [Case(id=each).id for each in (given, "007", 0)] == [given, "007", "0"]


def test_one_tag_may_be_plain_text():
    assert Case(tags="smoke").tags == {"smoke"}


@pytest.mark.parametrize("fields", [{"references": {}}, {}, {"references": {"answer": "x"}, "inputs": {}}])
def test_wrong_references_and_misspelt_fields_are_refused(fields):
    with pytest.raises(ValidationError):
        Case[Expected](**fields)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("billing", []), "no cases"),
        ((" ", [Case()]), "`name`"),
        (("billing", [Case()], None, 2), "from 1 to 1"),
        (("billing", [Case()], None, 0), "from 1 to 1"),
    ],
)
def test_a_group_that_could_test_nothing_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        CaseGroup(*arguments)
