"""Reads rules on given words and letters: that they appear, how often, and where."""

import re

from merit.judges.local.policy.exact.checks import Count, Edge, Not, Within, edge_unit
from merit.judges.local.policy.exact.phrase import Phrase, content_words
from merit.judges.local.policy.exact.units import UNIT_NAME, UNITS, unit_at, wording_unit
from merit.judges.local.policy.rules.bounds import (
    BOUND,
    FREQUENCY,
    NONE,
    ORDINAL,
    SOME,
    read_bound,
    read_ordinal,
)
from merit.judges.local.policy.rules.grammar import any_of, pattern
from merit.judges.local.policy.rules.wording import QUOTE

_QUOTES = rf"{QUOTE}(?:,? ?(?:and |n?or |/ ?)?{QUOTE})*"
_NOUN = r"(?:(?:the|this|these|those|a|an|exact|exactly|following|either|one of|any of|all of|both) ){0,5}"
_EDGE = pattern(
    rf"(?:(?P<end>{any_of('ending')})|{any_of('starting')})(?: [\w']+){{0,4}}? "
    rf"(?:with|in|on|by saying|as):? {_NOUN}"
    rf"(?:(?:(?:{any_of('literal_nouns')}|line|sentence|text|question|disclaimer|letter|character|signature)"
    rf"(?: of)?:? )?(?P<quotes>{_QUOTES})"
    rf"|{any_of('literal_nouns')}:? (?P<bare>[^\x01]+)|(?:{any_of('modifiers')} )?(?P<unit>{UNIT_NAME})"
    r"(?! [a-z]+ing\b)"
    r"|(?P<label>(?-i:[A-Z])\w*[.:][\w.]*(?=$| )))"
)
_EDGE_NAMED = pattern(
    r"\b(?:(?P<end>end|ending|last (?:line|sentence|words))|beginning|first (?:line|sentence|words))\b"
    rf"(?: of(?: \w+){{1,3}}?)? (?:{any_of('modals')} )?(?:be|reads?|is|says?)(?: exactly| like){{0,2}}"
    rf"(?::? (?P<quotes>{_QUOTES})|: (?P<bare>.+))"
)
_NTH_WORD = pattern(
    rf"(?P<places>{ORDINAL}(?:,? (?:and )?{ORDINAL})*) words?(?: of(?: \w+){{1,3}}?)? "
    rf"(?:{any_of('modals')} |to |not )*"
    rf"(?:be|is|are|being):? (?:(?P<quotes>{_QUOTES})|(?P<bare>\w+)$)"
)
_LETTER = pattern(
    rf"\b(?:letters?|characters?|symbols?|digits?) (?P<quotes>{_QUOTES}|[^\sa](?![\w'])"
    r"|a(?= *$| must| should| at))"
)
_BRACKETS = r"\[[^\[\]]*\]"
_LITERAL = pattern(
    rf"(?:{any_of('literal_nouns')}(?: \w+){{0,4}}?:? )?\[?(?P<quotes>{_QUOTES})\]?"
    r"|(?:(?<=the )|(?<=these )|(?<=following )|(?<=banned )|(?<=forbidden )|(?<=required )|(?=keyword)"
    rf"|^){any_of('literal_nouns')}"
    rf"(?:(?: \w+){{0,5}}:(?P<listed> [^\x01]+)| (?!(?:count|limit|of|that|in|for|like|must|should|is|are|to"
    r"|from)\b)"
    r"(?P<bare>[\w'-]+(?:(?:,| and|, and| or|, or) (?!the\b)[\w'-]+)*))"
)
_FREQUENCY = pattern(FREQUENCY)
_TIMES_BEFORE = pattern(rf"{BOUND} (?:occurrences?|instances?|uses?|mentions?) of (?:the )?$")
_SAYING = pattern(
    rf"(?:^|\x01|{any_of('saying', 'negators', 'literal_nouns')}):? ?"
    rf"(?:{_NOUN}|name |line |sentence |text |to them as |(?:the )?(?:customer|user)s? )*$"
)
_CASED = pattern(r"\bcase[- ]sensitive\b")


def _wordings(phrase: Phrase, match: re.Match[str]) -> list[str]:
    if match["quotes"]:
        return phrase.wording.quoted(match["quotes"]) or [match["quotes"]]
    return [phrase.wording.restored(match["bare"])]


def read_edge(phrase: Phrase) -> None:
    while match := _EDGE.search(phrase.text) or _EDGE_NAMED.search(phrase.text):
        found, at_end = match.groupdict(), bool(match["end"])
        if re.search(r"(?i)\bpost ?script", phrase.text[: match.end()]):
            # "A postscript that starts with P.S." says nothing on how the answer starts.
            label = (
                [found["label"]]
                if found.get("label")
                else _wordings(phrase, match)
                if not found.get("unit")
                else []
            )
            phrase.take(*match.span(), Count(edge_unit(label) if label else UNITS["postscript"], SOME))
            continue
        if found.get("unit"):
            unit = unit_at(phrase.text, match.start("unit"))
            if unit.measure:
                return
            edge = Edge(
                unit,
                at_end,
                match[0][match.start("unit") - match.start() :].join(
                    ("the " if unit.name[-1] == "s" else "a ", "")
                ),
            )
            phrase.narrowed = bool(content_words(phrase.text[match.end() :]))
        else:
            wordings = [found["label"]] if found.get("label") else _wordings(phrase, match)
            shown = " or ".join(f'"{wording}"' for wording in wordings)
            edge = Edge(edge_unit(wordings), at_end, shown, signed=match[0].lower().startswith("sign"))
        phrase.forbids = phrase.is_forbidden(match)
        phrase.take(*match.span(), Not(edge) if phrase.forbids else edge)


def read_nth_word(phrase: Phrase) -> None:
    if not (match := _NTH_WORD.search(phrase.text)):
        return
    places = [read_ordinal(place) for place in re.findall(f"(?i){ORDINAL}", match["places"])]
    wordings = _wordings(phrase, match)
    choices = (
        [[wording] for wording in wordings] if len(places) == len(wordings) else [wordings] * len(places)
    )
    forbidden = phrase.is_forbidden(match) or bool(re.search(r"(?i)not\b|n't", match[0]))
    checks = [Count(wording_unit(choice), NONE if forbidden else SOME) for choice in choices]
    phrase.take(*match.span(), *(Within(UNITS["word"], *each) for each in zip(places, checks, strict=True)))


def read_wordings(phrase: Phrase) -> None:
    position = 0
    while match := _LETTER.search(phrase.text, position) or _LITERAL.search(phrase.text, position):
        position = match.end()
        before, after = phrase.text[: match.start()], phrase.text[match.end() :]
        is_quote_alone = bool(re.match(rf"\[?{QUOTE}", match[0]))
        if is_quote_alone and not _SAYING.search(before[-60:]) and not _TIMES_BEFORE.search(before):
            continue
        if not before.strip() and not re.search(
            r"(?i)appear|occur|used|includ|present|requir|allow|forbid|bann|avoid", phrase.text
        ):
            continue
        if match["quotes"]:
            wordings = _wordings(phrase, match)
        else:
            wordings = [
                word
                for word in re.split(r",? (?:and|or) |, ?", (match["listed"] or match["bare"]).strip())
                if word
            ]
        forbidden = phrase.is_forbidden(match) != bool(
            re.search(r"(?i)avoid|banned|forbidden|\bnot\b|never", match[0].partition(":")[0])
        )
        bound = SOME
        if times := _FREQUENCY.search(phrase.text, match.end(), match.end() + 60) or _TIMES_BEFORE.search(
            before
        ):
            bound = read_bound(times[0])
            forbidden = phrase.is_forbidden(times)
            phrase.take(*times.span())
        either = (forbidden and not times) or re.search(
            r"(?i)\bor\b|\b(?:one|any) of\b", f"{before[-40:]} {match[0]}"
        )
        in_words, cased = match.re is _LETTER, bool(_CASED.search(after))
        units = [
            wording_unit(group, in_words, cased)
            for group in ([wordings] if either else [[w] for w in wordings])
        ]
        phrase.take(*match.span(), *(Count(unit, bound.negated() if forbidden else bound) for unit in units))
