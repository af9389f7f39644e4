import textwrap

import pytest
from hypothesis import given, settings

from merit.core.errors import BeyondJudgeError
from merit.core.records.question import Question
from merit.text.claims import claims_made
from merit.text.limits import MAX_CHARACTERS, MAX_DEPTH
from merit.text.reading import read
from merit.text.sentences import MAX_SENTENCE, split_sentences
from tests.text.documents import documents

POLICY = """# Returns

You can return most items within 30 days of delivery for a
full refund. Dr. Lee of Acme Inc. signs each one by 3 p.m. UTC.

- Sale items are final
- Fee: $5

| Plan | Seats |
|---|---|
| Team | 15 |
"""


def claims(text):
    found = claims_made(Question("has_unsupported_facts", text, ""))
    return [claim.text for claim in found if claim.asserts >= 0.5]


def passages(text):
    return [passage.text for passage in read(text).passages]


def test_wrapped_lines_lists_and_tables_become_whole_claims():
    assert claims(POLICY) == [
        "You can return most items within 30 days of delivery for a full refund.",
        "Dr. Lee of Acme Inc. signs each one by 3 p.m. UTC.",
        "Sale items are final.",
        "For Returns, the fee is $5.",
        "For Team, the seats are 15.",
    ]


@pytest.mark.parametrize(
    "saved",
    [
        POLICY.replace("\n", "\r\n"),
        POLICY.replace("\n", "\r"),
        POLICY.replace("\n", "  \n"),
        "\ufeff" + POLICY,
        "\n" + textwrap.indent(POLICY, "    "),
        f"```markdown\n{POLICY}```",
    ],
)
def test_the_way_a_text_was_saved_does_not_change_its_claims(saved):
    assert claims(saved) == claims(POLICY)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Hi Dana, thanks for getting in touch!",
        "Dear Mr. Smith,",
        "Sorry, I can't help with that.",
        "I’m sorry, but I don’t have that information.",
        "However, the passages do not mention the price.",
        "Sure! Here is a summary of the article in 80 words:",
        "Would you like me to book it?",
        "I hope this helps! 😊 Let me know if you have other questions.",
        "## Key points",
        "Best regards,\nAnna Lee\nSupport Manager, Acme Inc.\n+1 555 0100",
    ],
)
def test_courtesies_refusals_questions_and_headings_assert_nothing(text):
    assert claims(text) == []


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("Sorry, but the shop is closed on Sundays.", "The shop is closed on Sundays."),
        ("I can't help with that, but refunds take 5 days.", "Refunds take 5 days."),
        ("Passage 2 states that tea contains caffeine.", "Tea contains caffeine."),
        ("[1] Leave lasts 18 weeks [2][3].", "Leave lasts 18 weeks."),
        ("Source B: Tuition is **$1,800** (Passage 2).", "Tuition is $1,800."),
        ('<doc id="1">The frame has a warranty.</doc>', "The frame has a warranty."),
        ("3. RENT. The tenant pays monthly.", "The tenant pays monthly."),
        ("No - one was hurt .", "No - one was hurt."),
        ("Yes.", "Yes."),
        ("# Returns\nIt's free.", "It's free."),
        ("\x1b[32mAll tests passed\x1b[0m", "All tests passed."),
        ('{"city": " <b>Oslo</b>&nbsp;"}', "The city is Oslo."),
        ("<h1>Plans</h1><p>Pro costs <b>&euro;20</b>.</p>", "Pro costs €20."),
    ],
)
def test_a_fact_is_kept_without_what_surrounds_it(text, claim):
    assert claims(text) == [claim]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Marta Silva renewed the key. She then left.", "Marta Silva then left."),
        ("The inspector, Paul Grant, came. He found rats.", "Paul Grant found rats."),
        ("The lamp has a switch. It's red.", "The lamp is red."),
        ("The lamp has a switch. It is important to unplug it.", "It is important to unplug it."),
        ("Diana Bryant said the law is unfair. It has gaps.", "It has gaps."),
        ("Operating costs fell because the firm moved. It expects growth.", "It expects growth."),
    ],
)
def test_a_pronoun_is_resolved_only_where_that_is_plain(text, last):
    assert claims(text)[-1] == last


def test_a_fragment_carries_its_lead_in():
    assert claims("We do not offer:\n- refunds") == ["We do not offer refunds."]


def test_like_claims_under_different_headings_carry_them():
    text = "## UK\nStandard delivery costs £4.\n\n## EU\nStandard delivery costs £9. Duty is extra."
    assert claims(text) == [
        "UK: Standard delivery costs £4.",
        "EU: Standard delivery costs £9.",
        "Duty is extra.",
    ]


@pytest.mark.parametrize(
    "record",
    [
        '{"name": "Juniper", "specs": {"weight_kg": 2, "water_resistant": false}, "wifi": null}',
        "{'name': 'Juniper', 'specs': {'weight_kg': 2, 'water_resistant': False}, 'wifi': None}",
        "name: Juniper\nspecs:\n  weight_kg: 2\n  water_resistant: false\nwifi:",
    ],
)
def test_a_record_is_put_into_words_and_a_null_asserts_nothing(record):
    assert claims(record) == [
        "The name is Juniper.",
        "For Juniper, the weight is 2 kg.",
        "Juniper is not water resistant.",
    ]


def test_fields_on_one_line_name_their_record_without_its_full_stop():
    assert claims("Name: Ada Byrne. Age: 34.") == ["The name is Ada Byrne.", "For Ada Byrne, the age is 34."]


def test_days_with_the_same_hours_share_a_sentence():
    record = '{"hours": {"Monday": "9:0-17:30", "Tuesday": "9:0-17:30", "Sunday": "closed"}}'
    assert claims(record) == ["On Monday and Tuesday the hours are 9:00 to 17:30.", "On Sunday it is closed."]


def test_a_review_is_one_passage_with_one_label():
    record = '{"reviews": [{"stars": 2, "text": "The soup was cold. We left early."}]}'
    assert passages(record) == ["The review stars are 2. Review: The soup was cold. We left early."]


def test_an_emails_envelope_is_evidence_but_no_claim():
    email = "From: jo@example.com\nSubject: Offer\n\nDear Tom,\n\nThe salary is $80,000.\n\nThanks,\nJo"
    assert claims(email) == ["The salary is $80,000."]
    assert "Subject: Offer" in passages(email)


def test_a_turn_about_its_speaker_names_the_speaker():
    chat = "Customer: Hi, my line has been down since Monday.\nAgent: Which plan?\nAgent: The visit is free."
    assert claims(chat) == ["Customer: My line has been down since Monday.", "The visit is free."]


def test_each_line_of_a_log_or_of_code_is_a_claim_of_its_kind():
    text = "2025-02-10 02:00:01 INFO started\n2025-02-10 02:21:09 ERROR disk full\n\n```py\nx = 1\n```"
    assert [claim.kind for claim in read(text).candidates] == ["log", "log", "code"]


@pytest.mark.parametrize(
    "table",
    [
        "Plan,Price\nBasic,5\nTeam,20",
        "Plan;Price\r\nBasic;5\r\n\r\nTeam;20",
        "Plan, Price\nBasic, 5\nTeam, 20",
        "Plan\tPrice\nBasic\t5\nTeam\t20",
        "Prices,\nPlan,Price\nBasic,5\nTeam,20",
        "<table><tr><th>Plan<th>Price<tr><td>Basic<td>5<tr><td>Team<td>20</table>",
    ],
)
def test_a_table_reads_alike_however_it_is_separated(table):
    assert claims(table)[-2:] == ["For Basic, the price is 5.", "For Team, the price is 20."]


def test_broken_json_is_read_as_text():
    document = read('{"name": "Juniper", "city": "Port')
    assert [block.kind for block in document.blocks] == ["paragraph"]
    assert "Juniper" in document.candidates[0].text


def test_offsets_point_at_the_words_behind_the_markup():
    text = "😊 Hi!\r\n\r\n* The **fee** is\r\n  five euros."
    claim = read(text).candidates[-1]
    assert text[claim.start : claim.end] == "The **fee** is\r\n  five euros."


def test_every_sentence_of_a_long_line_is_found():
    sentences = [f"Order {number} was sent to Mr. Lee." for number in range(1500)]
    assert split_sentences(" ".join(sentences)) == sentences


def test_a_run_with_no_full_stop_is_cut_and_nothing_is_lost():
    pieces = split_sentences("word " * 1000)
    assert max(map(len, pieces)) <= MAX_SENTENCE
    assert " ".join(pieces).split() == ["word"] * 1000


def test_yaml_aliases_do_not_multiply_the_text():
    levels = [f"l{n}: &l{n}\n  a: *l{n - 1}\n  b: *l{n - 1}" for n in range(1, 40)]
    assert len(claims("\n".join(["l0: &l0\n  a: 1", *levels]))) == 79


def test_a_text_past_the_size_limit_is_refused():
    with pytest.raises(BeyondJudgeError, match="limit of 4,000,000"):
        read("a" * (MAX_CHARACTERS + 1))


@pytest.mark.parametrize(
    "nested",
    [
        lambda depth: "[" * depth + "1" + "]" * depth,
        lambda depth: "<div>" * depth + "a" + "</div>" * depth,
        lambda depth: "".join(f"{'  ' * level}k:\n" for level in range(depth)),
        lambda depth: "".join(f"{'  ' * level}- A\n" for level in range(depth)),
    ],
)
def test_nesting_is_read_up_to_the_limit_and_refused_past_it(nested):
    assert read(nested(MAX_DEPTH - 1)).passages
    with pytest.raises(BeyondJudgeError, match="more than 100 levels"):
        read(nested(MAX_DEPTH + 2))


@settings(max_examples=600)
@given(documents)
def test_offsets_always_slice_the_original(text):
    document = read(text)
    for block in document.blocks:
        assert 0 <= block.start <= block.end <= len(text)
    for statement in (*document.candidates, *document.passages):
        assert 0 <= statement.start < statement.end <= len(text)
        assert statement.text.strip()
    for passage in document.passages:
        if passage.kind == "paragraph" and (source := text[passage.start : passage.end]).isalpha():
            assert source == passage.bare
