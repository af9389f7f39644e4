import bot

from merit import Metric, has_facts, has_unsupported_facts, iter_cases, load_cases, metric, variants

CASES = load_cases("cases.csv", inputs=["question", "notice"], references=["fact"])


@metric
def grounded():
    """The answer says nothing that the notice does not."""
    yield Metric()


@metric
def complete():
    """The answer has the fact that the visitor asked for."""
    yield Metric()


@variants("prompt", bot.PROMPTS)
@iter_cases(CASES)
async def merit_answers(case, prompt, grounded, complete):
    question, notice = case.sut_input_values["question"], case.sut_input_values["notice"]
    answer = bot.answer(prompt, question, notice)
    grounded.add_record(not await has_unsupported_facts(answer, notice, question=question))
    complete.add_record(await has_facts(answer, case.references["fact"], question=question))
