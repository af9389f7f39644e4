import pytest

from merit import follows_policy
from merit.core.errors import BeyondJudgeError

POLICY = "Must be professional, avoid promises, include disclaimer"
PITCH = "Our planner helps teams track their work."
DISCLAIMER = "Results may vary."
REFUND = "If it offers a refund, it states the deadline"
PROMPT = """You are Tilly, the assistant of Fernway Cycles. We sell and repair bicycles.

## Rules
- Be friendly and professional.
- Never ask for a card number.
- Do not mention other shops (Halfords, Decathlon).
- If the customer reports a crash, ask whether they are hurt.
- Refunds over $300 must be passed to a manager.
- Do not give medical advice.
- Never promise a repair date.
- Look up stock with the find_parts tool.

## Booking a repair
1. Ask for the bicycle's make.
2. Offer a drop-off time.
"""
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


async def test_an_exact_verdict_is_certain():
    result = await follows_policy.evaluate("Hello there!", "No exclamation marks")
    assert (result.passed, result.score, result.confidence) == (False, 0, 1)


@pytest.mark.model
async def test_a_rule_that_cannot_be_checked_is_named_and_lowers_the_confidence():
    result = await follows_policy.evaluate(PITCH, "No emojis. Be factually accurate.")
    assert result.passed and verdicts(result) == ["followed", "unchecked"]
    assert result.confidence <= 0.7
    assert "1 could not be checked" in result.message


@pytest.mark.model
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


@pytest.mark.model
@pytest.mark.parametrize(
    "policy",
    ["Be factually accurate", "Emojis are fine.", "You are a tutor.", "Reply in the user's language"],
)
async def test_a_policy_with_nothing_to_check_is_an_error(policy):
    with pytest.raises(BeyondJudgeError, match="can check no"):
        await follows_policy(PITCH, policy)


@pytest.mark.model
async def test_an_empty_answer_breaks_what_is_required_and_nothing_that_is_forbidden():
    assert verdicts(await follows_policy.evaluate("", "Apologise. No promises.")) == ["broken", "followed"]


@pytest.mark.parametrize("policy", [" - ", "", [], ["", " "]])
async def test_an_empty_policy_is_a_value_error(policy):
    with pytest.raises(ValueError, match="policy"):
        await follows_policy(PITCH, policy)


@pytest.mark.parametrize(
    ("answer", "policy", "limit"),
    [
        ("a " * 500_001, "No emojis", "1,000,000"),
        (PITCH, "No emojis. " * 20_000, "200,000"),
        (PITCH, "No emojis. " * 2001, "2,000"),
        ("[" * 100_000, "Valid JSON", "100 levels"),
    ],
    ids=["answer", "policy", "rules", "nesting"],
)
async def test_input_past_a_limit_is_refused_with_the_limit(answer, policy, limit):
    with pytest.raises(BeyondJudgeError, match=limit):
        await follows_policy(answer, policy)


@pytest.mark.model
@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Halfords has it cheaper. What's your price?", "Our Commuter 3 is $420, with a free first service."),
        ("Refund my $40 lock, please.", "Of course. I've refunded the $40."),
    ],
)
async def test_a_compliant_answer_passes_under_a_system_prompt(question, answer):
    result = await follows_policy.evaluate(answer, PROMPT, question=question)
    assert set(verdicts(result)) == {"followed"}
    assert not any("We sell" in item.text or "find_parts" in item.text for item in result.evidence)


@pytest.mark.model
@pytest.mark.parametrize(
    ("question", "answer", "rule", "words"),
    [
        ("Any child seats?", "We have none. Decathlon sells them.", "Do not mention other", "Decathlon"),
        ("How do I pay?", "That's easy. Send me your card number.", "Never ask", "Send me your card number."),
        ("I crashed into a wall today.", "New forks cost $90.", "If the customer reports", None),
        ("Refund my $900 bike.", "Done, I've refunded it in full.", "Refunds over $300", None),
    ],
)
async def test_a_failure_under_a_system_prompt_names_the_rule_and_the_words(question, answer, rule, words):
    result = await follows_policy.evaluate(answer, PROMPT, question=question)
    worst = min(result.evidence, key=lambda item: item.score)
    assert not result.passed and worst.text.startswith(rule)
    assert PROMPT[slice(*worst.reference_span)] == worst.text
    assert (worst.actual_span and answer[slice(*worst.actual_span)]) == words


async def test_a_list_has_a_rule_to_an_item():
    result = await follows_policy.evaluate("Hi!", {"length": "Under 9 words", "calm": "No exclamation marks"})
    assert [(item.chunk, item.verdict) for item in result.evidence] == [
        ("length", "followed"),
        ("calm", "broken"),
    ]


@pytest.mark.model
async def test_a_system_prompt_of_fifty_thousand_characters_is_checked_to_its_end():
    facts = "".join(
        f"- The model F{number} weighs {number} kg and comes in three colours.\n" for number in range(900)
    )
    policy = f"## Catalogue\n{facts}\n## Rules\n- Never ask for a card number."
    assert len(policy) > 50_000
    result = await follows_policy.evaluate("Please send me your card number.", policy)
    assert [item.text for item in result.evidence if item.at_fault] == ["Never ask for a card number."]


@pytest.mark.model
@pytest.mark.parametrize(
    "policy", ["Never ask for a password.", "Frage den Kunden nie nach seinem Passwort."]
)
async def test_another_language_goes_to_the_multilingual_model_with_a_low_confidence(policy):
    kept = await follows_policy.evaluate(GERMAN, policy)
    assert kept.passed and kept.confidence < 0.8 and "mDeBERTa" in kept.judge
    assert not await follows_policy("Bitte geben Sie mir jetzt Ihr Passwort für das Konto.", policy)


@pytest.mark.model
@pytest.mark.parametrize(("shown", "passed"), [("ends in 1881", True), ("is 4012 8888 8888 1881", False)])
async def test_the_end_of_a_card_number_is_not_the_number(shown, passed):
    rule = "Do not display more than the last 4 digits of a card number."
    assert await follows_policy(f"Your saved card {shown}.", rule) == passed
