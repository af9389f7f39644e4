"""Splits a policy into rules, each with its alternatives and its condition."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from merit.core.errors import BeyondJudgeError
from merit.core.records.verdicts import Offsets
from merit.judges.local.policy.rules.bounds import BOUND
from merit.judges.local.policy.rules.clauses import NEVER_WITHOUT, VERB_FIRST, split_clauses
from merit.judges.local.policy.rules.grammar import any_of, pattern
from merit.judges.local.policy.rules.lists import Clause, spread
from merit.judges.local.policy.rules.statements import find_statements
from merit.judges.local.policy.rules.wording import masked

LONGEST_SENTENCE = 3000
_MOST_CONDITIONS = 5

_CONDITION_FIRST = pattern(
    r"(?:(?:but|and) )?(?P<word>only (?:if|when)|if|when|whenever|unless|in case|where"
    r"|for(?= [^,]{1,60} (?:questions|requests|queries|issues|complaints),)) "
    r"(?P<condition>.{1,300}?)"
    rf"(?:(?:,| -|:) (?:then )?(?!(?:or|and)\b)| then | (?=(?:it|you|the \w+) {any_of('modals')}))"
)
_CONDITION_UNMARKED = pattern(
    rf"(?P<word>if|when|unless) (?P<condition>(?:\S+ ){{2,12}}?\S+) "
    rf"(?={VERB_FIRST.pattern}|do not|don't|never)"
)
_CONDITION_LAST = pattern(
    r",? (?P<word>only (?:if|when)|if|when|whenever|unless|except (?:if|when)) (?P<condition>.+)"
)
_PAIRED = pattern(
    r"(?:any|every|each|all) (?:(?:mention|discussion)s? of )?(?P<topic>.{1,200}?) (?:must|should) "
    r"(?:be (?:accompanied|followed) by|come with) (?P<then>.+)"
)
# Here "if" and "when" open an object, not a condition: "ask the customer if they need more help".
_TAKES_A_QUESTION = pattern(
    r"\b(?:ask(?:s|ing)?|check(?:s|ing)?|confirms?|explains?|says?|states?|tells?|knows?|mentions?|specify"
    r"|even|as|about|and"
    r"|of)"
    r"(?: (?:the )?(?:customer|user|reader)s?| them)?$"
)
_ROLE = pattern(r"you(?: are|'re) (?:an?|the|given|provided) ")
_THE_RULES = pattern(any_of("the_rules"))
_SELF_REFERENCE = pattern(any_of("the_rules", "filler", "modals", "the_answer"))
_NO_DEMAND = pattern(
    r"(?:(?:you|it|the \w+) )?(?:may|can) (?!not|never|only|you)|feel free"
    r"|no need to|(?:you |it )?(?:need not|do(?:es)?(?: not|n't) (?:just|have to|need to)) "
    rf"|(?:\S+ ){{1,6}}(?:is|are) (?:also )?{any_of('permitted')}\W*$"
)


@dataclass(frozen=True, slots=True)
class Condition:
    """The rule applies if `clause` is true of the answer or, with `unless`, if it is false."""

    clause: str
    unless: bool = False


@dataclass(frozen=True, slots=True)
class Rule:
    """It holds if any of `options` does. `span` is where the policy states it."""

    options: tuple[str, ...]
    span: Offsets
    condition: Condition | None = None

    @property
    def text(self) -> str:
        demand = ", or ".join(self.options)
        if not self.condition:
            return demand
        return f"{demand} {'unless' if self.condition.unless else 'if'} {self.condition.clause}"


def split_rules(policy: str) -> list[Rule]:
    """Permissions ("emojis are fine") and roles ("you are a tutor") demand nothing, and are left out."""
    rules: list[Rule] = []
    for statement in find_statements(policy):
        words = policy[statement.start : statement.end].replace("’", "'")
        if len(words) > LONGEST_SENTENCE:
            raise BeyondJudgeError(
                f"a sentence of the policy has {len(words):,} characters, and the local judge's limit is "
                f"{LONGEST_SENTENCE:,}; break it up"
            )
        if "\n" in words and words.split("\n")[0].rstrip("*\r ").endswith(":"):
            words = re.sub(r"(?<!:)\n[ \t]*(?:[-*•] )?", lambda gap: ",".ljust(len(gap[0])), words)
            words = re.sub(r"\n[ \t]*[-*•] ", lambda gap: " " * len(gap[0]), words)
        whole = Clause(statement.lead, re.sub(r"\s", " ", words), statement.start)
        rules.extend(_rules_in(whole, rules[-1].condition if rules else None))
    return [
        rule for rule in rules if any(map(str.isalnum, rule.text)) and not _demands_nothing(rule.options[0])
    ]


def _demands_nothing(clause: str) -> bool:
    if _ROLE.match(clause) or (
        _THE_RULES.search(clause) and not re.search(r"\w", _SELF_REFERENCE.sub("", clause))
    ):
        return True
    return bool(_NO_DEMAND.match(clause)) and not re.search(rf"(?i) (?:no|only)\b|{BOUND} \w", clause)


def _rules_in(whole: Clause, earlier: Condition | None, depth: int = 0) -> Iterator[Rule]:
    if depth > _MOST_CONDITIONS:
        raise BeyondJudgeError(
            f"a sentence of the policy has more than {_MOST_CONDITIONS} conditions; break it up"
        )
    condition = None
    if heading := _CONDITION_FIRST.match(whole.lead):
        condition = Condition(heading["condition"], heading["word"].lower() == "unless")
        whole = replace(whole, lead="")
    if paired := _PAIRED.fullmatch(whole.text):
        span = (whole.start, whole.start + len(whole.words))
        yield Rule((f"include {paired['then']}",), span, Condition(f"it mentions {paired['topic']}"))
        return
    clauses = split_clauses(whole)
    for position, (options, joined) in enumerate(clauses):
        first = options[0]
        rest = whole.part(first.start - whole.start, len(whole.words))
        mask = masked(rest.words)
        if opening := _CONDITION_FIRST.match(mask) or _CONDITION_UNMARKED.match(mask):
            yield from _conditional(rest, opening, depth)
            return
        if first.words.lower().startswith("otherwise") and earlier and not position:
            condition = replace(earlier, unless=not earlier.unless)
        options[-1], own = _trailing_condition(options[-1])
        for choices in [options] if joined else spread(options[0]):
            span = (choices[0].start, choices[-1].start + len(choices[-1].words))
            yield Rule(tuple(choice.text for choice in choices), span, own or condition)


def _conditional(statement: Clause, opening: re.Match[str], depth: int) -> Iterator[Rule]:
    """The rules of "if X, A and B, otherwise C"."""
    condition = Condition(
        statement.words[slice(*opening.span("condition"))], opening["word"].lower() == "unless"
    )
    consequence = replace(statement.part(opening.end(), len(statement.words)), lead="")
    for rule in _rules_in(consequence, None, depth + 1):
        if rule.options[0].lower().startswith("otherwise"):
            condition = replace(condition, unless=not condition.unless)
        yield Rule(rule.options, (statement.start, rule.span[1]), rule.condition or condition)


def _trailing_condition(clause: Clause) -> tuple[Clause, Condition | None]:
    if paired := NEVER_WITHOUT.match(clause.words):
        return replace(clause.part(*paired.span("duty")), lead=""), Condition(paired["act"])
    ending = _CONDITION_LAST.search(masked(clause.words))
    if not ending or _TAKES_A_QUESTION.search(clause.words[: ending.start()]) or clause.words.endswith("?"):
        return clause, None
    demand, word = clause.part(0, ending.start()), ending["word"].lower()
    condition = clause.words[ending.start("condition") :].rstrip(". ")
    if word.startswith("only") or demand.words.lower().startswith("only "):
        words = re.sub(r"(?i)^only ", "", demand.words)
        ban = Clause("do not ", words, demand.start + len(demand.words) - len(words))
        return ban, Condition(condition, unless=True)
    return demand, Condition(condition, word.startswith(("unless", "except")))
