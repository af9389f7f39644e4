"""Files in the forms that promptfoo, pydantic-evals, DeepEval, Ragas and pandas write."""

import csv
import io
import json

import numpy as np
import pandas as pd
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from merit import Case

CHUNKS = ["Bikes are rented by the day.\nIt's $9.", 'Say "ring" at the desk, C:\\desk. ✓']
CHECK = {"type": "contains", "value": "$9"}
TEST = {"description": "price", "vars": {"ask": "How much?"}, "assert": [CHECK], "metadata": {"team": "a"}}


def table(*rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


class TestPromptfoo:
    @pytest.mark.parametrize(
        ("name", "content"),
        [
            ("c.yaml", yaml.safe_dump({"prompts": ["{{ask}}"], "providers": ["echo"], "tests": [TEST]})),
            ("c.yaml", yaml.safe_dump([TEST])),
            ("c.json", json.dumps({"description": "Bikes", "tests": [TEST]})),
            ("c.jsonl", json.dumps(TEST)),
        ],
    )
    def test_vars_are_the_inputs_and_the_rest_is_metadata(self, load, name, content):
        metadata = {"description": "price", "assert": [CHECK], "team": "a"}
        assert load(name, content) == [
            Case(id="price", sut_input_values={"ask": "How much?"}, metadata=metadata)
        ]

    def test_a_name_may_be_a_variable_a_key_or_a_path(self, load):
        references = {"gold": "assert.0.value", "all": "vars"}
        (case,) = load("c.json", json.dumps([TEST]), inputs={"question": "ask"}, references=references)
        assert case.sut_input_values == {"question": "How much?"}
        assert case.references == {"gold": "$9", "all": {"ask": "How much?"}}

    def test_the_default_test_is_merged_in(self, load):
        default = {"vars": {"ask": "?", "tone": "dry"}, "assert": [{"type": "is-json"}]}
        first, second = load("c.json", json.dumps({"defaultTest": default, "tests": [TEST, {}]}))
        assert first.sut_input_values == {"ask": "How much?", "tone": "dry"}
        assert first.metadata["assert"] == [{"type": "is-json"}, CHECK]
        assert second.sut_input_values == default["vars"]

    def test_lists_of_texts_give_every_combination_unless_that_is_turned_off(self, load):
        variables = {"ask": ["a", "b"], "tone": ["dry", "warm"], "history": [{"role": "user"}]}
        test = {"description": "all", "vars": variables}
        cases = load("c.json", json.dumps([test]))
        assert [case.sut_input_values["ask"] + case.sut_input_values["tone"] for case in cases] == [
            *("adry", "awarm", "bdry", "bwarm")
        ]
        assert len({case.id for case in cases}) == 4
        (case,) = load("c.json", json.dumps([{**test, "options": {"disableVarExpansion": True}}]))
        assert case.sut_input_values == variables

    def test_the_files_that_a_config_names_are_read(self, load, tmp_path):
        (tmp_path / "terms.txt").write_text("Bikes cost $9.\n")
        (tmp_path / "more-1.csv").write_text("ask,__expected\nWhere?,contains: desk\n")
        (tmp_path / "more-2.csv").write_text("ask\nWhen?\n")
        cases = load("c.yaml", "tests:\n- file://more-*.csv\n- vars: {ask: 'file://terms.txt'}")
        assert [case.sut_input_values for case in cases] == [
            {"ask": text} for text in ("Where?", "When?", "Bikes cost $9.")
        ]
        assert cases[0].metadata == {"__expected": "contains: desk"}

    @pytest.mark.parametrize(
        ("content", "cause"),
        [
            ("tests: file://make.py:tests", "runs no code"),
            ("tests: huggingface://datasets/some/set", "fetches nothing"),
            ("tests: file://gone.csv", "no file `gone.csv`"),
            ("tests: file://c.yaml", "must itself hold tests"),
            ("tests: [{vars: {a: 'file://../private.txt'}}]", "outside the project"),
            ("prompts: [x]\ntests: [{vars: file://vars.yaml}]", "line 2: `vars` must hold keys"),
            ("scenarios: [{}]\ntests: [{vars: {a: 1}}]", "`scenarios` are not read"),
            (json.dumps([{"vars": {name: list("abcdefghij") for name in "abcdefg"}}]), "more than the limit"),
        ],
    )
    def test_what_cannot_be_read_is_refused(self, refusal, tmp_path, monkeypatch, content, cause):
        (tmp_path / "private.txt").write_text("private")
        (tmp_path / "project").mkdir()
        monkeypatch.chdir(tmp_path / "project")
        assert cause in refusal("project/c.yaml", content)


class TestPydanticEvals:
    def test_name_inputs_and_expected_output_fill_the_case(self, load):
        first = {
            "name": "Day rate",
            "inputs": {"ask": "How much?"},
            "expected_output": 9,
            "metadata": {"a": 1},
        }
        second = {
            "name": None,
            "inputs": "Where?",
            "metadata": None,
            "expected_output": None,
            "evaluators": [],
        }
        document = {
            "$schema": "s.json",
            "name": None,
            "cases": [first, second],
            "evaluators": ["EqualsExpected"],
        }
        metadata = {"evaluators": ["EqualsExpected"]}
        assert load("c.json", json.dumps(document)) == [
            Case(
                id="Day rate",
                sut_input_values={"ask": "How much?"},
                references={"expected_output": 9},
                metadata={"a": 1, **metadata},
            ),
            Case(sut_input_values={"inputs": "Where?"}, metadata=metadata),
        ]

    def test_its_keys_can_still_be_named(self, load):
        content = "cases:\n- {name: a, inputs: {ask: Why}, expected_output: So}"
        (case,) = load("c.yaml", content, inputs=["inputs", "ask"], references={"gold": "expected_output"})
        assert (case.id, case.references) == ("a", {"gold": "So"})
        assert case.sut_input_values == {"inputs": {"ask": "Why"}, "ask": "Why"}

    def test_a_key_that_was_added_to_its_file_is_metadata(self, load):
        (case,) = load("c.yaml", "evaluators: []\ncases:\n- {name: a, inputs: {ask: b}, colour: c}")
        assert case == Case(id="a", sut_input_values={"ask": "b"}, metadata={"colour": "c"})

    def test_a_file_with_other_keys_is_read_as_any_other(self, load):
        (case,) = load("c.yaml", "cases:\n- {name: a, inputs: b, colour: c}")
        assert case.sut_input_values == {"name": "a", "inputs": "b", "colour": "c"}


class TestContexts:
    @pytest.mark.parametrize("write", [repr, json.dumps, lambda chunks: str(np.array(chunks, dtype=object))])
    def test_a_list_written_into_a_cell_is_a_list_again(self, load, write):
        row = {"user_input": "How?", "retrieved_contexts": write(CHUNKS), "retrieved_context_ids": "[4, 'b']"}
        (case,) = load("c.csv", table(row), inputs="user_input", references="retrieved_contexts")
        assert case.references == {"retrieved_contexts": CHUNKS}
        assert case.metadata == {"retrieved_context_ids": [4, "b"]}

    @given(st.lists(st.text()))
    @settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
    def test_any_list_of_texts_comes_back(self, load, chunks):
        (case,) = load("c.csv", table({"id": "a", "contexts": chunks}))
        assert case.sut_input_values["contexts"] == chunks

    @pytest.mark.parametrize(
        ("column", "cell"),
        [
            ("answer", "['a', 'b']"),
            ("contexts", "[1] Bikes cost $9. [2]"),
            ("contexts", "[1]"),
            ("context", "a|b"),
        ],
    )
    def test_an_ordinary_cell_stays_text(self, load, column, cell):
        assert load("c.csv", table({"id": "a", column: cell}))[0].sut_input_values == {column: cell}

    def test_a_list_that_was_cut_short_is_refused(self, refusal):
        assert "row 2: `contexts` starts as a list" in refusal(
            "c.csv", table({"id": "a", "contexts": "['a', 'b"})
        )

    def test_deepeval_gives_the_same_lists_in_each_of_its_files(self, load):
        chunks = [CHUNKS[0], f"deepeval_source=terms.md,deepeval_context={CHUNKS[1]}"]
        golden = {"input": "How?", "retrieval_context": chunks, "context": None, "source_file": None}
        flat = {**golden, "retrieval_context": "|".join(chunks)}
        for name, content in (
            ("c.json", json.dumps([golden])),
            ("c.jsonl", json.dumps(flat)),
            ("c.csv", table(flat)),
        ):
            (case,) = load(
                name, content, inputs={"question": "input"}, references={"chunks": "retrieval_context"}
            )
            assert case.references == {"chunks": CHUNKS}


def test_the_row_numbers_of_pandas_are_passed_over(load, refusal):
    frame = pd.DataFrame({"ask": ["Why?", "How?"], "gold": ["So.", "Thus."]}, index=[3, 7])
    assert load("a.csv", frame.to_csv()) == load("b.csv", frame.to_csv(index=False))
    assert "no name in the header" in refusal("c.csv", frame.set_axis(["x", "y"]).to_csv())
