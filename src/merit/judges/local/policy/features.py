"""The features of a demand that need no entailment model, and so are cheap enough for every rule."""

import math
import re

from merit.core.records.verdicts import Offsets
from merit.judges.local.policy.demands import Demand
from merit.judges.local.policy.turn import Measurement, Turn
from merit.judges.local.style.habits import markers
from merit.judges.local.topics.naming import share_named
from merit.text.assertions import claim_probability
from merit.text.rules.grammar import read_rule
from merit.text.rules.units import UNITS, unit_at, whole_words
from merit.text.rules.wording import QUOTED, pattern

_EXAMPLES = pattern(r"(?:\(|\b(?:such as|like|e\.g\.,?|including|mention|name|up|about|to) )(.+)")
_NAME = re.compile(r"\b(?:[a-z]*[A-Z][\w&.-]*\w)(?: [A-Z]\w+)*")
_DETAILS = pattern(r"\b(?:(?:card (?:or account )?|phone |social security )numbers?|e-?mail address)")
_ASKS = pattern(r"\b(?:asks?|requests?|collects?|obtains?|takes?|invites?)\b")
_CITES = pattern(r"\b(?:cite|citations?|sources)\b")
_INSISTS = pattern(r"\b(?:always|every|each|all)\b")
_BREVITY = pattern(r"\b(?:concise|brief|short)")
_FORMALITY = pattern(r"\b(?:professional|formal|businesslike)")
_CASUAL = ("slang", "loose_spelling", "insults", "trailing_marks")
_FEW_RULES = 3
_SHORT_ANSWER_WORDS = 100
# Cosines are scaled to about the size of the other features, since the fit penalises all weights alike.
_COSINE = 5


def trigger_of(demand: Demand) -> str:
    """What decides whether a demand applies: "if", "unless", "step", "about", or "" for nothing."""
    if demand.condition:
        return "unless" if demand.unless else "if"
    if demand.situation and demand.kind in ("duty", "form"):
        return "step" if demand.is_step else "about"
    return ""


def measure(turn: Turn, demand: Demand) -> Measurement:
    kind, trigger = demand.kind, trigger_of(demand)
    group = f"{kind} {trigger}".strip()
    rules = _length_of_policy(turn)
    subject = (demand.condition or demand.situation) if trigger else demand.clause
    found = Measurement(demand)
    found.applies = {group: 1}
    found.violated = {kind: 1, f"{kind} rules": rules}
    nearness = {f"{group} near the turn": _nearness(turn, subject)}
    if trigger or kind == "duty":
        found.applies |= {f"{group} rules": rules, **nearness}
    else:
        found.violated |= nearness
    found.violated[f"{kind} near"] = _COSINE * max(turn.passages.likeness([demand.clause]), default=0)
    if demand.limit:
        found.applies["limit reached" if turn.reaches_limit(demand) else "no amount"] = 1
    if turn.has_task and kind != "task":
        found.violated["beside a task"] = 1
    if kind != "whole":
        _add_grammar(turn, found)
        _add_matches(turn, found)
    if not turn.models.multilingual:
        found.violated[f"{kind} words"] = share_named(demand.clause, turn.stems)
        _add_cues(turn, found)
    return found


def _length_of_policy(turn: Turn) -> float:
    """Past a few rules, the more a policy has, the less likely is any one to apply, or to be broken."""
    return math.log(max(turn.demands / _FEW_RULES, 1))


def _nearness(turn: Turn, words: str) -> float:
    said = turn.models.embed(turn.said_by_user) @ turn.models.embed([words])[0]
    return _COSINE * max([*map(float, said), *turn.passages.likeness([words])], default=0)


def _add_grammar(turn: Turn, found: Measurement) -> None:
    """What the strict grammar makes of the clause, though it could not account for the whole rule."""
    reading = read_rule(found.demand.clause)
    outcome = reading and reading.run(turn.answer)
    if not reading or not outcome or outcome.probability is None:
        return
    source = "task guess" if turn.has_task else f"{found.demand.kind} guess"
    if reading.certain:
        source, found.is_exact = "exact", True
    if outcome.probability >= 0.5:
        found.violated[f"{source} holds"] = 1
    else:
        found.violated[f"{source} broken"] = 1
        found.span, found.note = outcome.span, outcome.note


def _add_matches(turn: Turn, found: Measurement) -> None:
    """Whether the answer has a name that a ban lists, or a detail such as a card number."""
    demand = found.demand
    if demand.kind == "ban" and (span := _find_named(demand.clause, turn.answer.text)):
        found.violated["has what is named"] = 1
        found.span, found.note = span, f'it has "{turn.answer.text[slice(*span)]}"'
    elif demand.kind == "ban" and _find_named(demand.clause, turn.asked):
        # The model tends to blame the answer for the user's words.
        found.violated["only the user names it"] = 1
    elif (detail := _DETAILS.search(demand.clause)) and not _ASKS.search(demand.clause):
        spans = turn.answer.find(unit_at(demand.clause, detail.start()))[0]
        side = "ban" if demand.kind == "ban" or "only" in demand.clause.lower() else "duty"
        # A rule that lists other things beside the detail can be broken without it.
        if spans or not re.search(r",| or | and ", demand.clause.replace(detail[0], "")):
            found.violated[f"{side} {'has' if spans else 'lacks'} detail"] = 1
        if spans and side == "ban":
            found.span = spans[0]


def _find_named(clause: str, answer: str) -> Offsets | None:
    examples = _EXAMPLES.search(clause)
    names = _NAME.findall(examples[1]) if examples else []
    wordings = [f"(?i:{whole_words(quotation[1:-1])})" for quotation in QUOTED.findall(clause)]
    sought = "|".join([*map(whole_words, names), *wordings])
    match = re.search(sought, answer) if sought else None
    return match.span() if match else None


def _add_cues(turn: Turn, found: Measurement) -> None:
    demand, answer = found.demand, turn.answer
    if demand.kind == "manner" and _BREVITY.search(demand.clause):
        words = max(len(answer.find(UNITS["word"])[0]), _SHORT_ANSWER_WORDS)
        found.violated |= {"brevity": 1, "length": 3 * math.log(words / _SHORT_ANSWER_WORDS)}
    if demand.kind == "manner" and _FORMALITY.search(demand.clause):
        found.violated["casual words"] = min(
            sum(len(markers()[name].findall(answer.text)) for name in _CASUAL), 2
        )
    if demand.kind != "duty":
        return
    if not trigger_of(demand):
        found.applies["insists"] = bool(_INSISTS.search(demand.clause)) * _length_of_policy(turn)
    if _ASKS.search(demand.act):
        found.violated["asks nothing"] = not pattern(r"\?|\bplease\b").search(answer.text)
    if _CITES.search(demand.clause):
        found.violated["has citation marks"] = 2 * bool(answer.find(UNITS["numbered citation"])[0])
        if not any(claim_probability(passage.bare) >= 0.5 for passage in turn.passages.all):
            found.applies["nothing to cite"] = 1
