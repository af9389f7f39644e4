"""Splits a sentence that makes several demands, such as "Be polite, avoid promises and add a disclaimer"."""

import re

from merit.core.records.verdicts import Offsets
from merit.text.rules.wording import NEGATOR, VERB, any_of, masked, pattern

_JOINT = pattern(r" ?[,;] +(?:(?:and|but|so|then) )*|;| (?:and|but) (?:then )?| [-–—] ")
_OPENER = pattern(rf"{any_of('openers')}|(?:{any_of('the_assistant')} )?{any_of('modals')}")
_NO_CLAUSE = pattern(
    r"(?:no|never) (?:more|less|fewer|later)\b|not (?:even|just)\b|nothing else"
    rf"|please\b(?! (?:{VERB}|{any_of('openers')}))"
)
_VERB = pattern(VERB)
_BOUND_FIRST = pattern(rf"(?:{any_of('at_most', 'at_least', 'below', 'exactly')} \w+|\d+) \w")
_CONDITION = pattern(
    r"\b(?:if|when|whenever|unless|except)\b"
    r"|^(?:once|after|before|for|while|in|on|at|during|with|within|about|regarding|outside)\b(?= [^,]*,)"
)
# What follows these words is reported, and is no demand of its own.
_REPORTED = pattern(
    r"(?<!make sure )(?<!ensure )\b(?:that|how to|whether|(?:them|user|customer|caller)s? to)\b"
)
_LABEL = pattern(
    rf"(?!{any_of('conditions', 'openers')})"
    r"(?:\[(?P<bracketed>[^\]]{1,40})\]:?|(?P<label>[^:.\"]{1,60}?)(?::\**|\?| [-–—=]| ?->| ?→)) (?=\S)"
)
_MOST_WORDS_IN_A_FRAGMENT = 4
_LEAST_CLAUSE = 2


def split_label(sentence: str) -> tuple[str, str]:
    """ "Lost card" and the rest of "Lost card: offer to freeze it". The label is empty if there is none."""
    found = _LABEL.match(sentence)
    if not found:
        return "", sentence
    label = (found["label"] or found["bracketed"]).strip("* ")
    # "Ask for these details: name and date" has no label.
    is_demand = len(label.split()) > 3 and pattern(rf"^{VERB}|{any_of('modals')}").search(label)
    if is_demand or NEGATOR.search(label):
        return "", sentence
    return label, sentence[found.end() :]


def is_general(label: str) -> bool:
    """Whether a label or heading leaves open when its rules apply, as "Formatting rules" does."""
    return bool(pattern(any_of("general_headings")).search(label))


def split_clauses(sentence: str) -> list[Offsets]:
    """Where each demand lies. A sentence stays whole if a condition or a label may govern all of it."""
    mask = masked(sentence)
    label, _ = split_label(sentence)
    if _CONDITION.search(mask) or (label and not is_general(label)):
        return [(0, len(sentence))]
    joints = list(_JOINT.finditer(mask))
    is_list = _is_list_of_fragments(mask)
    spans = []
    start = 0
    for joint in joints:
        before, after = mask[start : joint.start()], mask[joint.end() :]
        if ";" in joint[0] or ("," in joint[0] and is_list) or _starts_a_clause(before, after):
            spans.append((start, joint.start()))
            start = joint.end()
    spans.append((start, len(sentence)))
    return [(start, end) for start, end in spans if start < end]


def _is_list_of_fragments(mask: str) -> bool:
    """True for "professional, concise, no promises"."""
    first, *others = mask.split(",")
    if re.search(r":| (?:and|or) ", mask) or _OPENER.search(first) or NEGATOR.search(first):
        return False
    is_short = not _NO_CLAUSE.match(others[-1].strip() if others else "") and all(
        len(piece.split()) <= _MOST_WORDS_IN_A_FRAGMENT for piece in (first, *others)
    )
    return is_short and not _VERB.match(first) and not re.search(r"\d,\d", mask)


def _starts_a_clause(before: str, after: str) -> bool:
    # The first word of "Always, ..." or of "Ask and confirm the date" is no demand by itself.
    if len(before.split()) < _LEAST_CLAUSE and not pattern(r"apologi[sz]e").match(before):
        return False
    if _OPENER.match(after):
        return not _NO_CLAUSE.match(after)
    if _BOUND_FIRST.match(after):
        return not pattern(r"\d|\bbetween\b").search(before) and not pattern(r"\d+ \d").match(after)
    if not _VERB.match(after) or _REPORTED.search(before):
        return False
    # "Never argue, swear or guess" forbids all three.
    return not (pattern(r"\b(?:not|never)\b|n't\b").search(before) and pattern(r"\bn?or\b").search(after))
