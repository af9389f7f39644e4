import json

import pytest

RECORDS = [{"id": "a", "question": "One\u2028line?", "n": 1.5}, {"id": 7, "question": "007", "n": None}]
LINES = [json.dumps(record, ensure_ascii=False) for record in RECORDS]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("c.json", json.dumps(RECORDS)),
        ("c.json", "\ufeff" + json.dumps({"version": 2, "cases": RECORDS}, indent=1).replace("\n", "\r\n")),
        ("c.json", json.dumps({"data": RECORDS})),
        ("c.jsonl", "\n".join(LINES)),
        ("c.ndjson", "\ufeff" + "\r\n\r\n".join(LINES) + "\r\n"),
    ],
)
def test_json_keeps_its_values_and_types(load, name, content):
    assert [(case.id, case.sut_input_values) for case in load(name, content)] == [
        ("a", {"question": "One\u2028line?", "n": 1.5}),
        ("7", {"question": "007", "n": None}),
    ]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("c.json", '[\n{"q": 1,}\n]', "line 2: not valid JSON"),
        ("c.json", "\n".join(LINES), "must end in .jsonl"),
        ("c.json", '[{"q": 1}, "text"]', "record 2: a case must be"),
        ("c.json", '{"a": 1, "b": 2}', "expected a list of cases"),
        ("c.json", '[{"q": 1, "q": 2}]', "`q` is repeated"),
        ("c.json", '[{"id": 1.10}]', "record 1: an id must be text"),
        ("c.json", '[{"id": 1}, {"id": "1"}]', "record 2: the id `1` is already used in record 1"),
        ("c.json", "[]", "no cases"),
        ("c.jsonl", '{"q": 1}\n\n{"q": ', "line 3: not valid JSON"),
        ("c.jsonl", '{"q": "é"}'.encode("cp1252"), "encoding="),
        ("c.jsonl", '{"q": ' + "[" * 70 + "]" * 70 + "}", "line 1: values are nested deeper"),
        pytest.param("c.json", "[" * 500_000, "nested deeper", id="very deep"),
    ],
)
def test_a_fault_is_named_with_its_place(refusal, name, content, expected):
    assert expected in refusal(name, content)


def test_a_record_that_lacks_a_named_key_is_refused(refusal):
    assert "line 2: no column `q`" in refusal("c.jsonl", '{"q": 1}\n{"r": 2}', inputs=["q"])
