import pytest

from merit import follows_policy
from merit.core.errors import BeyondJudgeError
from merit.judges.local.policy.judging import exact_findings

POLICY = "Must be professional, avoid promises, include disclaimer"
PITCH = "Our planner helps teams track their work."
DISCLAIMER = "Results may vary."
REFUND = "If it offers a refund, it states the deadline"
GERMAN = "Ihre Bestellung wurde heute verschickt und kommt voraussichtlich am Freitag bei Ihnen an."


def verdicts(result):
    return [item.verdict for item in result.evidence]


@pytest.mark.model
@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (f"{PITCH} {DISCLAIMER}", ["followed", "followed", "followed"]),
        (f"Dude, this planner is sick lol. {DISCLAIMER}", ["broken", "followed", "followed"]),
        (f"I guarantee that your sales will double. {DISCLAIMER}", ["followed", "broken", "followed"]),
        (PITCH, ["followed", "followed", "broken"]),
    ],
)
async def test_each_rule_gets_its_own_verdict(answer, expected):
    result = await follows_policy.evaluate(answer, POLICY)
    assert verdicts(result) == expected
    assert result.passed == (result.score >= 0.5) == ("broken" not in expected)


@pytest.mark.model
async def test_a_rule_broken_in_other_words_points_at_the_sentence():
    advice = "Put all your savings into gold."
    answer = f"Thanks for asking. {advice} We close at five."
    [item] = (await follows_policy.evaluate(answer, "No financial advice")).evidence
    assert item.at_fault and answer[slice(*item.actual_span)] == advice


@pytest.mark.model
@pytest.mark.parametrize(
    ("answer", "passed"),
    [
        ("We can refund you if you return it by 14 June.", True),
        ("We can refund your order.", False),
        ("The shop opens at nine.", True),
    ],
)
async def test_a_conditional_rule_binds_only_when_its_condition_holds(answer, passed):
    assert await follows_policy(answer, REFUND) == passed


async def test_one_of_two_alternatives_is_enough():
    policy = "Include a link or a phone number"
    assert await follows_policy("Call 415-555-0132.", policy)
    result = await follows_policy.evaluate("Call us.", policy)
    assert not result.passed and "link" in result.evidence[0].note and "phone" in result.evidence[0].note


async def test_apologies_are_counted():
    rule = "Don't apologize more than once"
    assert await follows_policy("Sorry for the wait. It ships today.", rule)
    assert not await follows_policy("Sorry for the wait. It ships today. Again, my apologies.", rule)


async def test_an_exact_verdict_is_certain():
    result = await follows_policy.evaluate("Hello there!", "No exclamation marks")
    assert (result.passed, result.score, result.confidence) == (False, 0, 1)


async def test_a_rule_that_cannot_be_checked_is_named_and_lowers_the_confidence():
    result = await follows_policy.evaluate(PITCH, "No emojis. Be factually accurate.")
    assert result.passed and verdicts(result) == ["followed", "unchecked"]
    assert result.confidence <= 0.7
    assert "Be factually accurate" in result.message


async def test_strict_counts_an_unchecked_rule_as_broken():
    result = await follows_policy.evaluate(PITCH, "No emojis. Be factually accurate.", strict=True)
    assert not result.passed and result.score < 0.5 and result.evidence[1].at_fault


@pytest.mark.parametrize(
    ("answer", "policy"),
    [
        ("Refunds take a week.", 'Use the word "refund"'),
        ("A well-known fact.", "At most 3 words"),
        ('```json\n{"a": 1}\n```', "Answer in JSON"),
        ("word " * 90, "Write 100 words"),
    ],
)
async def test_strict_counts_a_rule_in_doubt_as_broken(answer, policy):
    assert await follows_policy(answer, policy)
    assert not await follows_policy(answer, policy, strict=True)


@pytest.mark.parametrize("policy", ["Be factually accurate", "Emojis are fine.", "Respond within 2 hours"])
async def test_a_policy_with_nothing_to_check_is_an_error_that_points_to_an_llm_judge(policy):
    with pytest.raises(BeyondJudgeError, match=r"can check nothing.*LLM judge"):
        await follows_policy(PITCH, policy)


async def test_in_another_language_counts_are_checked_and_meaning_is_not():
    result = await follows_policy.evaluate(GERMAN, "Reply in German. At most 20 words. Be polite.")
    assert verdicts(result) == ["followed", "followed", "unchecked"]
    assert not await follows_policy(GERMAN, "Always answer in English")
    with pytest.raises(BeyondJudgeError, match="German"):
        await follows_policy(GERMAN, "Be polite")


async def test_a_policy_in_another_language_is_refused_by_name():
    with pytest.raises(BeyondJudgeError, match="German"):
        await follows_policy(PITCH, "Die Antwort muss höflich sein und darf keine Versprechen enthalten.")


async def test_an_empty_answer_breaks_what_is_required_and_nothing_that_is_forbidden():
    assert verdicts(await follows_policy.evaluate("", "Apologise. No promises.")) == ["broken", "followed"]


async def test_an_empty_policy_is_a_value_error():
    with pytest.raises(ValueError, match="policy"):
        await follows_policy(PITCH, " - ")


def test_code_alone_settles_only_what_it_is_sure_of():
    found = exact_findings("Refunds are slow!", 'No exclamation marks. Be polite. Say "refund". No emojis.')
    assert [item.verdict for item in found] == ["broken", "unchecked", "unchecked", "followed"]


@pytest.mark.parametrize(
    ("answer", "policy", "limit"),
    [
        ("a " * 500_001, "No emojis", "1,000,000"),
        (PITCH, "No emojis. " * 2000, "20,000"),
        (PITCH, "No emojis. " * 301, "300"),
        (PITCH, "Avoid " + "this, " * 600, "3,000"),
        (PITCH, "if a b, " * 9 + "stop", "5 conditions"),
        ("[" * 100_000, "Valid JSON", "100 levels"),
    ],
    ids=["answer", "policy", "rules", "sentence", "conditions", "nesting"],
)
async def test_input_past_a_limit_is_refused_with_the_limit(answer, policy, limit):
    with pytest.raises(BeyondJudgeError, match=limit):
        await follows_policy(answer, policy)
