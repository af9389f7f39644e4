import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from merit.core.records.arguments import question_from
from merit.core.records.verdicts import Evidence
from merit.text.citation_marks import find_marks
from merit.text.citations import citations_to_check

CHUNKS = ["Returns take 30 days.", "Shipping costs $5.", "The shop opens at nine."]


def labels(text, known=("1", "2", "3"), reference=""):
    return [label for mark in find_marks(text, known, reference) for label in mark.labels]


def listed(actual, reference=CHUNKS, strict=False):
    items = citations_to_check(question_from("has_valid_citations", actual, reference, strict))
    return [(item.verdict, item.text) if isinstance(item, Evidence) else item.text for item in items]


@pytest.mark.parametrize(
    ("text", "cited"),
    [
        ("It takes 30 days [1].", "1"),
        ("It takes 30 days. [1][3]", "13"),
        ("It takes 30 days[1] and costs $5[2].", "12"),
        ("It is free [1, 3] or cheap [1-2].", "1312"),
        ("It takes 30 days (2).", "2"),
        ("It takes 30 days (1) and is free (2, 3).", "123"),
        ("It takes 30 days. (2) It is free.", "2"),
        ("It is free [doc 2] and quick (Source 1), too [Docs 1 and 3].", "2113"),
        ("It is free[^2], see [3](https://example.com/a).", "23"),
        ("It is free [2, p. 14].", "2"),
        ("退货需要30天【1】，运费5元[2]。", "12"),
        ("According to [2], it is free.", "2"),
        ("It is free [7].", "7"),
    ],
)
def test_marks_are_read_in_each_style(text, cited):
    assert labels(text) == list(cited)


@pytest.mark.parametrize(
    "text",
    [
        "Use `items[1]` here.",
        "```python\nfirst = items [1]\n```",
        "Use items[1] to get the second.",
        "Read sys.argv[1].",
        "Then print(items[1]).",
        "Set grid[1][2] = 5.",
        "Take items[0].",
        "Allow (2) business days.",
        "The limit is two (2).",
        "You need: (1) a receipt and (2) an ID.",
        "(1) Open the app. (2) Tap Save.",
        "Call (415), or see the report (2019) [2024].",
        "- [x] Done, see [the guide](https://example.com) [sic].",
    ],
)
def test_code_counts_and_lists_are_no_citations(text):
    assert labels(text) == []


def test_a_mapping_is_cited_by_its_keys():
    known = ["returns.md", "doc_2", "Price list"]
    text = "A [returns.md]. B [doc 2]. C (source: Price list). D [faq.md]. Type [name] in the box."
    assert labels(text, known) == ["returns.md", "doc_2", "Price list", "faq.md"]


def test_an_index_that_the_source_shows_is_code():
    assert labels("The second is rows[1].", reference="Use rows[1] for the second.") == []


@pytest.mark.parametrize(
    "actual",
    [
        "Returns take 30 days [1]. Shipping costs $5 [2].",
        "Returns take 30 days. [1] Shipping costs $5. [2]",
        "Returns take 30 days.[1]\r\nShipping costs $5.[2]",
        "Returns take 30 days [1]. Shipping costs $5. Hope this helps [2]!",
        "[1] Returns take 30 days.\n[2] Shipping costs $5.",
        "- Returns take 30 days (1).\n- Shipping costs $5 (2).",
        "Returns take 30 days [1]. Shipping costs $5 [2].\n\n**Sources:**\n[1] Returns\n[2] Shipping",
        "Returns take 30 days [1]. Shipping costs $5 [2].\n\n[1]: returns.md\n[2]: shipping.md",
    ],
)
def test_a_mark_belongs_to_its_sentence(actual):
    assert listed(actual) == ["Returns take 30 days. [1]", "Shipping costs $5. [2]"]


def test_a_mark_behind_an_emoji_is_for_the_sentence_before():
    items = listed("Returns take 30 days. 🎉 [1] Shipping costs $5. 🚚 [2]")
    assert [item[-3:] for item in items] == ["[1]", "[2]"]


def test_a_list_of_sources_alone_cites_for_the_whole_answer():
    expected = ["Returns take 30 days. [1][2]", "Shipping costs $5. [1][2]"]
    assert listed("Returns take 30 days. Shipping costs $5.\n\nSources: [1], [2]") == expected
    assert listed("Returns take 30 days. Shipping costs $5.\n\nSources:\n[1] a.md\n[2] b.md") == expected


def test_an_introduction_cites_for_its_list():
    items = listed("Here are the terms [1]:\n- Returns take 30 days.\n- Shipping costs $5 [2].")
    assert [item[-3:] for item in items[-2:]] == ["[1]", "[2]"]


def test_only_strict_lists_a_claim_with_no_mark():
    actual = "Returns take 30 days [1]. Shipping costs $5."
    assert listed(actual) == ["Returns take 30 days. [1]"]
    assert listed(actual, strict=True) == ["Returns take 30 days. [1]", "Shipping costs $5."]


def test_no_mark_and_a_mark_past_the_end_are_settled_by_code():
    assert listed("Returns take 30 days.") == [("no citation", "Returns take 30 days.")]
    assert listed("Returns take 30 days [1, 4].")[0] == ("no such chunk", "[4]")
    assert listed("Returns take 30 days [1].", [])[0] == ("no such chunk", "[1]")
    assert listed("Returns take 30 days [1].", {"faq": CHUNKS[0]})[0] == ("no such chunk", "[1]")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*"[]().:`\n ,-1", "[1]", "(2)", "[9]", "It costs $5", "Sources", "doc"])))
def test_every_span_lies_in_the_answer(parts):
    actual = "".join(parts)
    for item in citations_to_check(question_from("has_valid_citations", actual, CHUNKS, True)):
        start, end = (item.actual_span if isinstance(item, Evidence) else item.span) or (0, 0)
        assert 0 <= start <= end <= len(actual)
