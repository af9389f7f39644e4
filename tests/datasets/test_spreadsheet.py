import datetime
import io
import sys
import zipfile

import openpyxl
import pytest

from merit.core.errors import MeritError

ROWS = [["id", "question"], ["a", "Why?"], ["b", "How?"]]


def workbook(rows=ROWS, change=None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    if change:
        change(book)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def with_parts(content, parts):
    changed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name, data in ({name: old.read(name) for name in old.namelist()} | parts).items():
            new.writestr(name, data)
    return changed.getvalue()


def test_a_sheet_with_a_title_and_margins_gives_the_cases_of_its_csv(load):
    rows = [
        [],
        [None, "Our cases"],
        [],
        [None, "ID", "Question "],
        [None, "a", "Why?"],
        [],
        [None, "b", "How?"],
    ]
    assert load("c.xlsx", workbook(rows)) == load("c.csv", "id,question\na,Why?\nb,How?")


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("007", "007"),
        (7, "7"),
        (123456789012345, "123456789012345"),
        (0.1 + 0.2, "0.3"),
        (True, "TRUE"),
        (None, ""),
        (" a\nb ", " a\nb "),
        (datetime.date(2024, 1, 31), "2024-01-31"),
        (datetime.datetime(2024, 1, 31, 9, 30), "2024-01-31 09:30:00"),
    ],
)
def test_a_cell_becomes_text(load, value, text):
    assert load("c.xlsx", workbook([["id", "value"], [1, value]]))[0].sut_input_values == {"value": text}


def test_a_cell_merged_down_a_column_counts_for_each_row(load):
    content = workbook(
        [["id", "tags"], ["a", "billing"], ["b"]], lambda book: book.active.merge_cells("B2:B3")
    )
    assert [case.tags for case in load("c.xlsx", content)] == [{"billing"}, {"billing"}]


def test_a_sheet_of_notes_is_passed_over(load):
    content = workbook(change=lambda book: book.create_sheet("Notes", 0).append(["Read me first"]))
    assert [case.id for case in load("c.xlsx", content)] == ["a", "b"]


def test_two_sheets_of_cases_need_a_choice(load, refusal):
    def add(book):
        sheet = book.create_sheet("Hard")
        sheet.append(["id", "question"])
        sheet.append(["z", "What?"])

    content = workbook(change=add)
    assert "`Sheet`, `Hard`; choose with `sheet=`" in refusal("c.xlsx", content)
    assert "did you mean `Hard`" in refusal("c.xlsx", content, sheet="Hrad")
    assert [case.id for case in load("c.xlsx", content, sheet="Hard")] == ["z"]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (["c", "#N/A"], "row 4: cell B4 holds the error #N/A"),
        (["c", "=B2"], "row 4: cell B4 holds a formula with no saved result"),
        (["a", "Again?"], "row 4: the id `a` is already used in row 2"),
        (["c", "Why?", "stray"], "row 4: column 3 holds `stray`"),
    ],
)
def test_a_value_that_would_be_lost_is_named(refusal, row, expected):
    assert expected in refusal("c.xlsx", workbook([*ROWS, row]))


@pytest.mark.parametrize(
    "content",
    [b"", b"id,question\n", workbook()[:900], with_parts(workbook(), {"xl/worksheets/sheet1.xml": "<a"})],
    ids=["empty", "text", "cut short", "broken sheet"],
)
def test_a_damaged_workbook_is_refused(refusal, content):
    assert "not a readable xlsx workbook" in refusal("c.xlsx", content)


def test_a_stray_cell_far_away_is_refused_before_it_fills_memory(refusal):
    content = workbook(change=lambda book: book.active.cell(1_000_000, 16_000, "x"))
    assert "past the limit of 10,000,000 cells" in refusal("c.xlsx", content)


def test_a_small_file_that_unpacks_hugely_is_refused(refusal):
    content = with_parts(workbook(), {"xl/worksheets/sheet1.xml": "<row/>" * 2_000_000})
    assert "100 times its size" in refusal("c.xlsx", content)


def test_one_long_text_shared_by_many_cells_is_refused(refusal):
    space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    rows = '<row><c t="s"><v>0</v></c></row>' * 300
    parts = {
        "xl/sharedStrings.xml": f"<sst {space}><si><t>{'x' * 1_000_000}</t></si></sst>",
        "xl/worksheets/sheet1.xml": f"<worksheet {space}><sheetData>{rows}</sheetData></worksheet>",
    }
    assert "its text expands" in refusal("c.xlsx", with_parts(workbook(), parts))


def test_a_missing_extra_is_named(load, monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    with pytest.raises(MeritError, match=r"\[xlsx\]"):
        load("c.xlsx", workbook())
