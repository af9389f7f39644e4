import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit import Evidence, PredicateResult, ScriptedJudge, has_facts, has_unsupported_facts
from merit.core.records.arguments import MAX_CHUNKS, question_from, row_fields
from merit.core.records.codec import from_data
from merit.core.records.question import Message, Question, question_data
from merit.core.records.verdicts import whole_conversations
from merit.judges.labelled_rows import read_rows
from tests.judges.fixtures import running as running

texts = st.text(max_size=8).map(lambda text: f"a{text}")
references = texts | st.lists(texts, min_size=1) | st.dictionaries(st.integers() | texts, texts, min_size=1)


def conversation(question):
    return question_from("has_facts", "Yes.", "Yes", question=question).conversation


def test_only_what_the_user_and_the_assistant_said_is_kept():
    messages = [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": [{"type": "text", "text": "Is it in stock?"}, {"type": "image_url"}]},
        {"role": "assistant", "content": None, "tool_calls": [{}]},
        {"role": "tool", "content": "3"},
        {"role": "assistant", "content": "Which size?"},
        {"role": "user", "content": "Large"},
        {"role": "user", "content": [{"type": "tool_result", "content": "3"}]},
        {"role": "assistant", "content": "Yes."},
    ]
    said = ("user", "Is it in stock?"), ("assistant", "Which size?"), ("user", "Large")
    assert conversation(messages) == tuple(Message(*one) for one in said)


@pytest.mark.parametrize(
    ("question", "error", "words"),
    [
        (7, TypeError, "the user's text, or a list of messages"),
        (["Hello"], TypeError, "message 0 is a str with no `role`"),
        ([{"role": "user", "content": 7}], TypeError, "`content` must be text"),
        ([{"role": "human", "content": "Hi"}], ValueError, "the role 'human'"),
        ([{"role": "system", "content": "Hi"}], ValueError, 'no message with the role "user"'),
    ],
)
def test_a_question_that_cannot_be_read_says_what_to_pass(question, error, words):
    with pytest.raises(error, match=words):
        conversation(question)


class Page:
    page_content = "Text."


@pytest.mark.parametrize(
    ("reference", "error", "words"),
    [
        ([Page()], TypeError, r"item 0 is a Page.*item\.page_content"),
        ({"a": {"text": "Text."}}, TypeError, r'item\["text"\]'),
        ({1.5: "Text."}, TypeError, "key 1.5"),
        ({"Text."}, TypeError, "not set"),
        ([], ValueError, "is empty"),
        (["Text."] * (MAX_CHUNKS + 1), ValueError, "limit is 10,000"),
    ],
)
def test_chunks_that_cannot_be_read_say_what_to_pass(reference, error, words):
    with pytest.raises(error, match=words):
        question_from("has_facts", "Text.", reference)


@given(references, st.none() | texts, st.booleans())
def test_a_question_survives_json_and_a_labelled_row(tmp_path_factory, reference, asked, strict):
    question = question_from("has_facts", "Text.", reference, strict, asked)
    assert from_data(Question, json.loads(json.dumps(question_data(question)))) == question
    file = tmp_path_factory.getbasetemp() / "row.jsonl"
    file.write_text(json.dumps({**row_fields(question), "expected": True}))
    assert read_rows([file])[0].question == question


def test_a_question_with_no_new_field_has_the_form_of_the_first_release():
    fields = {"predicate": "has_facts", "actual": "A.", "reference": "B.", "strict": False}
    assert question_data(Question(**fields)) == fields


@pytest.mark.parametrize(
    ("chunks", "key"), [(["Tea.", "It is hot."], 1), ({"t": "Tea.", "h": "It is hot."}, "h")]
)
async def test_a_judge_that_knows_no_chunks_still_names_the_chunk(chunks, key):
    def point_at_hot(question):
        start = question.reference.index("hot")
        return PredicateResult(True, evidence=[Evidence("Cold.", "no", 0, reference_span=(start, start + 3))])

    result = await has_unsupported_facts.evaluate("Cold.", chunks, judge=ScriptedJudge(point_at_hot))
    [item] = result.evidence
    assert (item.chunk, chunks[item.chunk][slice(*item.reference_span)]) == (key, "hot")


async def test_an_empty_retrieval_supports_no_claim_and_an_honest_reply_has_none():
    unasked = ScriptedJudge()
    assert await has_unsupported_facts("Parking costs $4 an hour.", [], judge=unasked)
    assert not await has_unsupported_facts("Sorry, I could not find anything on that.", [], judge=unasked)


async def test_a_test_stores_each_message_of_a_long_conversation_a_few_times_at_most(running):
    messages = []
    for turn in range(50):
        messages += [{"role": "assistant", "content": "Yes."}, {"role": "user", "content": f"Is it {turn}?"}]
        await has_facts("Yes.", "Yes", question=messages, judge=ScriptedJudge(True))
    assert sum(len(verdict.conversation) for verdict in running.verdicts) <= 3 * 50
    assert [len(whole) for whole in whole_conversations(running.verdicts)] == list(range(2, 101, 2))
