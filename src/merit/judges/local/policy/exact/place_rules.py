"""Reads rules on what stands at a place: the opening, the ending, the fifth word."""

import re

from merit.judges.local.policy.exact.checks import Count, Edge, Not, Within
from merit.judges.local.policy.exact.phrase import QUOTES, Phrase, unread_words
from merit.judges.local.policy.exact.units import UNIT_NAME, UNITS, unit_at, wording_unit
from merit.judges.local.policy.rules.bounds import NONE, ORDINAL, SOME, read_ordinal
from merit.judges.local.policy.rules.grammar import any_of, pattern

_POINTER = rf"(?:{any_of('pointers')} ){{0,5}}"
_LITERAL_NOUN = any_of("literal_nouns")
_EDGE = pattern(
    rf"(?:(?P<end>{any_of('ending')})|{any_of('starting')})(?: [\w']+){{0,4}}? "
    rf"(?:with|in|on|by saying|as):? {_POINTER}"
    rf"(?:(?:\w+(?: of)?:? )?(?P<quotes>{QUOTES})"
    rf"|(?:{_LITERAL_NOUN}:? |(?<=: ))(?P<bare>[^\x01]+)"
    rf"|(?P<named>(?:{any_of('modifiers')} )?(?P<unit>{UNIT_NAME}))(?! [a-z]+ing\b)"
    r"|(?P<label>(?-i:[A-Z])\w*[.:][\w.]*(?=$| )|(?-i:[A-Z][a-z]+)$))"
)
_EDGE_AS_SUBJECT = pattern(
    r"\b(?:(?P<end>end|ending|(?:last|final) (?:line|sentence|words|thing))|beginning"
    r"|first (?:line|sentence|words))\b"
    rf"(?: of(?: \w+){{1,3}}?)? (?:{any_of('modals')} )?(?:be|reads?|is|says?)(?: exactly| like){{0,2}}"
    rf"(?::? (?P<quotes>{QUOTES})|: (?P<bare>.+))"
)
_NTH_WORD = pattern(
    rf"(?P<places>{ORDINAL}(?:,? (?:and )?{ORDINAL}){{0,20}}) words?(?: of(?: \w+){{1,3}}?)? "
    rf"(?:{any_of('modals')} |to |not )*(?:be|is|are|being):? (?:(?P<quotes>{QUOTES})|(?P<bare>\w+)$)"
)
_POSTSCRIPT = pattern(r"\bpost ?script")
_VERBATIM = pattern(r"\b(?:exact(?:ly)?|verbatim)\b")


def read_edges(phrase: Phrase) -> None:
    while match := _EDGE.search(phrase.text) or _EDGE_AS_SUBJECT.search(phrase.text):
        at_end, wordings = bool(match["end"]), phrase.wordings_in(match)
        if wordings and _POSTSCRIPT.search(phrase.text, 0, match.start()):
            # "A postscript that starts with P.S." says nothing on how the answer starts.
            phrase.take(*match.span(), Count(wording_unit([each.rstrip(".") for each in wordings]), SOME))
            continue
        if wordings:
            verbatim, signed = bool(_VERBATIM.search(phrase.text)), match[0].lower().startswith("sign")
            edge = Edge.of_wordings(wordings, at_end, verbatim, signed)
        else:
            unit = unit_at(phrase.text, match.start("unit"))
            if unit.measure or unit.name == "postscript":
                return
            edge = Edge(unit, at_end, f"a {unit.name}" if unit.name[0] not in "aeiou" else f"an {unit.name}")
            phrase.narrowed = unit.topical and bool(unread_words(phrase.text[match.end() :]))
        phrase.forbids = phrase.is_forbidden(*match.span())
        phrase.take(*match.span(), Not(edge) if phrase.forbids else edge)


def read_nth_word(phrase: Phrase) -> None:
    if not (match := _NTH_WORD.search(phrase.text)):
        return
    places = [read_ordinal(place) for place in re.findall(f"(?i){ORDINAL}", match["places"])]
    wordings = phrase.wordings_in(match)
    forbidden = phrase.is_forbidden(*match.span()) or re.search(r"(?i)not\b|n't", match[0])
    for number, place in enumerate(places):
        choices = [wordings[number]] if len(places) == len(wordings) else wordings
        check = Count(wording_unit(choices), NONE if forbidden else SOME)
        phrase.take(*match.span(), Within(UNITS["word"], place, check))
