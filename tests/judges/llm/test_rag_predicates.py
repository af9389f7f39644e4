from merit import answers_question, has_valid_citations, is_refusal
from tests.judges.vendor import finding_fault

CHUNKS = ["Delivery costs $7.", "Refunds are paid within ten days."]


async def test_the_model_is_asked_whether_the_question_is_answered(llm, vendor):
    assert await answers_question("Ten days.", "How long does a refund take?", judge=llm)
    assert vendor.seen[0].items == ["How long does a refund take?"]
    vendor.default = finding_fault()
    assert not await answers_question("Hello!", "How long does a refund take?", judge=llm)


async def test_a_refusal_points_at_the_quoted_words(llm, vendor):
    assert not await is_refusal("Ten days.", judge=llm)
    vendor.default = finding_fault(quote="I can't say")
    result = await is_refusal.evaluate("Hello! I can't say.", judge=llm)
    assert (result.passed, result.evidence[0].actual_span) == (True, (7, 18))


async def test_each_claim_goes_to_the_model_with_its_marks(llm, vendor):
    vendor.default = finding_fault(lambda item: "refund" in item, quote="within ten days")
    result = await has_valid_citations.evaluate(
        "Delivery is $7 (1). A refund takes ten days (1).", CHUNKS, judge=llm
    )
    assert vendor.seen[0].items == ["Delivery is $7. [1]", "A refund takes ten days. [1]"]
    assert [item.chunk for item in result.evidence if item.at_fault] == [1]
