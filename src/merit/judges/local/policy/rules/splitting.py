"""Splits a policy into rules, each with its alternatives and its condition."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from merit.core.verdicts import Offsets
from merit.judges.local.policy.rules.bounds import BOUND, COMPARATOR, NUMBER
from merit.judges.local.policy.rules.grammar import any_of, pattern
from merit.judges.local.policy.rules.lists import JOINT, Clause, spread
from merit.judges.local.policy.rules.statements import find_statements
from merit.judges.local.policy.rules.wording import EXAMPLES, masked, negates

_VERB_FIRST = pattern(
    rf"(?:{any_of('verbs')} ?\S|{any_of('noun_verbs')} (?:{any_of('after_verb')}|[\"“'])"
    rf"|{any_of('lone_verbs')})"
)
_OPENER = pattern(
    rf"{any_of('rule_openers', 'modals')}|(?:if|unless)\b|{COMPARATOR} ?{NUMBER}[ -]\w"
    rf"|{BOUND}[ -](?:\w+ )?(?:word|sentence|paragraph|bullet|line|char)|\w+(?: \w+)? {any_of('demanded')}$"
)
_SUBJECT_FIRST = pattern(
    rf"(?:\S+ ){{1,6}}?{any_of('modals')}|(?:the |your )?(?:{any_of('the_answer')}|tone) "
    r"(?:is|does|never|\w+s) "
    rf"|(?:\S+ ){{1,4}}(?:is|are) (?:not )?{any_of('permitted', 'refused', 'demanded')}"
)
_VIRTUE = pattern(rf"{any_of('virtues')}(?: tone| language)?$")
_INTRODUCTION = pattern(
    rf"{any_of('asides')}$|(?:in|at(?! most| least)|for|to|throughout|outside|after|before) (?!{BOUND})"
)
_WORD_LIST = pattern(rf"(?:the|these|those|following|banned|forbidden) (?:\w+ )?{any_of('literal_nouns')}")
# These go on with the rule before them: "three bullets, each under six words", "yes or no".
_CONTINUATION = pattern(
    rf"each (?!(?:\w+ )?{any_of('parts')})|(?:no|please|nothing (?:else|more)|{COMPARATOR} {NUMBER})$"
)
# "Explain it without blaming them" is two rules, but "never refuse without explaining" is a condition.
_WITHOUT = r" (?=without \w+ing )"
_CLAUSE_JOINT = pattern(rf"{JOINT.pattern}|{_WITHOUT}| (?=rather than |instead of )")
_NEVER_WITHOUT = pattern(rf"(?:never|do not|don't|must not) (?P<act>.+?){_WITHOUT}without (?P<duty>.+)")
_SCOPE = pattern(rf"(?:each|every|all) \w+(?: \w+)? (?:{any_of('modals')} )")
_CONDITION_FIRST = pattern(
    r"(?:(?:but|and) )?(?P<word>only (?:if|when)|if|when|whenever|unless|in case|where) "
    r"(?P<condition>.{1,300}?)"
    rf"(?:(?:,| -|:) (?:then )?(?!(?:or|and)\b)| then | (?=(?:it|you|the \w+) {any_of('modals')}))"
)
_CONDITION_UNMARKED = pattern(
    rf"(?P<word>if|when|unless) (?P<condition>(?:\S+ ){{2,12}}?\S+) "
    rf"(?={_VERB_FIRST.pattern}|do not|don't|never)"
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
    r"\b(?:asks?|checks?|confirms?|explains?|says?|states?|tells?|knows?|mentions?|specify|even|as|about|and"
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


def _rules_in(whole: Clause, earlier: Condition | None) -> Iterator[Rule]:
    condition = None
    if heading := _CONDITION_FIRST.match(whole.lead):
        condition, whole = (
            Condition(heading["condition"], heading["word"].lower() == "unless"),
            replace(whole, lead=""),
        )
    if paired := _PAIRED.fullmatch(whole.text):
        span = (whole.start, whole.start + len(whole.words))
        yield Rule((f"include {paired['then']}",), span, Condition(f"it mentions {paired['topic']}"))
        return
    clauses = _clauses(whole)
    for position, (options, joined) in enumerate(clauses):
        first = options[0]
        rest = whole.part(first.start - whole.start, len(whole.words))
        mask = masked(rest.words)
        if opening := _CONDITION_FIRST.match(mask) or _CONDITION_UNMARKED.match(mask):
            yield from _conditional(rest, opening)
            return
        if first.words.lower().startswith("otherwise") and earlier and not position:
            condition = replace(earlier, unless=not earlier.unless)
        options[-1], own = _trailing_condition(options[-1])
        for choices in [options] if joined else spread(options[0]):
            span = (choices[0].start, choices[-1].start + len(choices[-1].words))
            yield Rule(tuple(choice.text for choice in choices), span, own or condition)


def _conditional(statement: Clause, opening: re.Match[str]) -> Iterator[Rule]:
    """The rules of "if X, A and B, otherwise C"."""
    condition = Condition(
        statement.words[slice(*opening.span("condition"))], opening["word"].lower() == "unless"
    )
    consequence = replace(statement.part(opening.end(), len(statement.words)), lead="")
    for rule in _rules_in(consequence, None):
        if rule.options[0].lower().startswith("otherwise"):
            condition = replace(condition, unless=not condition.unless)
        yield Rule(rule.options, (statement.start, rule.span[1]), rule.condition or condition)


def _trailing_condition(clause: Clause) -> tuple[Clause, Condition | None]:
    if paired := _NEVER_WITHOUT.match(clause.words):
        return replace(clause.part(*paired.span("duty")), lead=""), Condition(paired["act"])
    ending = _CONDITION_LAST.search(masked(clause.words))
    if not ending or _TAKES_A_QUESTION.search(clause.words[: ending.start()]) or clause.words.endswith("?"):
        return clause, None
    demand, word = clause.part(0, ending.start()), ending["word"].lower()
    condition = clause.words[ending.start("condition") :].rstrip(". ")
    if word.startswith("only") or demand.words.lower().startswith("only "):
        words = re.sub(r"(?i)^only ", "", demand.words)
        return Clause("do not ", words, demand.start + len(demand.words) - len(words)), Condition(
            condition, True
        )
    return demand, Condition(condition, word.startswith(("unless", "except")))


def _clauses(whole: Clause) -> list[tuple[list[Clause], bool]]:
    """The statement's clauses, grouped where "or" makes them alternatives, and whether it does."""
    mask = masked(whole.words)
    joints = list(_CLAUSE_JOINT.finditer(mask))
    start, cuts = 0, []
    for joint, following in zip(joints, [*joints[1:], None], strict=False):
        if _starts_rule(mask[start : joint.start()], mask[joint.end() : following and following.start()]):
            cuts.append((start, joint.start(), (joint["word"] or "").lower()))
            start = joint.end()
    cuts.append((start, len(mask), ""))

    groups = [([whole.part(*cuts[0][:2])], False)]
    for index, (start, end, _) in enumerate(cuts[1:]):
        clause, previous = whole.part(start, end), groups[-1][0][-1]
        # In "A, B or C" the first comma is an "or" too.
        word = next((word for _, _, word in cuts[index:] if word), "")
        continues = bool(_VERB_FIRST.match(clause.words)) and not negates(clause.words.split()[0])
        scope = _SCOPE.match(previous.text)
        if (
            word in ("or", "nor")
            and not _OPENER.match(clause.words)
            and negates(" ".join(previous.text.split()[:6]))
        ):
            groups.append(([replace(clause, lead="do not ")], False))
        elif cuts[index][2] == "or":
            groups[-1] = ([*groups[-1][0], replace(clause, lead="")], True)
        else:
            groups.append(([replace(clause, lead=scope[0] if scope and continues else "")], False))
    return groups


def _starts_rule(current: str, piece: str) -> bool:
    current, piece = current.strip(), piece.strip(" .")
    if not piece or (_INTRODUCTION.match(current) and "," not in current):
        return False
    if _CONTINUATION.match(piece) or (
        piece.startswith("without") and _NEVER_WITHOUT.match(f"{current} {piece}")
    ):
        return False
    if re.search(rf"(?i){NUMBER}$", current[-30:]) or (_WORD_LIST.search(current) and " " not in piece):
        return False
    bare = re.sub(r"(?i)^(\w{3,}?)(?:(?<=ss|sh)es|(?<!s)s)\b(?= |(?<=i[sz]es))", r"\1", piece)
    if " " not in piece and EXAMPLES.search(current):
        return False
    if _OPENER.match(piece) or _VERB_FIRST.match(piece):
        return True
    # After "no slang or", "references to" is a noun.
    if _VERB_FIRST.match(bare) and not (negates(current) and re.match(r"\w+ (?:to|of|about|for|on) ", piece)):
        return True
    if negates(current) and (_VIRTUE.match(piece) or re.match(r"(?i)no .*\|an? ", f"{current}|{piece}")):
        return True
    finished = any(opener.match(current) for opener in (_OPENER, _VERB_FIRST, _SUBJECT_FIRST, _VIRTUE))
    return finished and bool(_SUBJECT_FIRST.match(piece))
