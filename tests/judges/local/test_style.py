import json

import pytest
from hypothesis import assume, given, settings

from merit.core.errors import BeyondJudgeError, JudgeError
from merit.core.records.question import Question
from tests.judges.local.verdicts import local_verdict
from tests.text.documents import documents

pytestmark = pytest.mark.model

BRAND = "We're excited! Let's make this happen. Simple and fast."
# Each voice on a late fee, and then on a bicycle.
VOICES = {
    "legal": (
        "The Borrower shall pay a late fee of five dollars. Such fee shall accrue without notice hereunder.",
        "The Rider shall not leave the Bicycle unattended. The Owner is not liable for loss thereof.",
    ),
    "marketing": (
        "Say goodbye to late fees! Enjoy effortless, worry-free borrowing. Join today!",
        "Meet the ultimate city bike. Light, fast and gorgeous. Get yours now!",
    ),
    "academic": (
        "Late fees appear to have little effect. Our findings suggest that reminders are more effective.",
        "Cycling is associated with lower mortality. However, the evidence for causation remains limited.",
    ),
    "chatty": (
        "Ugh, I got another late fee. It's only five bucks, but honestly, I'm kinda annoyed!",
        "So I got a new bike, and wow, it's pretty great. I'm totally riding it everywhere!",
    ),
    "terse": ("Book late. Fee $5. Pay at desk.", "Chain loose. Tighten it. Check brakes."),
    "technical": (
        "The `late_fee` field is computed when a loan is closed. It defaults to 0 if `due_date` is not set.",
        "The dock sends a `lock_state` event for each bike. The server retries the request on timeout.",
    ),
}


def judge(actual, reference, strict=False):
    return local_verdict(Question("matches_writing_style", actual, reference, strict))


@pytest.mark.parametrize("voice", VOICES)
def test_another_subject_in_the_same_voice_matches(voice):
    assert judge(*VOICES[voice])


@pytest.mark.parametrize("voice", VOICES)
def test_the_same_subject_in_another_voice_differs(voice):
    matched = [other for other, texts in VOICES.items() if judge(texts[0], VOICES[voice][0])]
    assert matched == [voice]


def test_single_sentences_are_compared_by_formality():
    formal = "The committee will consider the application at its next meeting."
    assert judge("Rainfall in the region has declined since the 1970s.", formal)
    assert not judge("idk they'll prob look at it next week lol", formal)


def test_pages_are_compared_with_a_short_sample():
    pages = "\n\n".join([*VOICES["legal"]] * 400)
    assert judge(pages, VOICES["legal"][1])
    assert not judge(pages, BRAND)


def test_strict_asks_for_a_closer_match():
    calmer = "Discover a beautifully simple way to organise your photos, with powerful tools made for you."
    assert judge(calmer, BRAND)
    assert not judge(calmer, BRAND, strict=True)
    assert judge("We can't wait! Let's get you started. Quick and easy.", BRAND, strict=True)


def test_the_evidence_names_traits_and_points_at_a_sentence():
    actual = "Fees apply. The Borrower shall pay such fees pursuant to this Agreement."
    result = judge(actual, BRAND)
    traits = {item.text.split(":")[0]: item for item in result.evidence if item.at_fault}
    assert traits["voice"].text == "voice: reads as legal drafting, and the reference as marketing copy"
    assert "more formal" in traits["register"].text
    assert '"shall"' in traits["legal terms"].text
    assert actual[slice(*traits["legal terms"].actual_span)].startswith("The Borrower shall")


def test_markup_code_and_keys_are_not_style():
    first, second = VOICES["chatty"]
    assert judge(f"# NOTICE OF TERMS\n\n{first}\n\n```c\nint main(void) {{ return 0; }}\n```", second)
    assert judge(json.dumps({"id": 7, "reply": first}), second)


def test_an_empty_text_matches_no_style_and_is_no_reference():
    assert not judge(" ", BRAND)
    with pytest.raises(JudgeError, match="`reference` has no prose"):
        judge(BRAND, "...")


def test_another_language_is_refused_by_name():
    with pytest.raises(BeyondJudgeError, match=r"`actual` is in German.*LLM judge"):
        judge("Wir freuen uns sehr, Ihnen unser neues Produkt vorzustellen.", BRAND)


def test_huge_input_is_refused():
    with pytest.raises(BeyondJudgeError, match="limit of 1,000,000"):
        judge("a " * 500_001, BRAND)


@settings(max_examples=100)
@given(documents)
def test_any_text_matches_itself_and_strict_is_never_the_more_lenient(text):
    try:
        assert judge(text, text, strict=True)
    except JudgeError:
        assume(False)
    lenient, strict = judge(text, BRAND), judge(text, BRAND, strict=True)
    assert strict.score <= lenient.score == pytest.approx(judge(BRAND, text).score)
    assert lenient.passed != any(item.at_fault for item in lenient.evidence)
