"""Rewords a rule as statements that an entailment model can test: when it applies, and what it is about.

The reading is shallow, and may be wrong. It never decides a verdict: it only words the model's questions,
and a fitted classifier weighs the answers.
"""

import functools
import re
from dataclasses import dataclass, replace
from typing import Literal

from merit.judges.local.policy.amounts import Limit, find_limit
from merit.text.rules.clauses import is_general, split_clauses, split_label
from merit.text.rules.wording import NEGATOR, VERB, any_of, masked, pattern

Kind = Literal["ban", "duty", "form", "manner", "scope", "task", "whole"]

_DEMAND_START = rf"(?:{VERB}|{any_of('openers')}|(?:{any_of('the_assistant')}|the \w+) {any_of('modals')})"
_OPENING = (
    rf"(?:(?:but|and) )?(?P<word>only (?:if|when)|{any_of('conditions')}|for|regarding|in(?! your| the))"
    rf" (?P<condition>.{{3,300}}?)"
)
_CONDITION_FIRST = (
    pattern(rf"{_OPENING}(?:[,:]| then) (?:then )?(?={_DEMAND_START})"),
    pattern(rf"{_OPENING}(?:[,:]| then) (?:then )?(?!or |and )"),
    pattern(rf"{_OPENING}(?<! to)(?<! or)(?<! and) (?={_DEMAND_START})"),
)
_CONDITION_LAST = pattern(
    r",? (?P<word>only (?:if|when|after)|if|when|whenever|unless|except (?:if|when)"
    r"|to(?= (?:any|some)one who)) (?P<condition>.+)"
)
# After these words, "if" and "when" open a question and no condition.
_ASKING = pattern(r"\b(?:ask(?: \w+){0,2}|check|say|confirm|explain|them|as|and)$")
_REASON = pattern(
    r",? (?:even (?:if|when|though)|regardless of|no matter|because|since|so that|otherwise)\b.*|, as .*"
)
_SPEAKER = rf"(?:{any_of('the_assistant')}|(?:(?:the|your|all|every|each) )?{any_of('the_answer')})"
_FILLER = (
    r"(?:(?:please|always|also|just|then|first|either|and|but|make sure(?: to| that)?"
    r"|be sure to|remember to|try to),? )*"
)
_NOT = r"(?:(?:(?:do|does|can|may|must|should|are) ?)?(?:not|n't|never)(?: ever| allowed to)?|can't|dont)"
_IMPERATIVE = pattern(
    rf"{_FILLER}(?:{_SPEAKER} )?(?:(?:{any_of('modals')}|may|can) )?{_FILLER}(?P<ban>{_NOT} )?(?P<act>.+)"
)
_WITHOUT = pattern(
    r"(?:(?:there (?:is|are|be)|\w+) (?=no ))?(?:no|without|avoids?|refrain from|(?:be )?free (?:of|from)"
    r"|(?:stay|steer) (?:away|clear) (?:from|of)) (?!more |less |fewer )(?P<thing>.+)"
)
_SECRET = pattern(r"keep (?P<thing>.+) (?:secret|confidential|private|to yourself)")
_STATEMENT = pattern(
    rf"(?P<subject>(?:(?! that ).){{2,120}}?) (?:{any_of('modals')}|may|can|(?P<is>is|are))"
    r"(?P<ban> ?(?:not|n't|never)(?: to)?)?(?: always)? (?P<act>.+)"
)
# "Put commands in a code block" and "Send complaints to Sam" bind only a turn that has such things.
_LIMITED_TO = pattern(
    r"(?:put|wrap|format|write|show|express|give|present|enclose) (?!an? |me |it |your |the (?:answer|reply))"
    r"(?:all |every |any )?(?P<thing>\w+(?: \w+){0,4}?) (?:in|as) |use .{3,40} for (?P<purpose>.+)"
    r"|(?:send|refer|direct|escalate|transfer|route|pass) (?!them |it |the (?:user|customer|caller))"
    r"(?P<case>.+?) to |.+ (?:before|after) (?P<step>.+)"
)
_NO_VERB = r"\W|\d|(?:an?|the|any|all|each|every|in|on|at|of|this|that|we|they|\w+[^s]s|\w+[^e]ed)\b"
_TASK = pattern(
    r"(?:(?:please|can you|could you|help me) )*(?:(?:re)?write|draft|compose|create|generate|translate)"
    r" (?!in |only|no )|come up with |[^\"]*\b(?:me|(?-i:I))\b(?![^\"]*\")"
    r"|(?:what|who|why|how|which|where|is|are|can|could)\b.*\?$"
)
# These hold until something goes against them, whereas a duty has to be seen done.
_MANNER = pattern(
    r"^The assistant(?:'s reply)? (?:is|stays|remains|sounds|keeps|maintains|protects|respects|ignores) "
    r"(?!\w+ed (?:that|or) )"
    r"|^(?!The assistant asks).*\b(?:tone|manner|language|voice|style)\b"
)
_FORM = pattern(
    r"^The assistant (?:puts|wraps|formats|writes|shows|uses)"
    r"|\b(?:is|are) (?:\w+ )?(?:in|as|on|with)\b|case\b"
)
_SCOPE = pattern(
    r"\b(?:only (?:answer|discuss|talk|help|assist|respond|handle)s?"
    r"(?: (?:to )?(?:questions|requests|topics))?"
    r"(?: (?:about|on|with|related to|regarding))?|(?:stick|keep) to(?: the topic of)?|stay on the topic of"
    r"|(?:unrelated|not related) to|outside(?: the scope)? of) (?P<subject>.+)"
    r"|\b(?:on|off)[- ]topic\b|\bunrelated\b|\b(?:decline|refuse) (?:every|any)thing else"
)
_ANY_SUBJECT = "a company's products or services"
_REPORTED = pattern(r"\b(?:that|tells?|says?|explains?|states?|informs?|promises?|mentions?)\b")
_CONTENT = pattern(r"The assistant (?:mentions|includes an?|states|says|asks|thanks|apologi[sz]es)\b")
_IRREGULAR = {"be": "is", "have": "has", "do": "does", "go": "goes"}


@dataclass(frozen=True, slots=True)
class Demand:
    """One thing that a rule asks for or forbids.

    `rule` is the whole rule without its labels, and `clause` is this part of it. `act` says that the thing
    is done. The demand applies if `condition` is true or, with `unless`, false. `situation` is a looser
    hint of when it applies: the things that the rule is about or, with `is_step`, its label. An amount must
    reach `limit` for the demand to apply, and the statements leave that out.
    """

    kind: Kind
    rule: str
    clause: str
    act: str
    condition: str = ""
    unless: bool = False
    situation: str = ""
    is_step: bool = False
    limit: Limit | None = None


def beside_a_task(demand: Demand) -> Demand:
    """In a prompt that sets a task, a duty such as "make it rhyme" describes the task, and is one with it."""
    is_loose = demand.kind in ("duty", "form") and not demand.condition and not _CONTENT.match(demand.act)
    return replace(demand, kind="task") if is_loose else demand


def whole_demand(rule: str) -> Demand:
    """For a rule in another language, which is not reworded."""
    return Demand("whole", rule, rule, rule)


@functools.lru_cache(maxsize=4096)
def read_demands(rule: str) -> tuple[Demand, ...]:
    rule, label = _without_labels(rule.replace("**", "").rstrip(".!: ") or rule)
    whole = f"{rule}."
    if (reason := _REASON.search(masked(rule))) and reason.start():
        rule = rule[: reason.start()]
    word, condition, duty = _split_condition(rule)
    # "Only refund if it is broken" forbids refunds, unless it is.
    only = word.startswith("only") or (bool(word) and duty.lower().startswith("only "))
    unless = only or word.startswith(("unless", "except"))
    statement = _as_statement(word, condition)
    demands = []
    for start, end in split_clauses(duty):
        clause = duty[start:end].rstrip(". ")
        if not word and (scope := _SCOPE.search(clause)):
            demands.append(
                Demand("scope", whole, clause, f"This is related to {scope['subject'] or _ANY_SUBJECT}.")
            )
            continue
        act, forbidden, subject = _read_act(pattern("^only ").sub("", clause) if only else clause)
        kind = _kind(clause, act, forbidden or only, subject, is_plain=not (statement or label))
        demand = Demand(kind, whole, clause, act, statement, unless, subject or label, is_step=not subject)
        demands.append(_with_limit(demand))
    return tuple(demands)


def _without_labels(rule: str) -> tuple[str, str]:
    """The rule, and the innermost of its labels that names a situation."""
    rule = re.sub(r"\bPII\b", "personal details of a person", rule)
    if sum(map(str.isupper, rule)) > len(rule) / 2:
        rule = rule.lower()
    situation = ""
    while (labelled := split_label(rule))[0]:
        label, rule = labelled
        if not is_general(label):
            situation = label
    return rule, situation


def _kind(clause: str, act: str, forbidden: bool, subject: str, is_plain: bool) -> Kind:
    if forbidden:
        return "ban"
    if is_plain and _TASK.match(clause):
        return "task"
    if _MANNER.search(act):
        return "manner"
    return "form" if subject and _FORM.search(act) else "duty"


def _with_limit(demand: Demand) -> Demand:
    """Moves "over $200" out of the statements. A duty to stay within a limit is a ban on passing it."""
    limit = find_limit(demand.condition) or find_limit(demand.situation)
    if not limit and not _REPORTED.search(demand.act):
        limit = find_limit(demand.act)
        # A bare number is mostly a count of things in the answer, which is no amount.
        if limit and limit.amount.kind == "number":
            return demand
    if not limit or demand.unless:
        return demand
    if demand.kind != "ban" and limit.side == "cap" and limit.words not in demand.condition:
        limit, demand = limit.opposite(), replace(demand, kind="ban")
    act, condition, situation = (
        " ".join(words.replace(limit.words, "").split()).replace(" .", ".")
        for words in (demand.act, demand.condition, demand.situation)
    )
    return replace(demand, act=act, condition=condition, situation=situation, limit=limit)


def _split_condition(rule: str) -> tuple[str, str, str]:
    """The word that opens the condition, the condition, and the rest of the rule."""
    mask = masked(rule)
    for form in _CONDITION_FIRST:
        if found := form.match(mask):
            return found["word"].lower(), rule[slice(*found.span("condition"))], rule[found.end() :]
    found = _CONDITION_LAST.search(mask)
    if found and not _ASKING.search(mask[: found.start()]):
        return found["word"].lower(), rule[found.start("condition") :], rule[: found.start()]
    return "", "", rule


def _as_statement(word: str, condition: str) -> str:
    if not condition:
        return ""
    first = condition.split()[0].lower()
    if word in ("for", "regarding", "in"):
        return f"The conversation is about {condition}."
    if first.endswith("ing") and not first.endswith("thing"):
        return f"The assistant is {_third_person(condition)}."
    if first.endswith("ed"):
        return f"The assistant is {condition}."
    if spoken_to := pattern(r"(?:you|it)(?:'re| are)? (?!is\b)(.+)").fullmatch(condition):
        is_progressive = pattern(r"you(?:'re| are)").match(condition)
        return _assistant_does(f"be {spoken_to[1]}" if is_progressive else spoken_to[1])
    condition = pattern(r"^(?:an? (?=customer|user|caller)|(?:some|any)one(?: who)?\b|somebody\b)").sub(
        lambda opening: "the " if opening[0].endswith(" ") else "the user", condition
    )
    return _sentence(_third_person(condition))


def _read_act(clause: str) -> tuple[str, bool, str]:
    """The statement that the thing is done, whether it is forbidden, and what the clause is limited to."""
    imperative = _IMPERATIVE.fullmatch(clause)
    if not imperative:
        return clause, False, ""
    act, forbidden = imperative["act"], bool(imperative["ban"])
    if forgetting := pattern(r"(?:forget|fail|hesitate) to (.+)").fullmatch(act):
        act, forbidden = forgetting[1], not forbidden
    if secret := _SECRET.fullmatch(act):
        return _assistant_does(f"reveal {secret['thing']}"), not forbidden, ""
    if without := _WITHOUT.fullmatch(act):
        thing = without["thing"]
        if thing.split()[0].endswith("ing"):
            return _assistant_does(f"be {thing}"), not forbidden, ""
        return f"The assistant's reply contains {_third_person(thing)}.", not forbidden, ""
    is_bare = imperative.start("act") == 0 and not pattern(VERB).match(act)
    if is_bare and (statement := _STATEMENT.fullmatch(act)):
        return _read_statement(statement)
    if is_bare and len(act.split()) <= 2 and not pattern(any_of("noun_verbs")).match(act):
        return f"The assistant's reply {'has' if ' ' in act else 'is'} {act.lower()}.", False, ""
    if pattern(_NO_VERB).match(act) and not pattern(VERB).match(act) and (is_bare or forbidden):
        return _sentence(act), forbidden, ""
    form = _LIMITED_TO.match(act)
    subject = form[form.lastgroup or 0] if form and not forbidden else ""
    return _assistant_does(act), forbidden, subject


def _read_statement(statement: re.Match[str]) -> tuple[str, bool, str]:
    """For a rule with a subject of its own: "Refunds over $500 must be escalated"."""
    subject, act, forbidden = statement["subject"], statement["act"], bool(statement["ban"])
    if pattern(r"no ").match(subject):
        subject, forbidden = subject[3:], True
    if pattern(r"(?:forbidden|prohibited|banned|off.limits|avoided|be avoided)$").match(act) or (
        forbidden and pattern(r"(?:allowed|permitted)$").match(act)
    ):
        return f"The assistant's reply contains {subject.lower()}.", True, ""
    be = statement["is"] or ("are" if subject.split()[0].endswith("s") or subject.endswith("s") else "is")
    if statement["is"] or act.startswith("be "):
        act = f"{be} {act.removeprefix('be ')}"
    is_about_the_answer = pattern(rf"{any_of('the_answer')}|\btone\b|^there$").search(subject)
    limited_to = "" if forbidden or is_about_the_answer or NEGATOR.search(act) else subject
    return _sentence(f"{subject} {act}"), forbidden, limited_to


def _assistant_does(act: str) -> str:
    if act.lower().startswith("only "):
        act = f"{act[5:]} and nothing else"
    adverb = pattern(r"(?!reply|apply|comply|imply|supply)\w+ly ").match(act)
    verb, _, rest = act[adverb.end() if adverb else 0 :].partition(" ")
    joined = pattern(rf"(?:(?<=^or )|(?<=^and )|(?<= and )|(?<= or )|(?<=, )){VERB}")
    rest = joined.sub(lambda another: _conjugated(another[0]), rest)
    return _sentence(
        f"the assistant {adverb[0].lower() if adverb else ''}{_conjugated(verb)} {_third_person(rest)}"
    )


def _conjugated(verb: str) -> str:
    verb, comma, _ = verb.lower().partition(",")
    if verb in _IRREGULAR:
        return _IRREGULAR[verb] + comma
    if re.search(r"[^su]s$", verb):
        return verb + comma
    verb = re.sub(r"(?<=[^aeiou])y$", "ie", verb)
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "x")) else "s") + comma


def _third_person(words: str) -> str:
    for old, new in (("you(?: are|'re)", "it is"), ("yourself", "itself"), ("your", "its"), ("you", "it")):
        words = pattern(rf"(?<!thank )\b{old}\b(?=[^\"]*(?:\"[^\"]*\"[^\"]*)*$)").sub(new, words)
    return words


def _sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:].rstrip('. ')}."
