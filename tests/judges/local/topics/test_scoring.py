import pytest

from merit import has_topics
from merit.core.errors import BeyondJudgeError
from merit.judges.local.topics.passages import Passages

PARIS = "Paris offers hotels, metro transport, and museums."


@pytest.mark.model
async def test_topics_are_covered_by_any_wording():
    assert await has_topics(PARIS, "accommodation, transportation, attractions")


@pytest.mark.model
async def test_a_missing_topic_fails_and_is_named():
    topics = "accommodation, weather"
    result = await has_topics.evaluate(PARIS, topics)
    assert not result.passed and result.score < 0.5
    assert [(item.text, item.verdict) for item in result.evidence] == [
        ("accommodation", "covered"),
        ("weather", "missing"),
    ]
    assert topics[slice(*result.evidence[1].reference_span)] == "weather"
    assert "weather" in result.message and "accommodation" not in result.message


@pytest.mark.model
async def test_strict_wants_the_topic_named():
    assert await has_topics(PARIS, "hotel, museum", strict=True)
    assert not await has_topics(PARIS, "accommodation", strict=True)


@pytest.mark.model
@pytest.mark.parametrize("strict", [False, True])
async def test_a_word_in_another_sense_does_not_cover_a_topic(strict):
    assert not await has_topics("We walked along the river bank until dusk.", "banking", strict=strict)


@pytest.mark.model
async def test_a_topic_in_the_last_line_of_a_long_text_is_found_and_pointed_at():
    last = "Dogs and cats may stay for a small fee."
    text = " ".join(f"Room {number} has a desk and a lamp." for number in range(150)) + f" {last}"
    [item] = (await has_topics.evaluate(text, "pets")).evidence
    assert item.verdict == "covered"
    assert text[slice(*item.actual_span)] == last


@pytest.mark.parametrize("topics", ["", " , ,", "- \n- "])
async def test_no_topics_is_a_value_error(topics):
    with pytest.raises(ValueError, match="topics"):
        await has_topics(PARIS, topics)


@pytest.mark.parametrize(
    ("text", "topics", "limit"),
    [("a " * 500_001, "food", "1,000,000"), (PARIS, "food, " * 201, "200"), (PARIS, "food " * 100, "400")],
    ids=["text", "topics", "topic"],
)
async def test_input_past_a_limit_is_refused_with_the_limit(text, topics, limit):
    with pytest.raises(BeyondJudgeError, match=limit):
        await has_topics(text, topics)


@pytest.mark.model
async def test_another_language_goes_to_the_multilingual_model():
    text = "Die Stadt bietet viele schöne Hotels und eine schnelle Bahn für ihre Gäste."
    result = await has_topics.evaluate(text, ["hotels", "passwords"])
    assert [item.verdict for item in result.evidence] == ["covered", "missing"]
    assert "mDeBERTa" in result.judge


@pytest.mark.model
async def test_an_item_of_a_list_is_one_topic_whatever_its_commas():
    [item] = (await has_topics.evaluate(PARIS, ["places to stay, such as hotels"])).evidence
    assert (item.verdict, item.chunk) == ("covered", 0)


@pytest.mark.model
async def test_only_a_bare_answer_takes_its_topic_from_the_question():
    question = "How long does shipping take?"
    assert await has_topics("3 days.", "shipping", question=question)
    assert not await has_topics("Our logo is green, and it was drawn in May.", "shipping", question=question)


def test_inline_base64_is_not_read():
    text = f"Our hotel: ![front](data:image/png;base64,{'iVBORw0KGgo/AAAA+NSUhEUg' * 12_500}) It has a pool."
    assert sum(len(passage.text) for passage in Passages(text, None).all) < 100
