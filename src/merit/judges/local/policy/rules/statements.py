"""Cuts a policy into statements: its sentences and list items, each with what its heading says about it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from merit.judges.local.policy.rules.grammar import any_of, pattern
from merit.judges.local.policy.rules.wording import masked, negates

_MARKER = re.compile(r"[ \t]*(?:(?:[-*+•–]|\(?\d{1,3}[.)]|\(?[a-z]\))[ \t]+(?:\[[ x]\] )?)?")
_HEADING = re.compile(r"#{1,6} .*|.*:\**|\*\*[^*]*\*\*")
_BREAK = re.compile(
    r"(?:(?<=[.!?])(?<!P\.S\.(?= [a-z]))|;|(?<=[.!?][\"”')]))\s+(?:\(?\d{1,2}[.)]\s+)?|\s[-•|]\s(?=[A-Z])"
    r"|\s\(\d{1,2}\)\s|;"
)
_ABBREVIATION = pattern(r"\b(?:e\.g|i\.e|vs|approx|mrs?|ms|dr|(?P<may_end>max|min|no|u\.s|ph\.d))\.$")
_DANGLING = pattern(r"(?:,|\b(?:a|an|the|and|or|of|to|for|with|in|that|not|must|should|be))$")
_WORD_LIST = pattern(rf"{any_of('literal_nouns')}(?: \w+){{0,4}}:\**$")
_SAMPLE = pattern(r"\b(?:examples?|like|such as|e\.g\.|below|format|template)\b[^.]{0,20}:$")
_OPEN_ENDED = pattern(rf"(?:{any_of('list_verbs', 'negators')}|with|about)(?: (?:\w+ of )?the following)?$")
_OWN_POLARITY = pattern(rf"{any_of('negators', 'modals')}|always\b")
_VERB = pattern(any_of("verbs", "noun_verbs", "lone_verbs"))
_WRAPPED_WIDTH = 60


@dataclass(frozen=True, slots=True)
class Statement:
    """`lead` is what a heading puts before the words, such as "do not"."""

    start: int
    end: int
    lead: str = ""


def find_statements(policy: str) -> Iterator[Statement]:
    mask = masked(policy)
    lines = _logical_lines(mask)
    heading = ""
    index = 0
    while index < len(lines):
        start, end, listed = lines[index]
        line = mask[start:end]
        index += 1
        items_end = index
        if not listed and _HEADING.fullmatch(line):
            while items_end < len(lines) and lines[items_end][2]:
                items_end += 1
        if _WORD_LIST.search(line) and index < len(lines):
            index = max(items_end, index + 1)
            yield from _sentences(policy, mask, start, lines[index - 1][1], "", until=end)
        elif _SAMPLE.search(line):
            index = items_end
            yield from _sentences(policy, mask, start, end, "")
        elif _HEADING.fullmatch(line) and index < len(lines):
            *before, last = _sentences(policy, mask, start, end, "")
            yield from before
            heading = policy[last.start : last.end].strip("#*: ")
            if len(heading.split()) > 4 and not _OPEN_ENDED.search(heading):
                yield last
        else:
            heading = heading if listed or not lines[index - 2][2] else ""
            yield from _sentences(policy, mask, start, end, _lead(heading, line))


def _logical_lines(mask: str) -> list[tuple[int, int, bool]]:
    """Each line's words, without a list marker, and whether it had one. Wrapped lines are joined."""
    lines: list[tuple[int, int, bool]] = []
    previous = ""
    for match in re.finditer(r"^.*$", mask, re.MULTILINE):
        line = match[0].rstrip()
        marker = _MARKER.match(line)
        assert marker
        listed, words = bool(marker[0].strip()), line[marker.end() :]
        unfinished = _DANGLING.search(previous[-10:]) or (
            len(previous) >= _WRAPPED_WIDTH and words[:1].islower() and previous[-1] not in ".:;"
        )
        if words and not listed and unfinished:
            lines[-1] = (lines[-1][0], match.start() + len(line), lines[-1][2])
        elif words:
            lines.append((match.start() + marker.end(), match.start() + len(line), listed))
        previous = line if words else ""
    return lines


def _sentences(
    policy: str, mask: str, start: int, end: int, lead: str, until: int | None = None
) -> Iterator[Statement]:
    """`until` is where cutting stops, so that a list of words stays with the sentence that brings it in."""
    # A full stop inside a closing quotation mark ends the sentence too, if a capital follows.
    line = re.sub(
        r"_(?=[\"”'] [A-Z])",
        lambda blank: "." if policy[start + blank.start()] in ".!?" else "_",
        mask[start : until or end],
    )
    position = 0
    for gap in _BREAK.finditer(line):
        short = _ABBREVIATION.search(line[max(0, gap.start() - 8) : gap.start()])
        if not short or (short["may_end"] and line[gap.end() : gap.end() + 1].isupper()):
            if position < gap.start():
                yield Statement(start + position, start + gap.start(), lead)
            position = gap.end()
    yield Statement(start + position, end, lead)


def _lead(heading: str, item: str) -> str:
    if re.match(r"(?i)(?:if|when|unless)\b", heading):
        return f"{heading}, "
    if not heading or _OWN_POLARITY.match(item):
        return ""
    if _OPEN_ENDED.search(heading):
        return re.sub(r"(?i) (?:\w+ of )?the following$", "", heading) + " "
    if negates(re.sub(r"(?i)don'?ts", "not", heading)) and not re.search(r"(?i)\bdo'?s\b", heading):
        return "do not " if _VERB.match(item) else "no "
    return ""
