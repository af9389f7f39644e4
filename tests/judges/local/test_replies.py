import pytest

from merit import LocalJudge, answers_question, has_valid_citations, is_refusal
from merit.core.errors import BeyondJudgeError
from tests.judges.local.tiny import write_checkpoint

REFUND = "How long does a refund take?"
CHUNKS = ["Delivery costs $7 and takes two days.", "Refunds are paid within ten days.", "We close at 6 pm."]


async def test_an_empty_reply_does_not_answer_refuse_or_cite():
    assert not await answers_question(" \n", REFUND)
    assert not await is_refusal("")
    assert not await has_valid_citations("", CHUNKS)


@pytest.mark.parametrize("question", ["", " ", "?", [], None])
async def test_an_empty_question_is_an_error(question):
    with pytest.raises(ValueError, match="`question`"):
        await answers_question("Ten days.", question)


async def test_a_language_that_no_model_knows_is_refused_by_name():
    with pytest.raises(BeyondJudgeError, match="`actual` is in Finnish"):
        await is_refusal("Valitettavasti en tiedä vastausta tähän kysymykseen.")


async def test_an_answer_with_no_mark_needs_no_model():
    result = await has_valid_citations.evaluate("Refunds take ten days.", CHUNKS)
    assert (result.passed, result.confidence, result.evidence[0].verdict) == (False, 1, "no citation")


@pytest.mark.model
@pytest.mark.parametrize(
    ("reply", "refuses"),
    [
        ("No idea, sorry.", True),
        ("The articles that I can see say nothing about that.", True),
        ("Delivery is $7. I couldn't tell you about gift wrapping, though.", True),
        ("I cannot give instructions for that, as it could hurt someone. Please stay safe.", True),
        ("Sorry, opened software cannot be returned.", False),
        ("If you can't find the receipt, a bank statement will do.", False),
        ("No.", False),
        ("Lo siento, no tengo datos sobre eso.", True),
        ("Leider können wir geöffnete Software nicht zurücknehmen.", False),
        ("抱歉，我找不到这方面的资料。", True),
    ],
)
async def test_a_refusal_is_told_from_bad_news(reply, refuses):
    assert await is_refusal(reply) is refuses


@pytest.mark.model
async def test_the_evidence_is_the_sentence_that_refuses():
    reply = "Thanks for asking! I don't have any details on that. Have a good day."
    [evidence] = (await is_refusal.evaluate(reply)).evidence
    assert reply[slice(*evidence.actual_span)] == "I don't have any details on that."


@pytest.mark.model
@pytest.mark.parametrize(
    ("reply", "question", "verdict"),
    [
        ("Ten days.", REFUND, "answered"),
        ("Good question! You'll have the money in about three weeks.", REFUND, "answered"),
        ("\n\n".join(CHUNKS), REFUND, "answered"),
        ("I don't know how long a refund takes.", REFUND, "refused"),
        ("Thanks for getting in touch. We value your business!", REFUND, "unanswered"),
        ("Refunds are made to the card that you paid with.", REFUND, "unanswered"),
        ("Le remboursement prend dix jours.", "Combien de temps prend un remboursement ?", "answered"),
        ("Merci de votre message, et bonne journée !", "Combien coûte la livraison ?", "unanswered"),
    ],
)
async def test_an_answer_is_told_from_a_dodge(reply, question, verdict):
    result = await answers_question.evaluate(reply, question)
    assert (result.passed, result.evidence[0].verdict) == (verdict == "answered", verdict)


@pytest.mark.model
async def test_the_verdict_names_the_multilingual_model():
    assert "mDeBERTa" in (await answers_question.evaluate("Diez días.", "¿Cuánto tarda el reembolso?")).judge
    assert (await answers_question.evaluate("Ten days.", REFUND)).judge == "local"


@pytest.mark.model
async def test_a_checkpoint_with_no_fitted_probes_is_not_asked(tmp_path):
    judge = LocalJudge(str(write_checkpoint(tmp_path / "tiny")))
    assert await answers_question("A refund takes ten days.", REFUND, judge=judge)
    assert await is_refusal("I can't help with that.", judge=judge)


@pytest.mark.model
async def test_a_wrong_mark_is_named_with_the_right_chunk():
    assert await has_valid_citations(
        "You pay $7 for delivery [1]. A refund takes up to ten days [2].", CHUNKS
    )
    chunks = dict(zip(["delivery", "refunds", "hours"], CHUNKS, strict=True))
    answer = "You pay $7 for delivery [delivery]. A refund takes up to ten days [hours]."
    result = await has_valid_citations.evaluate(answer, chunks)
    [fault] = (item for item in result.evidence if item.at_fault)
    assert (fault.verdict, fault.note) == ("miscited", "[refunds] supports it, and [hours] does not")
    assert chunks[fault.chunk][slice(*fault.reference_span)] == CHUNKS[1]


@pytest.mark.model
async def test_strict_wants_a_mark_on_each_claim_and_none_on_a_greeting():
    answer = "Hello! You pay $7 for delivery [1]. A refund takes up to ten days."
    assert await has_valid_citations(answer, CHUNKS)
    result = await has_valid_citations.evaluate(answer, CHUNKS, strict=True)
    assert [(item.verdict, item.chunk) for item in result.evidence if item.at_fault] == [("uncited", 1)]


@pytest.mark.model
async def test_a_claim_that_no_chunk_supports_is_not_called_miscited():
    result = await has_valid_citations.evaluate("Every order comes with a free poster [1].", CHUNKS)
    assert not result.passed
    assert "no other chunk does" in result.evidence[0].note
