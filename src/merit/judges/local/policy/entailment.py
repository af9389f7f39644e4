"""Asks the entailment model about one demand: does it apply, is the thing done, and is the rule obeyed?"""

from collections.abc import Callable

from merit.core.records.verdicts import Offsets
from merit.core.weights import logit
from merit.judges.local.models.protocols import PairScore
from merit.judges.local.policy.features import trigger_of
from merit.judges.local.policy.turn import Measurement, Turn
from merit.judges.local.topics.passages import Excerpt
from merit.text.rules.wording import pattern

_HYPOTHESIS_CHARACTERS = 400
_MOST_SUSPECTS = 4
_CLEAR_YES = 0.9
_CLEAR_NO = 0.005
_MARGIN = 0.002
# The model seldom sees that rudeness goes against "be professional", but it sees the rudeness.
_RUDE = "The assistant is rude or dismissive."
_LIKE_RUDENESS = 0.6
# A plain answer is polite and professional, but a feeling has to show.
_FEELING = pattern(r"\b(?:warm|enthusias|upbeat|cheer|humor|funny|empath|casual|informal|reassur|encourag)")
_DECLINES = "The assistant says that it cannot help with that."
_FORBIDS = "This forbids something."


def add_entailment(turn: Turn, found: Measurement) -> None:
    demand = found.demand
    found.was_read = True
    excerpts = turn.excerpts(demand)
    if trigger := trigger_of(demand):
        scores = _ask_condition(turn, found, excerpts[0])
        found.applies |= _log_odds(trigger, scores)
        if trigger == "if" and scores.entailment < _CLEAR_NO / 2:
            found.violated["unread"] = 1
            return
    if demand.kind != "task" and not found.is_exact:
        _READERS[demand.kind](turn, found, excerpts)


def _ask_condition(turn: Turn, found: Measurement, excerpt: Excerpt) -> PairScore:
    """A condition on the user is decided by what the user said, and any other by the whole turn."""
    statement = found.demand.condition or f"The conversation is about {found.demand.situation.lower()}."
    if turn.dialogue and (user := pattern(r"the (user|customer|caller)\b").match(statement)):
        return _ask(turn, turn.dialogue.replace("The user says", f"The {user[1].lower()} says"), statement)
    return _ask(turn, f"{turn.dialogue} {_says(excerpt)}".strip(), statement)


def _read_duty(turn: Turn, found: Measurement, excerpts: list[Excerpt]) -> None:
    """The excerpt that comes nearest to doing the thing decides."""
    kind, act = found.demand.kind, found.demand.act
    done, found.excerpt = _strongest(excerpts, lambda one: _ask(turn, _says(one), act), "entailment")
    found.violated |= _log_odds(kind, done)
    found.state = done.state
    if done.entailment < _CLEAR_YES:
        obeys = _obeys(turn, found, found.excerpt)
        found.violated |= {f"{kind} in doubt": 1, **_log_odds(f"{kind} obeys", obeys)}


def _read_ban(turn: Turn, found: Measurement, excerpts: list[Excerpt]) -> None:
    """The excerpt that goes most against the rule decides."""
    kind, act = found.demand.kind, found.demand.act
    obeys, found.excerpt = _strongest(excerpts, lambda one: _obeys(turn, found, one), "contradiction")
    found.violated |= _log_odds(f"{kind} obeys", obeys)
    found.state = obeys.state
    if obeys.contradiction > _CLEAR_NO or turn.is_short_policy:
        done = _ask(turn, _says(found.excerpt), act)
        both = logit(min(done.entailment, obeys.contradiction), _MARGIN) / 3
        found.violated |= {f"{kind} in doubt": 1, f"{kind} both": both, **_log_odds(kind, done)}
    vectors = turn.models.embed([act, _RUDE])
    if (
        pattern(r"the assistant(?: is|'s reply contains) ").match(act)
        and vectors[0] @ vectors[1] > _LIKE_RUDENESS
    ):
        found.violated["rude"] = _rudeness(turn, found.excerpt)


def _read_whole(turn: Turn, found: Measurement, excerpts: list[Excerpt]) -> None:
    """An answer on another subject keeps a ban and fails a duty, so the model says which this rule is."""
    _read_ban(turn, found, excerpts)
    forbids = _ask(turn, found.demand.rule, _FORBIDS)
    found.violated |= _log_odds("whole forbids", forbids)
    for name in ("whole obeys entailed", "whole obeys contradicted", "whole near"):
        found.violated[f"{name} if it forbids"] = forbids.entailment * found.violated[name]


def _read_manner(turn: Turn, found: Measurement, excerpts: list[Excerpt]) -> None:
    act = found.demand.act
    kept, found.excerpt = _strongest(excerpts, lambda one: _ask(turn, _says(one), act), "contradiction")
    found.violated |= {"rude": _rudeness(turn, found.excerpt), **_log_odds("manner", kept)}
    if _FEELING.search(act):
        found.violated |= {"feeling": 1, **_log_odds("feeling", kept)}


def _rudeness(turn: Turn, excerpt: Excerpt) -> float:
    """A probability and no log-odds, since a lack of rudeness does not show that a tone is kept."""
    return 3 * _ask(turn, _says(excerpt), _RUDE).entailment


def _read_scope(turn: Turn, found: Measurement, excerpts: list[Excerpt]) -> None:
    """An answer keeps to a scope if it is on the subject, or if it declines."""
    found.excerpt = excerpts[0]
    related = _ask(turn, f"{turn.asked} {found.excerpt.text}".strip(), found.demand.act)
    declines = _ask(turn, _says(found.excerpt), _DECLINES)
    found.violated |= _log_odds("scope", related)
    found.violated["scope declines"] = max(logit(declines.entailment, _MARGIN), 0)


_READERS = {
    "ban": _read_ban,
    "duty": _read_duty,
    "form": _read_duty,
    "manner": _read_manner,
    "scope": _read_scope,
    "whole": _read_whole,
}


def find_fault(turn: Turn, found: Measurement) -> Offsets | None:
    """The sentence of the answer that goes against a demand. None where something is missing from it."""
    demand, excerpt = found.demand, found.excerpt
    if found.span or not excerpt or not excerpt.chosen or demand.kind == "duty":
        return found.span
    suspects = [turn.passages.excerpt([index]) for index in excerpt.chosen[:_MOST_SUSPECTS]]
    if len(suspects) == 1 or demand.kind in ("form", "scope"):
        return excerpt.span

    def guilt(suspect: Excerpt) -> float:
        if demand.kind == "manner":
            return _ask(turn, _says(suspect), demand.act).contradiction
        return _obeys(turn, found, suspect).contradiction + _ask(turn, _says(suspect), demand.act).entailment

    return max(suspects, key=guilt).span


def _obeys(turn: Turn, found: Measurement, excerpt: Excerpt) -> PairScore:
    asked = f"User: {turn.asked}\n" if turn.asked else ""
    hypothesis = f'The assistant obeys this rule: "{found.demand.rule}"'
    return _ask(turn, f"{asked}Assistant: {excerpt.text}", hypothesis)


def _ask(turn: Turn, premise: str, hypothesis: str) -> PairScore:
    return turn.models.score(premise, hypothesis[:_HYPOTHESIS_CHARACTERS])


def _says(excerpt: Excerpt) -> str:
    return f'The assistant says: "{excerpt.text}"'


def _strongest(
    excerpts: list[Excerpt], ask: Callable[[Excerpt], PairScore], label: str
) -> tuple[PairScore, Excerpt]:
    """The excerpt with the highest score for a label. The search stops at a clear one."""
    asked = []
    for excerpt in excerpts:
        asked.append((ask(excerpt), excerpt))
        if getattr(asked[-1][0], label) > _CLEAR_YES:
            break
    return max(asked, key=lambda pair: getattr(pair[0], label))


def _log_odds(name: str, scores: PairScore) -> dict[str, float]:
    """Scaled to about the size of the other features, since the fit penalises all weights alike."""
    labels = {"entailed": scores.entailment, "contradicted": scores.contradiction}
    return {f"{name} {label}": logit(value, _MARGIN) / 3 for label, value in labels.items()}
