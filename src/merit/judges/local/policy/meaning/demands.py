"""Reads a clause as something to look for in the answer."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from merit.judges.local.policy.meaning.concepts import CONCEPTS, Concept
from merit.judges.local.policy.meaning.predicates import Predicate, listed, read_predicate
from merit.judges.local.policy.rules.bounds import BOUND, FREQUENCY, Bound, read_bound
from merit.judges.local.policy.rules.grammar import any_of, content_words, pattern
from merit.judges.local.policy.rules.wording import Wording, masked, negates
from merit.text.lexicon import is_clause

Kind = Literal[
    "concept",
    "topic",
    "only",
    "act",
    "statement",
    "manner",
    "brevity",
    "claim",
    "task",
    "framing",
    "context",
    "beyond",
]

# The model must have room for the evidence beside it.
_LONGEST_CLAUSE = 500
_TASK = pattern(
    rf"(?:(?:please|hi|hello|now),? )?{listed('tasks')}|(?:what|why|how|who|which)\b(?! to do| must| should)"
    r"|.*\?$"
)
_OUTSIDE = pattern(listed("outside"))
_COUNTED = pattern(
    rf"{BOUND}[ -](?:\w+ )?(?:word|sentence|paragraph|line|char|letter|time|token|page|column|row)"
    rf"|\b(?:once|twice)$|{listed('form')}"
)
_TIMES = pattern(rf" {FREQUENCY}$")
_NAME = re.compile(r"[A-Z]\w+(?: [A-Z\d]\w*)*")
_EXPLAINING = pattern(r"(?:explain|describe|mention|discuss)s? (?:what|how|why) ")
_ANOTHER_TONE = pattern(r",|.*\b(?:tone|manner|voice)\b| (?:when|while|during|but)\b")
_WORDED = pattern(r" (?:(?:stating|saying|noting)(?: that)?|that) (?P<said>\S+ \S+ .+)")
_LIGHT = pattern(listed("light"))
_PLACE = pattern(
    rf"(?:(?P<start>{any_of('starting')})|(?!sign)(?P<end>{any_of('ending')}))(?: \w+){{0,3}}? "
    r"(?:with|by|on) "
    r"| (?:at|in) the (?:very )?(?:(?P<late>end)|(?P<early>start|beginning|outset))(?: of \w+ \w+)?$"
)
_STATING = pattern(
    rf"{listed('stating')} (?P<that>that )?(?!how|why|what|when|where|which|who|whether|about|to )"
    r"(?P<said>.+)"
)
_MENTIONING = pattern(
    rf"{listed('mentioning')} (?:any )?(?:anything about |the topic of |mention of )?(?P<topic>.+)"
)
_ONLY = pattern(
    rf"(?:only (?:{listed('mentioning')}|(?:answer|help with)(?: questions)?(?: about| on| related to)?)"
    r"|stick to|stay on the (?:topic|subject) of"
    rf"|{listed('mentioning')} only) (?P<topic>.+)"
)
_MANNER = pattern(
    r"(?:be|is|are|being|sounds?|sounding|stays?|remains?|keeps? (?:it|things|(?:the|your) \w+)) "
    r"(?P<a>(?!an? )[\w -]+)"
    r"|(?:\w+ ){0,2}?an? (?P<b>[\w -]+) (?:tone|manner|voice|style)|(?P<c>[\w-]+) tone"
)
_ADJECTIVE = pattern(r"\w+(?:ive|ous|ful|ing|al|ic|ent|ant|able)|clear")
_BREVITY = pattern(rf"(?P<brief>{listed('brief')})|{listed('lengthy')}")


@dataclass(frozen=True, slots=True)
class Demand:
    """`subject` is a topic, or a sentence that is true of an answer that has the thing.

    `concepts` pairs each concept with whether the clause names it (True) or its opposite (False). They are
    narrowed by `subject` if there is one. A "framing" is a task beside other rules.
    `examples` are wordings that count as the thing.
    """

    kind: Kind
    subject: str = ""
    forbidden: bool = False
    concepts: tuple[tuple[Concept, bool], ...] = ()
    examples: tuple[str, ...] = ()
    place: Literal["start", "end"] | None = None
    times: Bound | None = None


@lru_cache(maxsize=4096)
def read_demand(clause: str, is_condition: bool = False) -> Demand:
    if _TASK.match(clause) and not is_condition and not _is_all_concepts(clause):
        return Demand("task", clause)
    if len(clause) > _LONGEST_CLAUSE:
        return Demand("beyond", f"the rule is longer than {_LONGEST_CLAUSE} characters")
    wording = Wording.of(clause)
    predicate = read_predicate(wording.restored(wording.text), is_condition)
    words = predicate.words
    place: Literal["start", "end"] | None = None
    if placed := _PLACE.search(words):
        place = "start" if placed["start"] or placed["early"] else "end"
        words = words[: placed.start()] + words[placed.end() :]
        predicate = Predicate(
            words, predicate.forbidden, "verb" if placed.start() or placed[0].endswith("by ") else "noun"
        )
    kind, subject = _read_plainly(predicate, is_condition)
    times = _TIMES.search(words)
    words = words[: times.start()] if times else words
    concepts, narrowed = _concepts_in(masked(words)) if predicate.form != "sentence" else ((), False)
    if concepts and not (narrowed and kind == "beyond"):
        worded = _WORDED.search(words)
        kind, subject = "concept", (_sentence(worded["said"]) if worded else predicate.hypothesis) * narrowed
    elif kind in ("act", "topic", "claim") and re.search(r"(?i)\bonly\b", wording.text):
        kind, subject = "beyond", 'the local judge does not understand what "only" rules out here'
    elif kind == "act" and is_condition and predicate.forbidden:
        # "If you cannot help" must be shown by the answer: that it does not help is too little.
        return Demand("statement", _sentence(re.sub(r"(?i)^(?:you|it)\b", "the speaker", clause)))
    examples = wording.quoted(wording.examples) or re.split(
        r",? (?:and|or) |, ", wording.examples.strip(" .)")
    )
    examples = [example.strip(",.") for example in examples if example not in ("", "etc")]
    if kind == "topic" and _NAME.fullmatch(subject):
        examples.append(subject)
    bound = read_bound(times[0]) if times else None
    return Demand(kind, subject, predicate.forbidden, concepts, tuple(filter(None, examples)), place, bound)


def _is_all_concepts(clause: str) -> bool:
    """ "Write in a warm tone" sets no task."""
    concepts, narrowed = _concepts_in(clause)
    return (bool(concepts) and not narrowed) or not _said_besides(_BREVITY.sub("", clause))


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def _said_besides(words: str) -> list[str]:
    return content_words(_LIGHT.sub(" ", words))


def _is_a_tone(match: re.Match[str]) -> bool:
    """In "patient records", "patient" is none."""
    after = match.string[match.end() :]
    return (
        match[0].endswith("ly")
        or bool(_ANOTHER_TONE.match(after))
        or not _said_besides(" ".join(after.split()[:1]))
    )


def _concepts_in(words: str) -> tuple[tuple[tuple[Concept, bool], ...], bool]:
    """The concepts that head the words, and whether more follows that narrows them."""
    found = [
        (match, concept, named)
        for concept in CONCEPTS
        for names, named in ((concept.names, True), (concept.opposites, False))
        for match in names.finditer(words)
        if named or _is_a_tone(match)
    ]
    # "Request personal data" is not about giving it, and "see a professional" is not about tone.
    spans = [match.span() for match, _, _ in found]
    found = [
        each
        for each in found
        if not any(a <= each[0].start() and each[0].end() <= b and (a, b) != each[0].span() for a, b in spans)
    ]
    kept: list[tuple[Concept, bool]] = []
    position = 0
    for match, concept, named in sorted(found, key=lambda each: each[0].span()):
        between = words[position : match.start()]
        if (
            _said_besides(between)
            or negates(between)
            or (kept and re.search(r"\b(?:for|about|of|to|that)\b", between))
        ):
            break
        kept.append((concept, named))
        position = max(position, match.end())
    return tuple(dict.fromkeys(kept)), bool(_said_besides(words[position:]))


def _read_plainly(predicate: Predicate, is_condition: bool) -> tuple[Kind, str]:
    words = predicate.words
    stated = _STATING.match(words)
    if stated and (stated["that"] or (is_clause(stated["said"]) and stated["said"].count(" ") > 2)):
        return "statement", _sentence(stated["said"])
    if predicate.form == "context":
        return "context", words
    if _OUTSIDE.search(words):
        return "beyond", "the answer alone does not show this"
    if (_COUNTED.search(words) and not _EXPLAINING.match(words)) or not content_words(words):
        return "beyond", "the local judge does not understand this rule"
    if (brevity := _BREVITY.search(words)) and not _said_besides(_BREVITY.sub("", words)):
        return "brevity", "brief" if brevity["brief"] else "long"
    if predicate.form == "sentence":
        return "statement" if is_condition else "claim", predicate.hypothesis
    if only := _ONLY.match(words):
        return "only", f"This is related to {only['topic']}."
    if mentioned := _MENTIONING.match(words):
        return "topic", mentioned["topic"]
    if manner := _MANNER.fullmatch(words):
        return "manner", f"The speaker is {manner['a'] or manner['b'] or manner['c']}."
    if predicate.form == "noun":
        is_manner = _ADJECTIVE.fullmatch(words) and not predicate.forbidden
        return ("manner", f"The speaker is {words}.") if is_manner else ("topic", re.sub(r"^any ", "", words))
    return "act", predicate.hypothesis
