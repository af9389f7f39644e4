import json
import textwrap

import pytest
from hypothesis import assume, given, settings

from merit.core.errors import BeyondJudgeError, JudgeError
from merit.core.records.question import Question
from merit.judges.local.layout.outline import outline_of
from tests.judges.local.verdicts import local_verdict
from tests.text.documents import documents

TEMPLATE = """
    # Title
    ## Section 1
    Content here.
    ## Section 2
    Content here.
    """
LETTER = "Dear Ms Roe,\n\nYour claim is settled.\n\nYours sincerely,\nTom Reid"


def judge(actual, reference, strict=False):
    return local_verdict(Question("matches_writing_layout", actual, reference, strict))


@pytest.mark.parametrize(
    ("actual", "reference"),
    [
        ("# Bees\n\n## Food\n\nThey eat nectar.\n\n## Homes\n\nThey build hives.", TEMPLATE),
        ("* a\n* b", "• x\n• y"),
        ("1.\u00a0Open it\n2.\u202fShut it", "1. One\n2. Two"),
        ("1\ufe0f\u20e3 Open it\n2\ufe0f\u20e3 Shut it", "1. One\n2. Two"),
        ('{\n  "id": 2,\n  "tags": ["b"]\n}', '{"id": 1, "tags": ["a"]}'),
        ("<job>\n  <id>1</id>\n  <note/>\n</job>", "<job><id>x</id><note>y</note></job>"),
        ("<h2>Tea</h2><p>Hot <b>and</b> sweet.</p>", "<h2>A</h2>\n<p>B</p>"),
        ("City: Rome\nNights: 3", "Name:\nAge:"),
        ("Hi Al,\n\nLunch is at one.\n\n- Jo", LETTER),
        ("Al: The build is red.\nBo: Why?\nAl: No idea.", "User: Hi!\nBot: Can I help you?\nUser: No."),
        ("The bridge was built in 1884 and carried trains until\nthe line was closed.", "One line."),
    ],
)
def test_other_words_in_the_same_skeleton_match_even_strictly(actual, reference):
    assert judge(actual, reference, strict=True)


@pytest.mark.parametrize(
    ("actual", "reference"),
    [
        ("- a\n- b\n- c\n- d", "- x\n- y"),
        ("Here is what to pack:\n\n- a\n- b", "- x\n- y"),
        ("# A\n## B\nOne.\n## C\nTwo.\n## D\nThree.", TEMPLATE),
        ("|a|b|\n|-|-|\n|1|2|\n|3|4|", "|x|y|\n|-|-|\n|5|6|"),
        ('{"b": [1, 2], "a": 1}', '{"a": 1, "b": [1]}'),
        ('{"title": "Emma", "year": 1815}', '{"city": "Oslo", "temp": 4}'),
        ('```json\n{"a": 1}\n```', '{"a": 1}'),
        ("Age: 3\nName: Al", "Name: Bo\nAge: 4"),
    ],
)
def test_lengths_order_and_markup_count_only_when_strict(actual, reference):
    assert judge(actual, reference)
    assert not judge(actual, reference, strict=True)


@pytest.mark.parametrize(
    ("actual", "reference", "why"),
    [
        ("Bees eat nectar and build hives.", TEMPLATE, "missing heading (level 1)"),
        ("1. a\n2. b", "- a\n- b", "expected bullet list (2 items), found numbered list (2 items)"),
        ("- a\n  - b", "- a\n- b", "found bullet list (nested, 2 items)"),
        ("|a|b|\n|-|-|\n|1|2|", "|a|b|c|\n|-|-|-|\n|1|2|3|", "expected table (3 columns, 1 row)"),
        ('{"user": {"id": 1}}', '{"user": {"id": 1, "name": "Al"}}', "missing key name in user"),
        ('{"ids": [1, {"n": 2}]}', '{"ids": [1]}', "expected number at ids[], found object at ids[]"),
        ("a:\n  b: 1", '{"a": {"b": 1}}', "expected JSON, found YAML"),
        ('{"a": 1, "b": ', '{"a": 1, "b": 2}', "expected JSON, found text"),
        ('Here you go:\n\n{"a": 1}', '{"a": 1}', "expected JSON, found text (1 paragraph), JSON"),
        ("<div><p>cut sho", "<div><p>whole</p></div>", "expected HTML with text (1 paragraph), found text"),
        ('<p>A</p><p><img src="a.png"></p>', "<div><p>A</p></div>", "extra <img>"),
        ("<h1>A</h1><p>b</p><ul><li>cut sh", "<h1>A</h1><p>b</p><ul><li>c</ul>", "found text (broken HTML"),
        ("Dear Ms Roe,\n\nYour claim is settled.", LETTER, "missing sign-off"),
        ("# A\nx.\n# B\ny.", "# A\nx.\n# B\ny.\n# Risks\nz.", 'missing section "risks"'),
        ("One.\n\nTwo.\n\nThree.", "One. Two. Three.", "found text (3 paragraphs)"),
        ("", "- a", "found nothing"),
    ],
)
def test_another_skeleton_fails_and_the_message_says_why(actual, reference, why):
    result = judge(actual, reference)
    assert not result
    assert why in result.message


def test_a_line_before_and_after_a_list_counts_only_when_strict():
    answer = "Sure, it takes two steps.\n\n1. Open it.\n2. Shut it.\n\nI hope that helps!"
    assert [judge(answer, "1. One\n2. Two", strict).passed for strict in (False, True)] == [True, False]


def test_the_evidence_is_a_diff_with_offsets_into_both_texts():
    actual, reference = "# Tea\n\n1. Boil\n2. Pour\n\nEnjoy it.", "# Title\n\n- one\n- two\n\nThe end."
    result = judge(actual, reference)
    (finding,) = result.evidence
    assert (finding.text, finding.at_fault) == ("- bullet list (2 items)  + numbered list (2 items)", True)
    assert actual[slice(*finding.actual_span)] == "Boil\n2. Pour"
    assert reference[slice(*finding.reference_span)] == "one\n- two"
    assert result.reasoning.endswith("\n- bullet list (2 items)\n+ numbered list (2 items)")


def test_a_fault_in_the_last_of_many_elements_is_found():
    rows = [{"id": number, "ok": True} for number in range(5000)] + [{"id": 0}]
    assert "missing key ok" in judge(json.dumps(rows), '[{"id": 1, "ok": true}]').message


def test_the_diff_of_two_long_outlines_stays_small():
    actual = "".join(
        f"# A\n\n{'- a' if n % 3 else '> b'}\n\n{'Text.' * (n % 7 == 0)}\n\n" for n in range(900)
    )
    result = judge(actual, "# B\n\n1. a\n\n" * 50)
    assert not result
    assert len(result.reasoning) < 1000


def test_an_empty_reference_is_an_error():
    with pytest.raises(JudgeError, match="`reference` is empty"):
        judge("Some text.", " \n")


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a" * 1_000_001, "limit of 1,000,000"),
        ("<x>" * 500 + "</x>" * 500, "100 levels"),
        ("[" * 9000, "100 levels"),
    ],
    ids=["size", "xml", "json"],
)
def test_huge_or_deep_input_is_refused(text, limit):
    with pytest.raises(BeyondJudgeError, match=limit):
        judge(text, "- a")


def test_indenting_a_text_does_not_change_its_outline():
    text = "# Plan\n\nName: Al\nAge: 3\n\n- a\n  - b\n\n```sh\nls\n```\n\n|a|b|\n|-|-|\n|1|2|"
    assert judge(textwrap.indent(text, " " * 8), text, strict=True)


@settings(max_examples=400)
@given(documents, documents)
def test_any_text_matches_itself_and_strict_is_never_the_more_lenient(actual, reference):
    assume(outline_of(reference).parts)
    assert judge(reference, reference, strict=True)
    lenient, strict = judge(actual, reference), judge(actual, reference, strict=True)
    assert strict.score <= lenient.score
    for result in (lenient, strict):
        assert result.passed == (result.score >= 0.5) != any(item.at_fault for item in result.evidence)
        for item in result.evidence:
            for span, text in ((item.actual_span, actual), (item.reference_span, reference)):
                assert span is None or 0 <= span[0] <= span[1] <= len(text)


def test_a_failed_assert_shows_the_diff(project):
    outcome = project.test(
        """
        from merit import matches_writing_layout

        async def merit_steps():
            assert await matches_writing_layout("1. Boil\\n2. Pour", "- one\\n- two\\n- three")
        """
    )
    assert (outcome.code, outcome.totals) == (1, "1 failed")
    assert "- bullet list (3 items) + numbered list (2 items)" in outcome.out
