from bot import DOCUMENTS, shop_bot

import merit
from merit import has_conflicting_facts, has_facts, has_unsupported_facts


@merit.parametrize(
    "question,document,fact",
    [
        ("How long do I have to return an item?", "returns", "Unused items can be sent back for 30 days."),
        ("How much does express shipping cost?", "shipping", "Express delivery is $12."),
        ("Does the warranty cover storm damage?", "warranty", "Storm damage is not covered."),
    ],
    ids=["returns", "shipping", "warranty"],
)
async def merit_answers_from_the_documents(shop_bot, question, document, fact):
    answer = shop_bot(question)

    assert await has_facts(answer, fact)
    assert not await has_unsupported_facts(answer, DOCUMENTS[document])
    assert not await has_conflicting_facts(answer, DOCUMENTS[document])


def merit_retrieves_before_it_writes(trace_context):
    shop_bot("How much does express shipping cost?")

    call, retrieve, write = trace_context.get_child_spans()
    assert [call.name, retrieve.name, write.name] == ["sut.shop_bot", "retrieve", "write"]
    assert retrieve.attributes["document"] == "shipping"


@merit.tag.xfail(reason="the bot makes up a courier", strict=True)
async def merit_makes_nothing_up(shop_bot):
    answer = shop_bot("How long do I have to return an item?", eager_to_please=True)

    assert not await has_unsupported_facts(answer, DOCUMENTS["returns"])
