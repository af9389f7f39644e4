import json

import pytest

LINE = {
    "request": {"user": {"text": "Is it open?"}, "gen_ai.model": "small", "none": None},
    "messages": [{"content": "first"}, {"content": "last"}],
}


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("request.user.text", "Is it open?"),
        ("Request.User", {"text": "Is it open?"}),
        ("request.gen_ai.model", "small"),
        ("request.none", None),
        ("messages.0.content", "first"),
        ("messages.-1.content", "last"),
    ],
)
def test_a_path_reaches_into_a_record(load, path, value):
    (case,) = load("log.jsonl", json.dumps(LINE), inputs={"a": path}, references={"b": path})
    assert (case.sut_input_values, case.references) == ({"a": value}, {"b": value})


def test_a_mapping_renames_a_column_and_reaches_into_json_in_a_cell(load):
    content = 'Support log\nid,User Question,meta\na,Why?,"{""lang"": ""en""}"\n'
    (case,) = load("c.csv", content, inputs={"question": "user_question", "language": "meta.lang"})
    assert case.sut_input_values == {"question": "Why?", "language": "en"}


def test_a_real_column_with_a_dot_wins_over_a_path(load):
    (case,) = load("c.jsonl", '{"a": {"b": "path"}, "a.b": "column"}', inputs={"value": "a.b"})
    assert case.sut_input_values == {"value": "column"}


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("request.user.txt", "`request.user` has the keys `text`; did you mean `text`?"),
        ("reply.text", "the row has the keys `request`, `messages`"),
        ("messages.2.content", "`messages` is a list of 2 items"),
        ("request.none.text", "`request.none` is `null`, which has no keys"),
    ],
)
def test_a_path_that_a_row_lacks_names_the_row_and_what_is_there(refusal, path, cause):
    assert f"line 2: nothing at `{path}`: {cause}" in refusal(
        "log.jsonl", f"\n{json.dumps(LINE)}", inputs={"a": path}
    )
