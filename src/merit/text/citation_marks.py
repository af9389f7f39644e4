"""Finds the citation marks in an answer: [1], [1, 3], (2), [doc 2], [returns.md]."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from merit.text.quantities import find_quantities

_BRACKETED = re.compile(
    r"\[\[?(?P<square>[^\[\]\n]{1,200})\]\]?(?P<link>\([^()\s]{1,2000}\))?"
    r"|[【［](?P<wide>[^【】［］†\n]{1,200})(?:†[^【】\n]{0,200})?[】］]"
    r"|[(（](?P<round>[^()（）\[\]\n]{1,200})[)）]"
)
_CODE = re.compile(r"(?ms)^ {0,3}(```|~~~).*?(?:^ {0,3}\1|\Z)|(`{1,2})[^`\n]+\2")
_SOURCE_WORD = (
    r"(?:source|doc|document|chunk|passage|context|ref|reference|citation|cite|fuente|documento|fonte"
    r"|dokument|quellen?|来源|文档|出典|資料|출처|문서)s?"
)
_PREFIX = re.compile(rf"(?i)(?:see )?{_SOURCE_WORD}(?![^\W\d_])[\s.:：#_-]*")
_SEPARATOR = re.compile(r"\s*[,;，、]\s*(?:and )?| and | & ")
_NUMBERS = re.compile(r"[\^#]?(\d{1,3})(?: ?[-–] ?(\d{1,2}))?")
_PAGE = re.compile(r"(?i)(?:pp?\.|pages?|section|§) ?\d.*")
_CLAUSE_END = re.compile(r"\**(?:[ \t]*(?:[.,;:!?|](?!\w)|[。，；！？(\[【（\r\n]|$)| (?:and|but|while) )")
_LAST_WORD = re.compile(r"[A-Za-z_(][\w.(]*\Z", re.ASCII)
_ASSIGNMENT = re.compile(r"(?:\[\w{1,20}\]){0,5} ?=")
_NEAR = 40

SOURCES_HEADING = re.compile(rf"(?i)\W*{_SOURCE_WORD}(?: used| cited)?[*_ ]*(?:[:：]|$)")


@dataclass(frozen=True, slots=True)
class Mark:
    """A mark at `start:end`. A label is spelled as its chunk's is, or as written if it has no chunk."""

    start: int
    end: int
    labels: tuple[str, ...]


def find_marks(text: str, labels: Iterable[str], reference: str) -> list[Mark]:
    """The marks in order, given the `labels` of the chunks that may be cited and their joined text."""
    known = {_plain(label): label for label in labels} | {label: label for label in labels}
    has_names = not all(label.isdecimal() for label in known)
    prose = _CODE.sub(lambda code: "`" * len(code[0]), text)
    certain, attached, round_numbers = [], [], []
    for match in _BRACKETED.finditer(prose):
        content = (match["square"] or match["wide"] or match["round"]).strip()
        may_be_name = has_names and not (match["round"] or match["link"]) and _ends_clause(prose, match.end())
        cited = _labels(content, known, may_be_name)
        if not cited:
            continue
        mark = Mark(*match.span(), cited)
        if match["round"] and content[0].isdigit():
            round_numbers.append(mark)
        elif match["square"] and content[0].isdigit() and _word_before(prose, mark):
            attached.append(mark)
        elif not match["round"] or _PREFIX.match(content) or _ends_clause(prose, mark.end):
            certain.append(mark)
    attached = [mark for mark in attached if not _is_index(prose, mark, reference)]
    if any(_ends_clause(prose, mark.end) for mark in attached):
        certain += attached
    # An answer keeps to one style, so beside other marks a "(2)" is only a number.
    marks = certain or _round_citations(prose, round_numbers)
    return _without_further_indexes(prose, sorted(marks, key=lambda mark: mark.start))


def _plain(label: str) -> str:
    """What "doc 2", "Doc2" and "doc_2" share."""
    return re.sub(r"[\s_#^-]", "", label).casefold()


def _labels(content: str, known: dict[str, str], may_be_name: bool) -> tuple[str, ...]:
    """What the text between two brackets cites. Nothing, if any part of it is not a label."""
    if whole := known.get(content) or known.get(_plain(content)):
        return (whole,)
    labels: list[str] = []
    for part in _SEPARATOR.split(content):
        prefix = _PREFIX.match(part)
        name = part[prefix.end() :] if prefix else part
        numbers = _NUMBERS.fullmatch(name)
        if label := known.get(_plain(part)) or known.get(_plain(name)):
            labels.append(label)
        elif numbers:
            first = int(numbers[1])
            labels += map(str, range(first, max(int(numbers[2] or 0), first) + 1))
        elif labels and _PAGE.fullmatch(part):
            continue
        elif name and " " not in name and (may_be_name or (prefix and ":" in prefix[0])):
            labels.append(name)
        else:
            return ()
    return tuple(dict.fromkeys(labels))


def _ends_clause(text: str, position: int) -> bool:
    return bool(_CLAUSE_END.match(text, position))


def _word_before(text: str, mark: Mark) -> str:
    found = _LAST_WORD.search(text[max(mark.start - _NEAR, 0) : mark.start])
    return found[0] if found and found[0][-1] not in ".(" else ""


def _is_index(text: str, mark: Mark, reference: str) -> bool:
    """Whether a mark that touches a word is code, as in `sys.argv[1]`, and not as in "30 days[1]"."""
    word = _word_before(text, mark)
    written = word + text[mark.start : mark.end]
    is_assigned = bool(_ASSIGNMENT.match(text, mark.end))
    is_value = text.endswith(("=", "= "), 0, mark.start - len(word))
    return not word.isalpha() or mark.labels == ("0",) or is_assigned or is_value or written in reference


def _without_further_indexes(text: str, marks: list[Mark]) -> list[Mark]:
    """The "[2]" of `grid[1][2]` follows a bracket that is no mark."""
    kept: list[Mark] = []
    for mark in marks:
        if text[mark.start - 1 : mark.start] != "]" or (kept and kept[-1].end == mark.start):
            kept.append(mark)
    return kept


def _round_citations(text: str, marks: list[Mark]) -> list[Mark]:
    """Those that are not a list's numbers, nor a count as in "two (2)" or "(2) business days"."""
    citations = []
    in_list = False
    for mark in marks:
        before = text[max(mark.start - _NEAR, 0) : mark.start].rstrip(" ")
        if mark.labels == ("1",) and (not before or before.endswith((":", "\n"))):
            in_list = not _ends_clause(text, mark.end)
        if before.endswith((".", "!", "?", "。")) and not in_list:
            is_placed = not text[mark.end : mark.end + 2].strip().islower()
        else:
            is_placed = _ends_clause(text, mark.end)
        if is_placed and len(mark.labels[0]) < 3 and not _repeats_number(before, mark):
            citations.append(mark)
    return citations


def _repeats_number(before: str, mark: Mark) -> bool:
    last_word = before.rpartition(" ")[2]
    if not last_word.replace("-", "").isalpha():
        return False
    return tuple(f"{number.value:g}" for number in find_quantities(last_word)) == mark.labels
