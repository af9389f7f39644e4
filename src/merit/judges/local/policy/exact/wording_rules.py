"""Reads rules on given words and letters: that they appear or do not, and how often."""

import re
from itertools import islice

from merit.judges.local.policy.exact.checks import Count
from merit.judges.local.policy.exact.phrase import QUOTES, Phrase
from merit.judges.local.policy.exact.units import wording_unit
from merit.judges.local.policy.rules.bounds import BOUND, FREQUENCY, SOME, read_bound
from merit.judges.local.policy.rules.grammar import any_of, pattern
from merit.judges.local.policy.rules.wording import QUOTE, negates

_NOUN = any_of("literal_nouns")
_LETTER = pattern(
    rf"\b(?:letters?|characters?|symbols?|digits?) (?:(?P<quotes>{QUOTES})"
    r"|(?P<bare>[^\sa\x01](?![\w'])|a(?= *$| must| should| at)))"
)
_QUOTED = pattern(rf"(?:{_NOUN}(?: \w+){{0,4}}?:? )?\[?(?P<quotes>{QUOTES})\]?")
_LISTED = pattern(rf"(?:^|(?<=the |ese |ing |ned |den |red )){_NOUN}(?: \w+){{0,5}}: (?P<bare>[^\x01]+)")
_UNQUOTED = pattern(
    r"(?:(?<=the )|(?=keyword))(?:(?:key ?)?words?|terms?|phrases?(?= \w+$)|string(?= (?-i:[A-Z]{2}))) "
    rf"(?!(?:count|limit|of|that|in|for|like|is|are|to|from|and|or|you|used)\b|{any_of('modals')})"
    r"(?P<bare>[\w'-]+(?:(?:,? and|,? or|,) (?!the\b)[\w'-]+)*)"
)
_FREQUENCY = pattern(FREQUENCY)
_TIMES_BEFORE = pattern(rf"{BOUND} (?:occurrences?|instances?|uses?|mentions?) of (?:the )?$")
_SAYING = pattern(
    rf"(?:^|\x01|{any_of('saying', 'negators', 'literal_nouns')}):? ?"
    rf"(?:(?:{any_of('pointers')}|name|line|sentence|text|tag|notice|customers?|users?|them|as):? ){{0,5}}$"
)
_ON_PRESENCE = pattern(
    r"appear|show up|occur|used|includ|present|requir|allow|forbid|bann|avoid|prohibit|mention"
)
_EITHER = pattern(r"\bor\b|\b(?:one|any) of\b")
_CASED = pattern(r"(?<!not )\bcase[- ]sensitive\b")
# How far after a wording its number of times may stand.
_REACH = 60
# A list of wordings is one match. Any past this number stay unread, and the evidence says so.
_MOST_MATCHES = 20


def read_wordings(phrase: Phrase) -> None:
    for kind in (_LETTER, _QUOTED, _LISTED, _UNQUOTED):
        for match in islice(kind.finditer(phrase.text), _MOST_MATCHES):
            if _is_about_presence(phrase, match):
                _read_wording(phrase, match)


def _is_about_presence(phrase: Phrase, match: re.Match[str]) -> bool:
    """A quotation may also be a title or a question, and "the word X" may be there to be explained."""
    before = phrase.text[: match.start()]
    if not before.strip():
        return bool(_ON_PRESENCE.search(phrase.text) or _FREQUENCY.search(phrase.text))
    if _SAYING.search(before[-_REACH:]) or _TIMES_BEFORE.search(before) or _FREQUENCY.search(phrase.text):
        return True
    is_named = not re.match(rf"\[?{QUOTE}", match[0])
    return is_named and (negates(before) or bool(_ON_PRESENCE.search(phrase.text)))


def _read_wording(phrase: Phrase, match: re.Match[str]) -> None:
    wordings = phrase.wordings_in(match)
    if match.re in (_LISTED, _UNQUOTED):
        wordings = [word for word in re.split(r",? (?:and|or) |, ?", wordings[0]) if word]
    before = phrase.text[: match.start()]
    # In "words to avoid: ..." the polarity stands inside the match.
    label = match[0].partition(":")[0] if ":" in match[0] else ""
    forbidden = phrase.is_forbidden(*match.span()) != negates(label)
    bound = SOME
    times = _FREQUENCY.search(phrase.text, match.end(), match.end() + _REACH) or _TIMES_BEFORE.search(before)
    if times:
        bound, forbidden = read_bound(times[0]), phrase.is_forbidden(*times.span())
        phrase.take(*times.span())
    is_one_count = not times if forbidden else _EITHER.search(f"{before[-_REACH:]} {match[0]}")
    cased = bool(_CASED.search(phrase.text))
    for group in [wordings] if is_one_count else [[wording] for wording in wordings]:
        unit = wording_unit(group, inside_words=match.re is _LETTER, cased=cased)
        phrase.take(*match.span(), Count(unit, bound.negated() if forbidden else bound))
