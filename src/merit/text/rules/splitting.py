"""Splits a policy, such as a pasted system prompt, into the sentences and clauses that may be rules."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from merit.core.records.findings import Item
from merit.core.records.verdicts import Offsets
from merit.text.rules.clauses import is_general, split_clauses, split_label
from merit.text.rules.wording import NEGATOR, VERB, any_of, masked, pattern
from merit.text.sentences import sentence_spans

# Fenced and tagged examples, and the tags that some prompts are organised by.
_MARKUP = re.compile(
    r"(?ms)^[ \t]*+```[^\n`]*+\n.*?^[ \t]*+```|<(examples?)\b[^<>]{0,200}+>(?:(?!<\1\b).)*?</\1>"
    r"|^[ \t]*+(?:<[A-Za-z_][^<>\n]{0,80}+>)++|</[\w -]{1,40}+>"
)
_MARKER = re.compile(r"\s*+(?:(?:[-*+•–>✅❌]|\(?\d{1,3}(?:\.\d{1,2})*+[.)]|\(?[a-z]\))\s++(?:\[[ x]\] )?)?")
_HEADING = re.compile(r"#{1,6} .*|.*:\**|\*\*[^*.]*\*\*|[^\w]*[A-Z' &/]{2,30}!*")
_DIALOGUE = pattern(
    r"\**(?:(?:user|customer|human|assistant|agent|bot|ai|q|a|good|bad)\**:|examples?\b[^:]{0,20}:)"
)
_ROLE = pattern(r"(?:you(?: are|'re) (?:an?|the|(?-i:[A-Z]\w+),)|your (?:name|role) is) ")
_CONTINUES = pattern(r"(?:otherwise|then|if (?:so|not)|in (?:that|this) case|except|unless [^,]*$)\b")
_WORD_LIST = pattern(rf"{any_of('literal_nouns')}(?: \w+){{0,4}}:\**$")
_SAMPLES = pattern(r"\b(?:examples?|such as|e\.g\.|template|like (?:this|below)|format below)\b[^.]{0,20}$")
_CONDITION = pattern(rf"(?:{any_of('conditions')}|for) [^,:]{{1,200}}")
_BAN_HEADING = pattern(r"\b(?:never|not|don'?ts?|avoid|forbidden|prohibited|banned|off.limits)\b")
_OPEN_HEADING = pattern(
    rf"(?:{any_of('verbs')}|\b(?:with|about|for))(?=(?: (?:\w+ of )?the following(?: \w+)?)?$)"
)
_OWN_POLARITY = pattern(
    rf"{any_of('negators', 'conditions')}|(?:always|only)\b|(?:\w+ ){{0,5}}(?:must|should|never)\b"
)
_INSISTS = pattern(r"\b(?:must|should|never|only|always)\b")
_SHORT_HEADING = 4
_WRAPPED_WIDTH = 60
_LONGEST_HEADING = 12


@dataclass(frozen=True, slots=True)
class _Line:
    """The words of a line, without its list marker."""

    start: int
    end: int
    indent: int
    is_item: bool


class _Statement(NamedTuple):
    heading: str
    start: int
    end: int
    is_item: bool


@functools.lru_cache(maxsize=256)
def split_rules(policy: str, offset: int = 0) -> tuple[Item, ...]:
    """What may be a rule. Headings, roles and examples plainly demand nothing, and are left out.

    An item's `context` is what its heading says of it, such as "Do not" or "If the card is lost,".
    """
    text = _MARKUP.sub(lambda markup: re.sub(r"[^\n]", " ", markup[0]), policy)
    rules = []
    for heading, start, end, is_item in _statements(text):
        condition = ""
        for sentence_start, sentence_end in _sentences(text, start, end):
            sentence = text[sentence_start:sentence_end]
            for first, last in split_clauses(re.sub(r"\s", " ", sentence)):
                clause = sentence[first:last].strip(" ,;")
                if _demands_nothing(clause):
                    continue
                at = offset + sentence_start + sentence.index(clause, first)
                context = _context(condition or heading, clause)
                rules.append(Item(clause, "reference", (at, at + len(clause)), context))
            # The condition or label that opens an item of a list governs its later sentences too.
            opening = _CONDITION.match(sentence)
            if is_item and not condition:
                condition = opening[0] if opening else split_label(sentence)[0]
    return tuple(rules)


def full_rule(rule: Item) -> str:
    """The rule with its context, on one line."""
    return " ".join(f"{rule.context} {rule.text}".replace("’", "'").split())


def own_words(rule: Item) -> str:
    """As `full_rule`, but without a heading that only names a subject."""
    return full_rule(rule) if governs(rule.context) else " ".join(rule.text.split())


def governs(context: str) -> bool:
    """True for a context that is part of its rule's sentence, such as "Do not", and False for a label."""
    return bool(context) and not context.endswith(":")


def _demands_nothing(clause: str) -> bool:
    is_role = _ROLE.match(clause.replace("’", "'")) and not _INSISTS.search(clause)
    return bool(is_role) or not any(map(str.isalpha, clause))


def _lines(text: str) -> list[_Line]:
    """A sentence that was wrapped over several lines is one line here."""
    lines: list[_Line] = []
    previous = ""
    for match in re.finditer(r"(?m)^.*$", text):
        line = match[0].rstrip()
        marker = _MARKER.match(line)
        assert marker
        is_item, words = bool(marker[0].strip()), line[marker.end() :]
        is_wrapped = len(previous) >= _WRAPPED_WIDTH and words[:1].islower() and previous[-1] not in ".:;!?"
        end = match.start() + len(line)
        if is_wrapped and not is_item:
            lines[-1] = _Line(lines[-1].start, end, lines[-1].indent, lines[-1].is_item)
        elif words:
            lines.append(_Line(match.start() + marker.end(), end, len(line) - len(line.lstrip()), is_item))
        previous = line if words else ""
    return lines


def _statements(text: str) -> Iterator[_Statement]:
    """Each line that is no heading or example."""
    lines = _lines(text)
    section = ""
    index = 0
    while index < len(lines):
        line = lines[index]
        words = text[line.start : line.end]
        index += 1
        if _DIALOGUE.match(words) and not _INSISTS.search(words):
            continue
        if index == len(lines) or not _is_heading(words, line, lines[index]):
            if not _SAMPLES.search(section):
                yield _Statement(section, line.start, line.end, line.is_item)
            continue
        # Only the last sentence of "Be brief. Never:" is a heading.
        *earlier, (start, _) = _sentences(text, line.start, line.end) or [(line.start, line.end)]
        if earlier:
            yield _Statement(section, line.start, start, line.is_item)
        items = _items_under(line, lines, index) if words.rstrip("*").endswith(":") else []
        if items and not any(text[item.end - 1] == ":" for item in items):
            yield from _list_statements(text, _Statement(section, start, line.end, line.is_item), items)
            index += len(items)
        else:
            section = text[start : line.end].strip("#*:! ")


def _list_statements(text: str, opening: _Statement, items: list[_Line]) -> Iterator[_Statement]:
    """The statements of a list, and of the line that brings it in."""
    heading = text[opening.start : opening.end].strip("#*:! ")
    if _WORD_LIST.search(f"{heading}:"):
        yield opening._replace(end=items[-1].end)
    elif _SAMPLES.search(heading):
        yield opening
    else:
        if len(heading.split()) > _SHORT_HEADING and not governs(_context(heading, "")):
            yield opening
        yield from (_Statement(heading, item.start, item.end, True) for item in items)


def _is_heading(words: str, line: _Line, following: _Line) -> bool:
    if words.startswith("#") or words.rstrip("*").endswith(":"):
        return True
    is_short = (
        len(words.split()) <= 3 and words[-1].isalpha() and not pattern(r"no\b|be\b|use\b").match(words)
    )
    return following.is_item and not line.is_item and (is_short or bool(_HEADING.fullmatch(words)))


def _items_under(heading: _Line, lines: list[_Line], index: int) -> list[_Line]:
    """The items of the list that a heading brings in."""
    end = index
    while end < len(lines) and lines[end].is_item:
        if heading.is_item and lines[end].indent <= heading.indent:
            break
        end += 1
    return lines[index:end]


def _sentences(text: str, start: int, end: int) -> list[Offsets]:
    words = text[start:end]
    if _WORD_LIST.search(words.split("\n")[0].rstrip()) and "\n" in words:
        return [(start, end)]
    # A quotation that ends in a full stop ends its sentence too, if a capital follows.
    mask = re.sub(r"\s", " ", masked(words))
    mask = re.sub(
        r"_[\"”'](?= [A-Z])", lambda closing: "x." if words[closing.start()] in ".!?" else closing[0], mask
    )
    mask = re.sub(r"[\"“”'`_]", "x", mask)
    spans: list[Offsets] = []
    for first, last in sentence_spans(mask, start):
        marker = _MARKER.match(text, first, last)
        if spans and _CONTINUES.match(text, first, last):
            spans[-1] = (spans[-1][0], last)
        elif marker:
            spans.append((marker.end(), last))
    return spans


def _context(heading: str, rule: str) -> str:
    """The words to put before a rule, so that it can be read without its heading."""
    if _CONDITION.match(heading):
        return "" if _CONDITION.match(rule) else f"{heading},"
    if not _OWN_POLARITY.match(rule):
        if (opening := _OPEN_HEADING.search(heading)) and heading.lower() != "avoid":
            return heading[: opening.end()]
        if _BAN_HEADING.search(heading) and not pattern(r"\bdo'?s\b").search(heading):
            return "Do not" if pattern(VERB).match(rule) or not _names_things(heading) else "Avoid"
    if not heading or is_general(heading) or NEGATOR.search(heading):
        return ""
    return f"{heading}:" if len(heading.split()) <= _LONGEST_HEADING else ""


def _names_things(heading: str) -> bool:
    """Whether a heading of bans may be followed by nouns: "Avoid", but not "Never"."""
    return not pattern(r"(?:never|not|don't)$").search(heading.replace("’", "'"))
