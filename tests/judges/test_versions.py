"""Cached verdicts outlive an edit to the code, so an edit that changes verdicts must raise a version.

When a test here fails, raise the version that it names, and add the new digest under that version.
"""

import hashlib

import pytest

from merit import LocalJudge
from merit.core.definitions import definition_of
from merit.core.records.arguments import question_from
from merit.judges.llm import judge as llm_judge
from merit.judges.llm.prompt import prompt_for
from merit.judges.local import thresholds
from merit.judges.pipeline import list_items

ANSWER = (
    "Hi! Yes, you can return it within 30 days, and 3 labels cost $6.\n\n- Postage is free\n- Gifts are final"
)
SOURCE = ["Returns are open for 14 days. A label costs $2.", '{"postage": "free", "gifts": "final"}']
REFERENCES = {
    "has_facts": SOURCE,
    "has_unsupported_facts": SOURCE,
    "has_conflicting_facts": SOURCE,
    "has_topics": "returns, football",
    "follows_policy": "Use at most 5 words. Never insult the customer.",
    "matches_writing_style": "Pursuant to clause 4, the purchaser shall forfeit all deposits held in escrow.",
    "matches_writing_layout": "Hello.\n\n- one\n- two",
}
QUESTIONS = [
    question_from(name, ANSWER, text, question="Can I return it?") for name, text in REFERENCES.items()
]
# For each version, what the code gave.
LLM_REQUESTS = {2: "c22b0d9b0b45"}
LOCAL_VERDICTS = {2: "84369068c0aa"}


def digest(value):
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:12]


def test_what_an_llm_is_asked_changes_only_with_the_method_version():
    requests = []
    for question in QUESTIONS:
        items, settled = list_items(question, "an LLM judge", 100)
        user = prompt_for(question, [item.text for item in items], reasoning=True).user
        requests.append((definition_of(question.predicate).version, user, [one.verdict for one in settled]))
    assert digest(requests) == LLM_REQUESTS[llm_judge.METHOD_VERSION]


@pytest.mark.model
async def test_local_verdicts_change_only_with_the_method_version():
    results = [await LocalJudge().evaluate(question) for question in QUESTIONS]
    # Scores differ in their last digits from one CPU to another, so only the findings count.
    findings = [(item.text, item.at_fault, item.actual_span) for one in results for item in one.evidence]
    assert digest(findings) == LOCAL_VERDICTS[thresholds.METHOD_VERSION]
