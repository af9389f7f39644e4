"""Reads rules on how many of a thing there are: "under 50 words", "no emojis", "include a link"."""

import re

from merit.judges.local.policy.exact.checks import Check, Count, Within
from merit.judges.local.policy.exact.phrase import TAKEN, Phrase, unread_words
from merit.judges.local.policy.exact.units import UNIT_NAME, UNITS, Unit, unit_at
from merit.judges.local.policy.rules.bounds import AFTER_UNIT, BOUND, FREQUENCY, SOME, Bound, read_bound
from merit.judges.local.policy.rules.grammar import any_of, pattern

_COUNT = pattern(
    rf"(?<!the )(?<!these )(?P<bound>{BOUND})[ -](?:(?:{any_of('modifiers')}|text),? ){{0,3}}?"
    rf"(?P<unit>{UNIT_NAME})"
    rf"(?P<after>{AFTER_UNIT})(?! (?:chang|replac|remov|swapp|add)ed)"
)
# "Word limit: 50", "the number of links should be under 3".
_COUNT_LAST = pattern(
    rf"(?:(?P<of>number of )|(?:max|min)\w*\.? |limit (?:the )?)?(?P<unit>{UNIT_NAME})"
    r"(?(of)|(?: count| limit| length| budget| cap|(?=:| to )))"
    rf"(?:[:=]| (?:{any_of('modals', 'negators')}|be|is|of|to|stay|go))* ?(?P<bound>{BOUND})"
    rf"(?P<after>{AFTER_UNIT})(?![ -]?\w)"
)
_ADJECTIVE = pattern(r"\b[\w-]+(?:al|ed|ive|ing|ous|ary|ate|ant|en|party) $")
# "The title", "the table" or "the period" is a thing in the world, and no part of the answer's form.
_OTHER_SENSES = ("heading", "table", "full stop", "colon", "number", "question", "list item")
_DEFINITE = pattern(r"(?:\b(?:the|their|its|our|your)|'s) (?:\w+ )?$")
_THING = pattern(UNIT_NAME)
_FREQUENCY = pattern(FREQUENCY)
_EACH_BEFORE = pattern(r"\beach\b")
_EACH_AFTER = pattern(r" (?:each|apiece)\b")
_A_SINGLE = pattern(
    r"\b(?:in|as|to|be|is|with) an? (?:(?:short|brief|concise) )?(?P<unit>sentence|paragraph|word)"
    r"(?= ?$| only)"
)
_ASKING = pattern(r"\b(?:ask|pose)(?:s|ing)? (?:(?:the \w+|them|an?|any|some) ){0,2}$")
_EMPHASIS = pattern(
    rf"\b(?:highlight|italici[sz]e|(?P<bold>bold))\b(?= (?!text)\w)(?: (?P<bound>{BOUND}))?.*"
)
_MARKUP = pattern(r"\*|markdown|bold|italic|section")
_JOINED = pattern(
    r" ?(?:$|[^\w ]|(?:to|for|about|from|of|on|in|at|that|which|where|so|with|like|than|by|as)\b)"
)


def read_emphasis(phrase: Phrase) -> None:
    """Here the verb names the unit: "highlight two phrases". With no markup in view it means "stress"."""
    match = _EMPHASIS.search(phrase.text)
    whole = phrase.wording.restored(f"{phrase.text} {phrase.wording.examples}")
    if not match or unread_words(phrase.text[: match.start()]) or phrase.is_forbidden(*match.span()):
        return
    if not match[0].lower().startswith("highlight") or _MARKUP.search(whole):
        unit = UNITS["bold phrase" if match["bold"] else "highlight"]
        least = read_bound(match["bound"]).low if match["bound"] else 1
        phrase.take(*match.span(), Count(unit, Bound(low=least)))


def read_counts(phrase: Phrase) -> None:
    previous: tuple[Unit, int] | None = None
    while match := _COUNT.search(phrase.text) or _COUNT_LAST.search(phrase.text):
        unit = unit_at(phrase.text, match.start("unit"))
        before = phrase.text[: match.start("bound")].rpartition(TAKEN)[2]
        bound = read_bound(match["bound"] + match["after"], before + phrase.text[match.end() :][:10])
        forbidden = phrase.is_forbidden(match.start("bound"), match.end())
        # "Never go over the limit of 50 words" negates the going over, and not the limit.
        if forbidden and not (bound.low == 0 and re.search(r"(?i)exceed|over|beyond|past", before)):
            bound = bound.negated()
        check: Check = Count(unit, bound)
        each = _EACH_AFTER.match(phrase.text, match.end())
        if previous and (each or _EACH_BEFORE.search(phrase.text, previous[1], match.start())):
            check = Within(previous[0], None, check)
        phrase.narrowed |= not unit.measure and bound.low == 0 and _is_narrowed(phrase, match.end())
        phrase.forbids |= phrase.narrowed
        phrase.take(match.start(), each.end() if each else match.end(), check)
        previous = (unit, match.end())
    if match := _A_SINGLE.search(phrase.text):
        phrase.take(*match.span(), Count(UNITS[match["unit"].lower()], Bound(1, 1)))


def read_things(phrase: Phrase) -> None:
    for match in _THING.finditer(phrase.text):
        unit = unit_at(phrase.text, match.start())
        asked = unit.name == "question" and _ASKING.search(phrase.text[: match.start()])
        forbidden = phrase.is_forbidden(*match.span())
        # "No shortened links" holds for certain when there is no link at all.
        adjective = _ADJECTIVE.search(phrase.text, 0, match.start()) if forbidden else None
        governed = asked or phrase.is_governed(match.start())
        if unit.measure or not (governed or (adjective and phrase.is_governed(adjective.start()))):
            continue
        if unit.name in _OTHER_SENSES and _DEFINITE.search(phrase.text, 0, match.start()):
            continue
        following = phrase.text[match.end() :]
        # In "table reservations" the unit's name is part of another noun.
        if not _JOINED.match(following) and unread_words(following.split()[0]):
            continue
        bound = SOME
        if times := _FREQUENCY.search(phrase.text, match.end()):
            bound = read_bound(times[0])
            phrase.take(*times.span())
        phrase.narrowed |= (forbidden or unit.topical) and (not governed or _is_narrowed(phrase, match.end()))
        phrase.forbids |= forbidden
        start = asked.start() if asked else match.start()
        phrase.take(start, match.end(), Count(unit, bound.negated() if forbidden else bound))


def _is_narrowed(phrase: Phrase, end: int) -> bool:
    return bool(unread_words(_THING.sub("", phrase.text[end:].partition(TAKEN)[0])))
