import gc
import json

import pytest

from merit.core.records.case import Case
from merit.datasets import loading
from merit.datasets.loading import load_cases

TABLE = 'id,tags,Question,Expected Answer,owner\na,"x, y;z",Why?,Because.,billing\n'


def test_named_columns_are_inputs_and_references_and_the_rest_metadata(load):
    assert load("c.csv", TABLE, inputs="question", references=["expected_answer"]) == [
        Case(
            id="a",
            tags={"x", "y", "z"},
            sut_input_values={"question": "Why?"},
            references={"expected_answer": "Because."},
            metadata={"owner": "billing"},
        )
    ]


def test_with_no_names_the_other_columns_are_inputs(load):
    (case,) = load("c.csv", TABLE)
    assert case.sut_input_values == {"question": "Why?", "expected answer": "Because.", "owner": "billing"}


def test_a_record_may_have_the_fields_of_a_case(load):
    case = Case(id="a", tags={"x"}, sut_input_values={"q": 1}, references={"r": [2]}, metadata={"m": 3})
    assert load("c.jsonl", case.model_dump_json()) == [case]


def test_a_misspelt_field_of_a_case_is_refused(refusal):
    content = json.dumps([{"sut_input_values": {}, "refrences": {}}])
    assert "did you mean `references`" in refusal("c.json", content)


@pytest.mark.parametrize("cell", ['"a,b"', "a; b", "\"['a', 'b']\""])
def test_tags_are_split_however_they_were_listed(load, cell):
    assert load("c.csv", f"q,tags\nx,{cell}\n")[0].tags == {"a", "b"}


def test_derived_ids_survive_new_rows_reordering_and_another_format(load):
    first = load("a.csv", "q,r\nx,1\ny,2\n")
    second = load("b.json", '[{"r": "3", "q": "z"}, {"r": "2", "q": "y"}, {"r": "1", "q": "x"}]')
    assert [case.id for case in first] == [second[2].id, second[1].id]


def test_equal_rows_with_no_id_are_both_kept(load):
    assert len(load("c.csv", "q\nx\nx\n")) == 2


def test_a_relative_path_is_found_beside_the_caller_and_then_in_the_working_folder(project):
    project.write("suite/both.csv", "id\nbeside")
    project.write("both.csv", "id\nworking")
    project.write("only.csv", "id\nworking")
    project.write(
        "suite/script.py",
        """
        from merit.datasets.loading import load_cases
        print(load_cases("both.csv")[0].id, load_cases("only.csv")[0].id)
        """,
    )
    assert project.python("suite/script.py").out == "beside working\n"


def test_a_missing_file_names_the_nearest(tmp_path):
    (tmp_path / "cases.csv").touch()
    with pytest.raises(FileNotFoundError, match=r"did you mean `cases\.csv`"):
        load_cases(tmp_path / "case.csv")


def test_an_unknown_format_or_encoding_is_refused(refusal):
    assert ".csv, .tsv" in refusal("c.xls", "x")
    assert "encoding='utf-9'" in refusal("c.csv", "q\nx", encoding="utf-9")


def test_a_file_past_the_limits_is_refused(refusal, monkeypatch):
    monkeypatch.setattr(loading, "MOST_CASES", 2)
    assert "more than the limit" in refusal("c.csv", "q\na\nb\nc\n")
    monkeypatch.setattr(loading, "MOST_BYTES", 5)
    assert "larger than the limit" in refusal("c.csv", "q\na\nb\nc\n")


def test_columns_must_be_named_by_text(load):
    with pytest.raises(TypeError, match="`inputs` must be"):
        load("c.csv", TABLE, inputs={"question": 3})


def test_a_secret_in_a_long_value_is_masked_before_the_message_shortens_it(refusal, monkeypatch):
    monkeypatch.setenv("SHOP_API_KEY", "abc123" * 20)
    assert "abc123" not in refusal("c.json", json.dumps(["abc123" * 20]))


def test_garbage_collection_goes_on_after_a_refusal(refusal):
    refusal("c.csv", "")
    assert gc.isenabled()
