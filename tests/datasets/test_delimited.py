import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from merit.core.records.case import Case

NAMED = {"inputs": ["question"], "references": ["answer"]}
CLEAN = 'id,question,answer\na,"Two\nlines?","Yes, two."\nb,Café?,No.\n'
BODY = CLEAN.partition("\n")[2]


def test_the_clean_file_gives_its_cases(load):
    assert load("c.csv", CLEAN, **NAMED) == [
        Case(id="a", sut_input_values={"question": "Two\nlines?"}, references={"answer": "Yes, two."}),
        Case(id="b", sut_input_values={"question": "Café?"}, references={"answer": "No."}),
    ]


@pytest.mark.parametrize("options", [NAMED, {}], ids=["named", "unnamed"])
@pytest.mark.parametrize(
    "saved",
    [
        '\ufeffID;Question ;ANSWER\r\n;;\r\na;"Two\r\nlines?";Yes, two.\r\n\r\nb;Café?;No.\r\n;;\r\n',
        'sep=;\nid;question;answer\na;"Two\nlines?";Yes, two.\nb;Café?;No.',
        'id\tquestion\tanswer\na\t"Two\nlines?"\tYes, two.\nb\tCafé?\tNo.\n',
        CLEAN.replace("\n", "\r"),
        "Support questions\n\n" + CLEAN,
        "Support questions,,\nExported,2024-01-31,\n,,\n" + CLEAN,
        'id,question,answer,,\na,"Two\nlines?","Yes, two.",,\nb,Café?,No.,,\n',
        'id, question, answer\na, "Two\nlines?", "Yes, two."\nb, Café?, No.\n',
        'id, question, answer\na,"Two\nlines?","Yes, two."\nb, Café?, No.\n',
        'answer,id,question\n"Yes, two.",a,"Two\nlines?"\nNo.,b,Café?\n',
    ],
)
def test_a_file_as_people_save_it_gives_the_clean_cases(load, saved, options):
    assert load("saved.CSV", saved, **options) == load("clean.csv", CLEAN, **options)


@pytest.mark.parametrize(
    "value",
    [
        "007",
        "1.10",
        "NO",
        "a|b",
        "a\u2028b",
        "a\x85b",
        " padded ",
        "=1+1",
        pytest.param("x" * 200_000, id="long"),
    ],
)
def test_a_cell_is_unchanged(load, value):
    (case,) = load("c.csv", f"id,question\n007,{value}\n")
    assert (case.id, case.sut_input_values) == ("007", {"question": value})


cells = st.text(st.sampled_from("ab1 ,;\t\"\n'é|\\"), max_size=8)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_whatever_the_csv_module_writes_is_read_back(load, rows, separator):
    text = io.StringIO()
    numbered = [(number, *row) for number, row in enumerate(rows)]
    csv.writer(text, delimiter=separator).writerows([("id", "question", "answer"), *numbered])
    assert [tuple(case.sut_input_values.values()) for case in load("c.csv", text.getvalue())] == rows


def test_quotes_in_a_tsv_from_google_sheets_are_text(load):
    cases = load("c.tsv", 'id\tquestion\na\t"Soon" means when?\nb\tA 5" screen?\n')
    assert [case.sut_input_values["question"] for case in cases] == ['"Soon" means when?', 'A 5" screen?']


def test_one_column_needs_no_separator(load):
    cases = load("c.csv", 'question\n"Hi, there"\nWait; what?\nBye\n')
    assert [case.sut_input_values["question"] for case in cases] == ["Hi, there", "Wait; what?", "Bye"]


@pytest.mark.parametrize(
    ("content", "place", "cause"),
    [
        (CLEAN + "c,Short?\n", "row 4 (line 5)", "2 cells, but the header has 3"),
        (CLEAN + "c,Long?,Yes, too long\n", "row 4", "put quotes around"),
        (CLEAN + "c,Hi, there,\n", "row 4", "put quotes around"),
        (CLEAN + "a,Again?,Yes.\n", "row 4", "`a` is already used in row 2"),
        (CLEAN + 'c,"Open?,Yes.\nd,Lost?,Yes.\n', "row 4", "quoted cell does not end"),
        (CLEAN + CLEAN, "row 4", "header is repeated"),
        (CLEAN + "Total,,\n", "row 4", "a total or a note"),
        ("id,question,answer,unit\n,,,$\n", "row 2", "a total or a note"),
        ("id,question,answer,Question\na,b,c,d\n", "row 1", "2 columns are named `question`"),
        ("id,question,,answer\na,b,stray,d\n", "row 2", "no name in the header"),
        (CLEAN.encode("cp1252"), "line 4", "encoding="),
        (CLEAN.encode("utf-16"), "line 1", "encoding="),
        ("id,question\n".encode("utf-16-le"), "line 1", "encoding="),
        ("id,qestion,answer\n" + BODY, "row 2", "the columns are `id`, `qestion`, `answer`; did you mean"),
        ("id,question,answer\n", "c.csv", "no cases"),
        ("", "c.csv", "no cases"),
    ],
)
def test_a_fault_is_named_with_its_row(refusal, content, place, cause):
    message = refusal("c.csv", content, **NAMED)
    assert place in message
    assert cause in message


@pytest.mark.parametrize("title", ["Our questions\n", "Our questions,\n"])
@pytest.mark.parametrize("rows", ["Why?,Because.\n", "Why?,Because.\nHow?,So.\n"])
def test_a_title_that_cannot_be_told_from_the_header_is_reported(load, refusal, title, rows):
    content = f"{title}question,answer\n{rows}"
    assert "if that is a title" in refusal("c.csv", content)
    assert load("c.csv", content, **NAMED)[0].references == {"answer": "Because."}


def test_an_empty_input_is_a_case_if_it_has_an_id(load):
    assert load("c.csv", "id,question\nempty,\n", inputs="question")[0].sut_input_values == {"question": ""}


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_read_when_it_is_named(load, encoding):
    assert load("c.csv", CLEAN.encode(encoding), encoding=encoding) == load("clean.csv", CLEAN)


def test_two_stray_quotes_in_a_tsv_do_not_swallow_the_rows_between(load, refusal):
    stray = 'id\tquestion\na\t"Soon\nb\tWhen?\nc\tIs it 5"\n'
    assert "row 2: a cell starts with" in refusal("c.tsv", stray)
    (case,) = load("c.tsv", 'id\tquestion\na\t"Soon?\nWhen?"\n')
    assert case.sut_input_values == {"question": "Soon?\nWhen?"}


@pytest.mark.parametrize("header", ["\ufeffask,gold", '\ufeff"ask","gold"', "Ask, Gold", "gold,ask"])
def test_the_header_of_a_second_file_never_becomes_a_case(refusal, header):
    message = refusal("c.csv", f"ask,gold\nWhy?,So.\n{header}\nHow?,Thus.\n")
    assert "row 3" in message
    assert "header" in message
