"""Reads rules on the form of the whole answer."""

import re

from merit.judges.local.policy.exact.checks import Check, Count, Echo, Not, Parted
from merit.judges.local.policy.exact.formats import HasKeys, InLanguage, IsNumber, IsOneOf, Parses, Quoted
from merit.judges.local.policy.exact.phrase import Phrase, unread_words
from merit.judges.local.policy.exact.units import UNITS
from merit.judges.local.policy.rules.bounds import BOUND, NONE, NUMBER, Bound, read_bound
from merit.judges.local.policy.rules.grammar import any_of, pattern
from merit.judges.local.policy.rules.wording import QUOTE
from merit.text.lexicon import sections

_RECORD = pattern(
    r"\b(?:(?:valid|well-formed|a|an) ){0,2}(?P<form>JSON|YAML|XML)\b"
    r"(?! (?:tags?|schema|snippet|example|file)\b)(?: (?P<shape>object|array))?"
)
_KEYS = pattern(
    r"\b(?:keys?|fields?|propert(?:y|ies)|attributes?|elements?)\b(?: (?:named|called))?:? ?(?P<after>.*)"
)
_KEY = pattern(r"(?:(?:with|that|has|having|containing|an?|the) )*(?P<name>\w+)")
_EXCEPT = pattern(r"\b(?:outside|except|other than|besides)\b")
_RAW = pattern(r"\b(?:only|raw|valid|pure|nothing|pars\w+)\b")
_LANGUAGE_NAME = "|".join(
    re.findall(r"=(\w+)", " ".join(sections("merit.text", "lists/words.txt")["languages"]))
)
_LANGUAGE = pattern(
    r"(?:^|\b(?:in|into|use|using|speak|only|be|to|but|than|except) )"
    rf"(?:(?:only|the|plain|simple|formal) ){{0,3}}"
    rf"(?P<names>(?:{_LANGUAGE_NAME})(?: or (?:in )?(?:{_LANGUAGE_NAME}))*)(?: language)?"
    r"(?=$|[,.;)]| (?:only|and|with|throughout|at|in|no|language|regardless|using|about|for|that)\b)"
)
_OTHER_LANGUAGE = pattern(r"(?:no |any )?other languages?")
_CASE = pattern(
    r"\b(?:(?P<lower>lower[- ]?cased?|small letters)|upper[- ]?cased?|(?:all[- ])?caps|(?:block )?capitals"
    r"|capital(?= letters)|(?<=be )capitali[sz]ed)(?: letters| characters)?\b(?![- ]words?| letter\b)"
)
_THROUGHOUT = pattern(r"\b(?:all|only|entire(?:ly)?|every\w*|whole|in|be|are|use|fully|completely)\b|^$")
_SOME_WORDS = pattern(
    rf"\b(?<!all )(?<!every )(?:words?|names?|acronyms?|nouns?)\b|{NUMBER} (?:capital|upper|lower)"
)
_QUOTED = pattern(r"\b(?:double )?(?:quotation marks|quote marks|quotes)\b")
_WHOLE = pattern(r"\b(?:entire|whole)\b")
_WRAPPING = pattern(any_of("wrapping"))
_PLAIN = pattern(
    r"\bplain[- ]?text\b|(?P<prose>(?:(?:plain|flowing|continuous) )?\bprose\b|\bparagraph form\b)"
)
_FIXED = pattern(
    r"\b(?:be|is|equals?|reply|respond|answer|output|return|say)(?: with)?"
    r"(?:(?: (?:only|just|exactly|either|one of|the words?|a single word|a|the following)){0,4}):? "
    rf"(?P<replies>{QUOTE}(?:,? (?:or )?{QUOTE})*|yes or no|true or false|(?<=one of: )[\w ,]+"
    r"|(?<=one of )[\w ,]+)"
    r"(?:,? only|,? and nothing (?:else|more))?$"
)
_ALONE = pattern(r"\b(?:only|just|exactly|nothing|one of|single|be|is|equals?)\b")
_NUMBER_ALONE = pattern(
    r"\b(?:(?:be|only|just)(?: with)? an? (?:single )?(?:number|integer)|an? (?:number|integer) only)$"
)
_SEPARATOR = pattern(r"\b(?:separat|divid|delimit)\w+")
_SIGNS = re.compile(r"([*=_~#-])\1{2,}")
_PARTS = pattern(rf"(?P<bound>{BOUND}) (?:\w+ )?(?!asterisks|dashes|hyphens|symbols|signs|stars)\w+s\b")
_ECHO = pattern(r"\b(?:repeat|echo)\b.{0,30}\b(?:request|prompt|instructions?)\b(?! does).*")


def _signed(check: Check, forbidden: bool) -> Check:
    return Not(check) if forbidden else check


def read_record(phrase: Phrase) -> None:
    match = _RECORD.search(phrase.text)
    if not match or (unread_words(phrase.text[: match.start()]) and not phrase.is_governed(match.start())):
        return
    keys = _keys_in(phrase, match.end())
    shape = (match["shape"] or "").lower()
    check = Parses(match["form"].upper(), keys, bool(_RAW.search(phrase.text)), shape)
    forbidden = phrase.is_forbidden(*match.span()) and not _EXCEPT.search(phrase.text)
    phrase.take(match.start(), len(phrase.text) if keys else match.end(), _signed(check, forbidden))


def read_keys(phrase: Phrase) -> None:
    """A rule that names keys and no format: `include the field "age"`."""
    named = _KEYS.search(phrase.text)
    if not named or not re.search(QUOTE, phrase.text) or phrase.is_forbidden(*named.span()):
        return
    if not unread_words(re.sub(QUOTE, "", phrase.text[: named.start()] + named["after"])):
        phrase.take(0, len(phrase.text), HasKeys(_keys_in(phrase, 0)))


def _keys_in(phrase: Phrase, start: int) -> tuple[str, ...]:
    """The names in "with the keys a and b", or in "with a and b keys"."""
    if not (named := _KEYS.search(phrase.text, start)):
        return ()
    listed = re.sub(r"\([^()]*\)", "", named["after"]) or phrase.text[start : named.start()]
    items = [_KEY.fullmatch(item.strip()) for item in re.split(r",| and ", listed) if item.strip()]
    return tuple(phrase.wording.quoted(listed) or [item["name"] for item in items if item and all(items)])


def read_language(phrase: Phrase) -> None:
    if match := _LANGUAGE.search(phrase.text):
        names = tuple(name.title() for name in re.findall(f"(?i){_LANGUAGE_NAME}", match["names"]))
        forbidden = phrase.is_forbidden(*match.span()) and not re.match(r"(?i)but|than|except", match[0])
        phrase.take(*match.span(), _signed(InLanguage(names), forbidden))
    if other := _OTHER_LANGUAGE.search(phrase.text):
        phrase.take(*other.span())


def read_case(phrase: Phrase) -> None:
    match = _CASE.search(phrase.text)
    if not match or _SOME_WORDS.search(phrase.text):
        return
    forbidden = phrase.is_forbidden(*match.span())
    if forbidden and re.search(r"(?i)caps|all.(?:upper|capital)", phrase.text):
        phrase.take(*match.span(), Count(UNITS["shouted word"], NONE))
    elif not forbidden and _THROUGHOUT.search(phrase.text[: match.start()] + phrase.text[match.end() :]):
        phrase.take(
            *match.span(), Count(UNITS["capital letter" if match["lower"] else "lower-case letter"], NONE)
        )


def read_wrapping(phrase: Phrase) -> None:
    match = _QUOTED.search(phrase.text)
    rest = _WRAPPING.sub("", _QUOTED.sub("", phrase.text))
    if match and _WRAPPING.search(phrase.text) and (_WHOLE.search(rest) or not unread_words(rest)):
        phrase.take(0, len(phrase.text), _signed(Quoted(), phrase.is_forbidden(*match.span())))


def read_plain_text(phrase: Phrase) -> None:
    if (match := _PLAIN.search(phrase.text)) and not phrase.is_forbidden(*match.span()):
        absent = ("list item", "table") if match["prose"] else ("piece of Markdown", "HTML tag")
        phrase.take(*match.span(), *(Count(UNITS[name], NONE) for name in absent))


def read_fixed_reply(phrase: Phrase) -> None:
    match = _FIXED.search(phrase.text)
    if not match or unread_words(phrase.text[: match.start()]) or phrase.is_forbidden(*match.span()):
        return
    replies = phrase.wording.quoted(match["replies"]) or re.split(r",? or |, ", match["replies"])
    if _ALONE.search(phrase.text):
        phrase.take(0, len(phrase.text), IsOneOf(tuple(replies)))


def read_number(phrase: Phrase) -> None:
    match = _NUMBER_ALONE.search(phrase.text)
    if match and not unread_words(phrase.text[: match.start()]) and not phrase.is_forbidden(*match.span()):
        phrase.take(*match.span(), IsNumber())


def read_separator(phrase: Phrase) -> None:
    whole = phrase.wording.restored(f"{phrase.text} {phrase.wording.examples}")
    if _SEPARATOR.search(phrase.text) and (signs := _SIGNS.search(whole)):
        parts = _PARTS.search(phrase.text)
        phrase.take(
            0, len(phrase.text), Parted(signs[0], read_bound(parts["bound"]) if parts else Bound(low=2))
        )


def read_echo(phrase: Phrase) -> None:
    if (match := _ECHO.search(phrase.text)) and not phrase.is_forbidden(*match.span()):
        phrase.take(*match.span(), Echo())
