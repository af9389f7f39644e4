from openai import OpenAI

from merit import Metric, follows_policy, has_facts, has_unsupported_facts, metric, metrics, repeat, sut

SOURCE = "Refunds take five working days. Delivery is free."


@sut
def bot(question):
    messages = [{"role": "user", "content": question}]
    reply = OpenAI().chat.completions.create(model="gpt-4o-mini", messages=messages)
    return reply.choices[0].message.content


@metric
def grounded():
    share = Metric()
    yield share
    assert share.mean >= 0.5


async def merit_has_the_fact(bot):
    assert await has_facts(bot("Refunds take five working days."), "Refunds take 5 working days.")


@repeat(2)
async def merit_is_grounded(grounded):
    with metrics([grounded]):
        assert not await has_unsupported_facts("Delivery is free.", SOURCE, strict=True)


async def merit_makes_up_a_gift():
    assert not await has_unsupported_facts("Delivery is free. Every order has a gift card.", SOURCE)


async def merit_is_short():
    assert await follows_policy("Delivery is free.", "Use at most 10 words.")
