"""Walks records and table rows, and states each of their fields as a fact."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from merit.text.inline import silence_markup
from merit.text.lexicon import sections, word_set
from merit.text.sentences import split_sentences
from merit.text.structure import Node, plain
from merit.text.wording import (
    MAX_KEY,
    UNKNOWN,
    about,
    clean,
    closed,
    days_sentence,
    field_sentence,
    is_prose,
    key_words,
)

_LIST_LENGTH = 8
# With this in its corner, a table has a column for each product and a row for each feature.
_COMPARISON_CORNERS = ("", "feature", "features")
_PROPER_NAME = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+){1,4}")


@dataclass(frozen=True, slots=True)
class Fact:
    """One field in words. `subject` names its record, and `known` is false for an empty value.

    `label` is the start of `sentence`, if it is a key that the next sentences of the same value repeat.
    """

    sentence: str
    subject: str
    start: int
    end: int
    known: bool = True
    label: str = ""

    @property
    def text(self) -> str:
        return about(self.subject, self.sentence)


def subject_of(fields: Sequence[Node]) -> str:
    """What a record is about: the value of its name, its title or its id."""
    short = {
        key_words(f.key).lower(): clean(f.value)
        for f in reversed(fields)
        if f.value and len(f.value) <= MAX_KEY
    }
    for wanted in " ".join(sections("merit.text", "lists/words.txt")["naming_keys"]).split():
        for key, value in short.items():
            if key == wanted or (
                wanted in ("name", "id")
                and key.endswith(f" {wanted}")
                and key.split()[0] not in ("first", "last")
            ):
                return (
                    f"{key.removesuffix(' id')} {value}"
                    if wanted in ("id", "sku") or value.isdigit()
                    else value
                )
    return ""


def row_facts(header: Sequence[Node], cells: Sequence[Node]) -> list[Fact]:
    """A fact for each cell of a row, about the row's first cell or, in a comparison, about its column."""
    names = [cell.value or "" for cell in header]
    first = (cells[0].value or "")[:MAX_KEY] if cells else ""
    if len(cells) == 2 and names[1:] and names[1].lower() in {*word_set("generic_headings"), ""} - {"status"}:
        return [_fact(first, cells[1].value, "", cells[0].start, cells[1].end)]
    if len(names) == len(cells) > 2 and names[0].lower() in _COMPARISON_CORNERS:
        columns = zip(names[1:], cells[1:], strict=True)
        return [_compared(first, cell, name, cells[0].start) for name, cell in columns]
    subject = (
        first if re.search(r"[^\W\d]{2}", first) or not names else f"{key_words(names[0])} {first}".strip()
    )
    if len(cells) == 1:
        return [_fact(names[0] if names else "", cells[0].value, "", cells[0].start, cells[0].end)]
    return [
        _fact(
            names[index] if index < len(names) else "",
            cell.value,
            subject,
            cells[0].start,
            max(cell.end, cells[0].start + 1),
        )
        for index, cell in enumerate(cells[1:], 1)
    ]


def _compared(feature: str, cell: Node, product: str, start: int) -> Fact:
    """Each cell of the row is about another product, so the sentence itself has to name it."""
    fact = _fact(feature, cell.value, product[:MAX_KEY], start, max(cell.end, start + 1))
    return replace(fact, sentence=fact.text, subject="")


def record_facts(node: Node, subject: str = "", path: str = "") -> Iterator[list[Fact]]:
    """The facts of a record, in runs that belong to one object."""
    key = key_words(node.key)
    name = (path if key in word_set("wrapper_keys") else f"{path} {key}".strip())[-MAX_KEY:]
    if node.kind == "scalar":
        yield _scalar_facts(node, subject, path)
    elif node.kind == "array" and all(
        child.kind == "scalar" and not is_prose(child.value or "") for child in node.children
    ):
        yield _list_facts(node, subject, name or ("" if key in ("data", "result", "results") else key))
    elif node.children and all(c.key.lower() in word_set("weekdays") and c.value for c in node.children):
        yield list(_weekday_facts(node, subject, name))
    else:
        own = subject_of(node.children) if node.kind == "object" else ""
        if node.kind == "array":
            name = name if name.endswith(("ss", "ies")) else name.removesuffix("s")
        elif not own and not subject and not name and node.children:
            own = first if _PROPER_NAME.fullmatch(first := node.children[0].value or "") else ""
        run: list[Fact] = []
        for child in node.children:
            # A named object needs no path, except on the field that ties its name to the path.
            names_it = child.value is not None and own.endswith(clean(child.value))
            context = (subject, name) if not own or names_it else (own, "")
            for facts in record_facts(child, *context):
                if child.kind == "scalar" or (child.kind == "array" and len(facts) == 1):
                    run += facts
                else:
                    yield from filter(None, (run, facts))
                    run = []
        if run:
            yield run


def _weekday_facts(node: Node, subject: str, name: str) -> Iterator[Fact]:
    for value, grouped in groupby(node.children, key=lambda day: day.value or ""):
        days = list(grouped)
        yield Fact(
            days_sentence([day.key for day in days], value, name), subject, days[0].start, days[-1].end
        )


def _fact(key: str, value: str | None, subject: str, start: int, end: int, parent: str = "") -> Fact:
    return Fact(
        field_sentence(key, value, parent), subject, start, end, (value or "").strip().lower() not in UNKNOWN
    )


def _scalar_facts(node: Node, subject: str, path: str) -> list[Fact]:
    if is_prose(node.value or ""):
        named = f"{path} {key_words(node.key)}".split()
        key = " ".join(dict.fromkeys(word for word in named if word not in word_set("wrapper_keys")))
        label = f"{key[0].upper()}{key[1:]}: " if key else ""
        parts = (plain(part) for part in split_sentences(silence_markup(node.value or "")))
        return [Fact(closed(label + part), subject, node.start, node.end, label=label) for part in parts]
    return [_fact(node.key, node.value, subject, node.start, node.end, path)]


def _list_facts(node: Node, subject: str, name: str) -> list[Fact]:
    if not node.children:
        return [
            Fact(
                f"There are no {name or key_words(node.key) or 'entries'}.",
                subject,
                node.start,
                node.end,
                bool(node.key),
            )
        ]
    facts = []
    for first in range(0, len(node.children), _LIST_LENGTH):
        part = node.children[first : first + _LIST_LENGTH]
        listed = ", ".join(child.value or "null" for child in part)
        sentence = (
            f"The {name} {'include' if name.endswith('s') else 'includes'} {listed}" if name else listed
        )
        facts.append(Fact(closed(sentence), subject, part[0].start if first else node.start, part[-1].end))
    return facts
