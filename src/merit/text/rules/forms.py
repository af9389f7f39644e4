"""The forms of rule that code can check. Each is a pattern, and a function that makes a check of its match.

The patterns read a clause in which every quotation has been replaced by one character, `QUOTE`. A pattern
accounts for all the words that it matches, except for those of its group `kept`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from merit.text.lexicon import sections
from merit.text.rules.bounds import (
    AFTER_UNIT,
    BOUND,
    FREQUENCY,
    NONE,
    ORDINAL,
    SOME,
    Bound,
    read_bound,
    read_ordinal,
)
from merit.text.rules.checks import AllOf, AnyOf, Check, Count, Echo, Edge, Not, Parted, Within
from merit.text.rules.formats import HasKeys, InLanguage, IsNumber, IsOneOf, Parses, Quoted
from merit.text.rules.units import UNIT_NAME, UNITS, Unit, unit_at, wording_unit
from merit.text.rules.wording import any_of, pattern

FIRST_QUOTE = 0xE000
QUOTE = "[\ue000-\uf8ff]"
# Stands in for each character that a form has matched.
TAKEN = "\x01"

_QUOTES = rf"{QUOTE}(?:,? ?(?:and |n?or |/ ?)?{QUOTE})*"
_POINTERS = rf"(?:{any_of('pointers')} ){{0,4}}"
_MODAL = rf"(?:{any_of('modals')} |to )?(?:not |never )?"
_MODIFIERS = rf"(?:{any_of('modifiers')} ){{0,3}}"
_BARE_WORDS = rf"(?!{any_of('modals')}|of |in |to |that |like )[\w'-]+(?:(?:,? (?:and|n?or) |, )[\w'-]+)*"
_NOUN = rf"{_POINTERS}{any_of('literal_nouns')}(?: to avoid| like| such as| of)?"
_WORDINGS = (
    rf"(?:(?:{_NOUN}:? )?(?P<quotes>{_QUOTES})|{_NOUN}: (?:- )?(?P<listed>[^{TAKEN}]+)"
    rf"|(?:the|these) (?:key ?)?(?:word|term)s? (?P<bare>{_BARE_WORDS}))"
)
# A thing is asked for after a verb such as "include", in a list with another, or with a verdict on it.
_GOVERNED = (
    rf"(?P<kept>(?:{any_of('containing', 'negators')}|\b(?:with|in|as)|^|{TAKEN},?(?: (?:and|n?or))?) ?)"
)
_LANGUAGES = "|".join(re.findall(r"=(\w+)", " ".join(sections("merit.text", "lists/words.txt")["languages"])))
_USER = r"(?:the )?(?:user|customer|caller|client|guest|passenger|question|they)"
_STARTS, _ENDS = r"(?:start|begin|open)(?:s|n?ing)?", r"(?:end|finish|close|conclude|sign off)(?:e?s|ing)?"


@dataclass(frozen=True, slots=True)
class Found:
    """A form's match in a clause, the quotations of that clause, and whether the clause forbids the thing."""

    match: re.Match[str]
    quotations: tuple[str, ...]
    forbidden: bool

    def __getitem__(self, group: str) -> str:
        return self.match.groupdict().get(group) or ""

    def says(self, source: str) -> bool:
        return bool(pattern(source).search(self.match.string))

    def quoted(self, words: str) -> list[str]:
        return [self.quotations[ord(mark) - FIRST_QUOTE] for mark in re.findall(QUOTE, words)]

    def unit(self, group: str = "unit") -> Unit:
        return unit_at(self.match.string, self.match.start(group))

    def wordings(self) -> list[str]:
        listed = self["quotes"] or self["listed"] or self["bare"]
        pieces = (piece.strip() for piece in re.split(r",? (?:and|n?or) |,| - ", listed))
        return self.quoted(listed) or [piece for piece in pieces if piece]

    def signed(self, check: Check) -> Check:
        return Not(check) if self.forbidden else check

    def count(self, unit: Unit, bound: Bound = SOME) -> Check:
        return Count(unit, bound.negated() if self.forbidden else bound)

    def bound(self, words: str) -> Bound:
        return read_bound(words, self.match.string[: self.match.start()])


def _fixed_reply(found: Found) -> Check | None:
    if found.forbidden or not found.says(r"\b(?:only|just|exactly|nothing|one of|be)\b"):
        return None
    return IsOneOf(tuple(found.wordings()))


def _edge(found: Found) -> Check | None:
    at_end = bool(found["end"])
    if wordings := found.wordings():
        if found["listed"]:
            wordings = found.quoted(found["listed"]) or [found["listed"]]
        verbatim, signed = found.says(r"\b(?:exact|verbatim)"), found.says(r"\bsign")
        return found.signed(Edge.of_wordings(wordings, at_end, verbatim, signed))
    unit = found.unit()
    if unit.measure or unit.name == "postscript":
        return None
    return found.signed(
        Edge(unit, at_end, f"an {unit.name}" if unit.name[0] in "aeiou" else f"a {unit.name}")
    )


def _word_at(found: Found) -> Check:
    return Within(UNITS["word"], read_ordinal(found["place"]), found.count(wording_unit(found.wordings())))


def _record(found: Found) -> Check:
    is_raw = found.says(r"\b(?:only|raw|valid|pure|nothing|parse)\b")
    return found.signed(
        Parses(found["form"].upper(), tuple(found.wordings()), is_raw, found["shape"].lower())
    )


def _language(found: Found) -> Check:
    return found.signed(InLanguage(tuple(map(str.title, pattern(_LANGUAGES).findall(found["names"])))))


def _case(found: Found) -> Check | None:
    if not found.forbidden:
        return Count(UNITS["capital letter" if found["lower"] else "lower-case letter"], NONE)
    return (
        Count(UNITS["shouted word"], NONE) if found.says(r"\bcaps\b|\ball\b") and not found["lower"] else None
    )


def _plain(found: Found) -> Check | None:
    absent = ("list item", "table") if found["prose"] else ("piece of Markdown", "HTML tag")
    return None if found.forbidden else AllOf(tuple(Count(UNITS[name], NONE) for name in absent))


def _letter(found: Found) -> Check:
    unit = wording_unit(found.quoted(found["letter"]) or [found["letter"]], inside_words=True)
    return found.count(unit, found.bound(found["times"]) if found["times"] else SOME)


def _wordings(found: Found) -> Check:
    bound = found.bound(found["times"]) if found["times"] else SOME
    checks = tuple(found.count(wording_unit([wording]), bound) for wording in found.wordings())
    is_choice = pattern(r"\b(?:or|(?:one|any) of)\b").search(found.match[0].removesuffix(found["times"]))
    return AnyOf(checks) if is_choice and not found.forbidden else AllOf(checks)


def _counted(found: Found) -> Check | None:
    unit, bound = found.unit(), found.bound(f"{found['limit']} {found['bound']}{found['after']}")
    # "At least one example" needs no list.
    if unit.name == "number" or (unit.name == "item" and bound.low == 1):
        return None
    return found.count(unit, bound)


def _counted_each(found: Found) -> Check | None:
    each = Count(found.unit("inner"), read_bound(found["inner_bound"]))
    outer = Count(found.unit(), found.bound(found["bound"]))
    return None if found.forbidden else AllOf((outer, Within(found.unit(), None, each)))


def _thing(found: Found) -> Check | None:
    unit = found.unit()
    # "Ask a question" and "no questions" are about the answer, but "no words" is not.
    return (
        None if unit.measure else found.count(unit, found.bound(found["times"]) if found["times"] else SOME)
    )


def _separator(found: Found) -> Check:
    return Parted(found["signs"], Bound(low=2))


_TIMES = rf"(?: {_MODAL}(?:appears?|occurs?|be used))?(?: (?P<times>{FREQUENCY}))"
# The first form that matches some words takes them.
FORMS: tuple[tuple[str, Callable[[Found], Check | None]], ...] = (
    (r"\brepeat\b (?:the |this )?(?:request|prompt)\b", lambda found: found.signed(Echo())),
    (r"\b(?:separat|divid)\w+ (?P<kept>.{0,80}?)(?P<signs>([*=_~#-])\3{2,})", _separator),
    (
        r"\b(?:be|only|just)(?: with)? an? (?:single )?(?:number|integer)$",
        lambda found: found.signed(IsNumber()),
    ),
    (
        r"\b(?:(?:wrap|enclose|surround|put)(?:p?e?d)? (?P<kept>(?:\w+ ){0,4}?)(?:in|inside|with|within) "
        r"(?:double )?(?:quotation marks|quotes)|put double (?:quotation marks|quotes) around)",
        lambda found: found.signed(Quoted()),
    ),
    (
        r"\b(?:an? )?postscript(?: \w+){1,3}? (?:with|by) (?P<bare>P\.(?:P\.)?S)\.?",
        lambda found: found.count(wording_unit([found["bare"]])),
    ),
    (
        rf"(?:the )?(?P<place>{ORDINAL}) word {_MODAL}(?:be|is):? (?:(?P<quotes>{_QUOTES})|(?P<bare>\w+)$)",
        _word_at,
    ),
    (
        rf"\b(?:(?P<end>{_ENDS})|{_STARTS}) (?P<kept>(?:\w+ ){{0,4}}?)(?:with|in):? "
        rf"(?:(?:{_POINTERS})??{_WORDINGS}|{_POINTERS}(?P<unit>{UNIT_NAME}))",
        _edge,
    ),
    (rf"\b(?:put|add|say) (?P<quotes>{QUOTE}) at the (?:very )?(?:(?P<end>end)|start|beginning)", _edge),
    (
        rf"\b(?:(?P<end>end|(?:last|final) (?:line|sentence))|first (?:line|sentence)) "
        rf"(?P<kept>of (?:\w+ ){{1,3}}?)?{_MODAL}(?:be|reads?|is)(?: exactly| like)*"
        rf"(?::? (?P<quotes>{_QUOTES})|: (?P<listed>.+)| an? (?P<unit>question)$)",
        _edge,
    ),
    (
        r"\b(?:be|reply|respond|answer|output|return|say)(?: with)?"
        r"(?: only| just| exactly| either| the words?)*:? "
        rf"(?:(?P<quotes>{QUOTE}(?:,? (?:or )?{QUOTE})*)|(?P<bare>yes or no|true or false)"
        r"|one of(?: the following)?: (?P<listed>.+))(?=(?:,? only|,? and nothing else)?$)",
        _fixed_reply,
    ),
    (
        r"\b(?:valid |well-formed |raw |pure )?(?P<form>JSON|YAML|XML)\b(?: (?P<shape>object|array))?"
        rf"(?: (?:with|containing|that has) (?:the )?(?:keys?|fields?):? "
        rf"(?:(?P<quotes>{_QUOTES})|(?P<bare>{_BARE_WORDS})))?",
        _record,
    ),
    (
        rf"\bthe (?:keys?|fields?) (?P<quotes>{_QUOTES})",
        lambda found: found.signed(HasKeys(tuple(found.wordings()))),
    ),
    (
        rf"\b(?:in|use|match|mirror) (?:{_USER}'s (?:own )?language"
        r"|the (?:same )?language(?: (?:as|of|that))? "
        rf"{_USER}(?:'s (?:message|question))?(?: (?:writes?|wrote|uses?|used|speaks?|asks?|asked)(?: in)?)?"
        r"|the same language$)",
        _language,
    ),
    (
        rf"\b(?:in|use|using|speak|^) ?(?:only |the )*"
        rf"(?P<names>(?:{_LANGUAGES})(?: or (?:in )?(?:{_LANGUAGES}))*)\b"
        r"(?= language| only|$| throughout|,| and| in )",
        _language,
    ),
    (
        r"\b(?:(?P<lower>lower[- ]?cased?)|upper[- ]?case|all[- ]caps|(?<=be )capitali[sz]ed"
        r"|(?<=in )capitals|(?:(?<=in )|(?<=all ))capital(?= letters))"
        r"\b(?! letter\b|[- ]words?)",
        _case,
    ),
    (r"\bplain[- ]?text\b|(?P<prose>\b(?:plain )?prose\b)", _plain),
    (
        rf"\b(?:highlight|italici[sz]e) (?:(?P<bound>{BOUND})|some)(?: \w+){{0,2}}? "
        r"(?:section|part|word|phrase|name)s?\b",
        lambda found: found.count(UNITS["highlight"], Bound(low=read_bound(found["bound"] or "1").low)),
    ),
    (rf"\bthe (?:letter|character|symbol) (?P<letter>{QUOTE}|\S(?!\w)){_TIMES}?", _letter),
    (rf"\bthe (?P<letter>{QUOTE}|[^\w\s]) (?:sign|symbol|character)", _letter),
    (rf"{_WORDINGS}{_TIMES}", _wordings),
    (rf"(?P<kept>{any_of('containing', 'negators')} |^(?=.*[a-z])|(?={_NOUN})){_WORDINGS}", _wordings),
    (
        rf"(?P<bound>{BOUND}) (?P<unit>{UNIT_NAME})(?: of|, each| with) "
        rf"(?P<inner_bound>{BOUND}) (?P<inner>words)(?: each)?",
        _counted_each,
    ),
    (rf"\ban? (?P<unit>(?:bulleted|numbered) list) (?:with|of) (?P<bound>{BOUND}) items", _counted),
    (
        rf"\b(?P<unit>word|character|sentence) (?:(?P<limit>limit)|count)(?::| is| of)? "
        rf"(?P<kept>(?:(?:must|should|not|be) )*)(?P<bound>{BOUND})$",
        _counted,
    ),
    (
        rf"(?:\bask )?(?<!last )(?<!first )(?P<bound>{BOUND})[ -]"
        rf"{_MODIFIERS}(?P<unit>{UNIT_NAME})(?P<after>{AFTER_UNIT})",
        _counted,
    ),
    (rf"{_GOVERNED}{_MODIFIERS}(?P<unit>{UNIT_NAME})(?: (?P<times>{FREQUENCY}))?", _thing),
)
