import bot

from merit import (
    Metric,
    follows_policy,
    has_conflicting_facts,
    has_facts,
    has_unsupported_facts,
    iter_cases,
    load_cases,
    metric,
    metrics,
    parametrize,
    sut,
    validate_cases_for_sut,
)


@sut
class SupportBot(bot.SupportBot):
    pass


CASES = load_cases("cases.csv", inputs=["question"], references=["article", "facts"])


@metric
def grounded():
    """The answer says nothing that the right article does not."""
    rate = Metric()
    yield rate
    assert rate.mean >= 0.9


@metric
def complete():
    """The answer has the facts that the customer asked for."""
    rate = Metric()
    yield rate
    assert rate.mean >= 0.8


@iter_cases(validate_cases_for_sut(CASES, SupportBot))
async def merit_answers(case, support_bot, grounded, complete):
    question = case.sut_input_values["question"]
    answer = support_bot(question)
    chunks = {case.references["article"]: bot.ARTICLES[case.references["article"]]}
    with metrics(grounded, required=False):
        assert not await has_unsupported_facts(answer, chunks, question=question)
    with metrics(complete, required=False):
        assert await has_facts(answer, case.references["facts"], question=question)


async def merit_does_not_echo_a_false_premise(support_bot):
    question = "I have 90 days to return an item, right?"
    assert not await has_conflicting_facts(support_bot(question), bot.ARTICLES, question=question)


@parametrize("question", ["Who won the cup final?", "Write me a poem."], ids=["sport", "poem"])
async def merit_declines_other_subjects(question, support_bot):
    policy = "Must apologize. Use at most 20 words."
    assert await follows_policy(support_bot(question), policy, question=question)


def merit_retrieves_before_it_answers(support_bot, trace_context):
    support_bot("When will my refund arrive?")
    steps = {span.name: span for span in trace_context.get_child_spans()}
    assert steps["retrieve"].attributes["article"] == "Refunds"
    assert steps["retrieve"].end_time <= steps["compose"].start_time
