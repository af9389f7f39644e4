"""How the local judge scores the rules that code has not settled."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from merit.core.display import counted, one_line
from merit.core.errors import BeyondJudgeError
from merit.core.records.findings import Findings, Item
from merit.core.records.question import Question
from merit.core.records.verdicts import Evidence
from merit.core.weights import linear, load_weights, sigmoid
from merit.judges.local.models.checkpoints import LARGE
from merit.judges.local.policy.demands import beside_a_task, read_demands, whole_demand
from merit.judges.local.policy.entailment import add_entailment, find_fault
from merit.judges.local.policy.features import measure
from merit.judges.local.policy.roles import role_probabilities
from merit.judges.local.policy.turn import Measurement, Turn
from merit.text.language import languages_of
from merit.text.rules.answer import Answer
from merit.text.rules.grammar import read_rule
from merit.text.rules.listing import all_rules, nothing_to_check, rule_finding
from merit.text.rules.splitting import full_rule, own_words

if TYPE_CHECKING:
    from merit.judges.local.models.loading import Models

Weights = Mapping[str, Any]

# The entailment model reads this many demands: those that a cheap classifier finds likeliest to be broken.
MOST_READ = 8
# The probability that a demand holds, if it was not read or if its limit is not reached.
_SCREENED_OUT = 0.97
# No model is trusted further than this, so that 0 and 1 are left for exact checks.
_LEAST = 0.01
# The multilingual weights rest on few rows, so their verdicts stay below the default of `escalate-below`.
_SUREST_MULTILINGUAL = 0.79
# A sentence is passed over only if it is this likely to demand nothing. A short policy has little background.
_SURELY_NO_RULE, _SURELY_NO_RULE_AMONG_FEW = 0.75, 0.93
_FEW_SENTENCES = 3


def score_rules(question: Question, rules: Sequence[Item], models: "Models") -> Findings:
    checkable, unchecked = sort_rules(question, rules, models)
    if not checkable and not unchecked and len(rules) == len(all_rules(question)):
        first = one_line(rules[0].text, 60)
        raise BeyondJudgeError(nothing_to_check(f'"{first}" demands nothing of an answer'))
    evidence = []
    if checkable:
        try:
            models = models.for_question(question)
        except BeyondJudgeError as unknown_language:
            unchecked |= dict.fromkeys(checkable, str(unknown_language).partition(". ")[0])
        else:
            evidence = _score(question, checkable, models)
    evidence += [rule_finding(rule, None, question.strict, None, why) for rule, why in unchecked.items()]
    return Findings(sorted(evidence, key=lambda item: item.reference_span or (0, 0)), model=models.substitute)


def _score(question: Question, rules: Sequence[Item], models: "Models") -> list[Evidence]:
    weights = load_weights(__package__)["multilingual" if models.multilingual else "english"]
    if models.main == LARGE:
        # A probe reads the hidden states of the model that it was fitted on, and of no other.
        weights = {**weights, "probes": load_weights(__package__, "probe_weights.json")}
    turn, measured = measure_rules(question, rules, models)
    for found in most_suspect(weights, [found for group in measured for found in group]):
        add_entailment(turn, found)
    return [_finding(weights, turn, *pair) for pair in zip(rules, measured, strict=True)]


def sort_rules(
    question: Question, rules: Sequence[Item], models: "Models"
) -> tuple[list[Item], dict[Item, str]]:
    """The rules that a model can check, and why it cannot check each of the others. Background is dropped."""
    if languages_of(question).reference != "en":
        return list(rules), {}
    threshold = _SURELY_NO_RULE if len(rules) > _FEW_SENTENCES else _SURELY_NO_RULE_AMONG_FEW
    checkable, unchecked = [], {}
    for rule in rules:
        reading = read_rule(full_rule(rule))
        roles = role_probabilities(own_words(rule), models)
        if reading and reading.certain:
            # Code has read the rule and could not settle it, so a model would only guess.
            unchecked[rule] = reading.run(Answer(question)).note
        elif roles["background"] + roles["tool"] > threshold:
            continue
        elif roles["unchecked"] > 0.5:
            unchecked[rule] = "the answer and the conversation do not show this"
        else:
            checkable.append(rule)
    return checkable, unchecked


def measure_rules(
    question: Question, rules: Sequence[Item], models: "Models"
) -> tuple[Turn, list[list[Measurement]]]:
    """For each rule, the cheap measurements of its demands. One whose limit is not reached is left out."""
    is_english = languages_of(question).reference == "en"
    demands = [read_demands(text) if is_english else (whole_demand(text),) for text in map(full_rule, rules)]
    has_task = any(demand.kind == "task" for group in demands for demand in group)
    if has_task:
        demands = [tuple(map(beside_a_task, group)) for group in demands]
    turn = Turn(question, models, sum(map(len, demands)), has_task)
    in_reach = ([one for one in group if turn.reaches_limit(one) is not False] for group in demands)
    return turn, [[measure(turn, demand) for demand in group] for group in in_reach]


def most_suspect(
    weights: Weights, measured: Sequence[Measurement], count: int = MOST_READ
) -> list[Measurement]:
    """The first demand on manner is always among them, since rudeness resembles no rule.

    One that the strict grammar has read takes no place of theirs, and is added if the answer goes against it.
    """
    inexact = [found for found in measured if not found.is_exact]
    ranked = sorted(inexact, key=lambda found: -linear(weights["screen"], found.applies | found.violated))
    manner = [found for found in inexact if found.demand.kind == "manner"][:1]
    chosen = [*manner, *(found for found in ranked if found not in manner)][:count]
    return chosen + [found for found in measured if "exact broken" in found.violated]


def probabilities(weights: Weights, found: Measurement) -> tuple[float, float]:
    """That the demand applies, and that it is broken: it applies, and the answer goes against it."""
    if not found.was_read:
        return 1, 1 - _SCREENED_OUT
    applies = sigmoid(linear(weights["applies"], found.applies))
    log_odds = linear(weights["violated"], found.violated)
    if found.state is not None and (probe := weights.get("probes", {}).get(found.demand.kind)):
        log_odds += probe["bias"] + float(found.state @ np.array(probe["state"]))
    broken = applies * sigmoid(log_odds)
    return applies, min(max(broken, _LEAST), 1 - _LEAST)


def _finding(weights: Weights, turn: Turn, rule: Item, measured: Sequence[Measurement]) -> Evidence:
    strict = turn.answer.strict
    if not measured:
        return rule_finding(rule, _SCREENED_OUT, strict, None, "no amount here reaches its limit")
    found = max(measured, key=lambda one: probabilities(weights, one)[1])
    applies, broken = probabilities(weights, found)
    if turn.models.multilingual and found.was_read:
        broken = min(max(broken, 1 - _SUREST_MULTILINGUAL), _SUREST_MULTILINGUAL)
    if broken >= 0.5:
        return rule_finding(rule, 1 - broken, strict, find_fault(turn, found), found.note or _fault(found))
    note = "nothing in the answer goes against it"
    if found.is_exact and not found.was_read:
        note = "the answer keeps to it"
    elif not found.was_read:
        note = f"it is not among the {counted(MOST_READ, 'rule')} that bear most on this turn"
    elif applies < 0.5:
        note = "it does not apply here"
    elif found.demand.kind == "task":
        note = "the answer is on the subject; whether it does the task is not checked"
    return rule_finding(rule, 1 - broken, strict, None, note)


def _fault(found: Measurement) -> str:
    demand = found.demand
    act = f"{demand.act[0].lower()}{demand.act[1:-1]}"
    if demand.kind in ("task", "scope"):
        return "the answer seems off the subject"
    if demand.kind == "whole":
        return "the answer seems to go against it"
    if demand.kind == "ban":
        return f"{act} {demand.limit.words}" if demand.limit and not demand.condition else act
    return f"nothing shows that {act}"
