"""`follows_policy`: does the answer keep the rules?"""

from pathlib import Path

from merit.core.definitions import Definition, define
from merit.core.lazy_imports import lazy_function
from merit.core.records.arguments import Conversation, Reference, question_from
from merit.core.records.verdicts import Judge, Verdict
from merit.predicates.asking import ask, either
from merit.predicates.empty import ask_anyway
from merit.predicates.recorded import AsyncPredicate

define(
    Definition(
        name="follows_policy",
        asks="Does the answer keep every rule of the policy?",
        assertion_type="conditions_met",
        second_argument="policy",
        requires="reference",
        if_empty=ask_anyway,
        noun="rule",
        separable=True,
        version=2,
        items=lazy_function("merit.text.rules.listing:rules_to_check"),
        local=lazy_function("merit.judges.local.policy.scoring:score_rules"),
        prompt=Path(__file__).with_suffix(".toml"),
    )
)


@AsyncPredicate
async def follows_policy(
    actual: str,
    policy: Reference | None = None,
    strict: bool = False,
    *,
    reference: Reference | None = None,
    question: Conversation | None = None,
    judge: Judge | str | None = None,
) -> Verdict:
    """True when `actual` keeps every rule in `policy`.

    Args:
        actual: The text under test.
        policy: A text such as a system prompt, or a list with one rule to an item.
        strict: A rule in doubt counts as broken.
        reference: Another name for `policy`.
        question: The user's message, or the messages up to it. It decides the rules' conditions, and breaks
            no rule itself.
        judge: A judge or its name, in place of the one that the settings choose.

    Raises:
        TypeError: An input is not text.
        ValueError: `policy` is empty.
        BeyondJudgeError: `policy` has nothing that the judge can check.
        JudgeError: The judge gave no verdict.

    Example: `assert await follows_policy(reply, "Apologise, and stay under 80 words.")`.
    """
    given = either("policy", policy, reference)
    return await ask(question_from("follows_policy", actual, given, strict, question), judge)
