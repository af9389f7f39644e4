"""Puts fields, rows and records into sentences, which an entailment model reads better than syntax."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from merit.text.inline import silence_markup
from merit.text.lexicon import is_clause, is_verb, phrases, sections, word_set
from merit.text.sentences import split_sentences
from merit.text.structure import Node, plain

_TRUTH = {
    "true": True,
    "yes": True,
    "✓": True,
    "✔": True,
    "✅": True,
    "false": False,
    "no": False,
    "✗": False,
    "❌": False,
}
_UNKNOWN = ("", "-", "–", "—", "n/a", "null", "unknown")
_CURRENCIES = ("usd", "eur", "gbp", "chf", "cad", "aud", "jpy", "inr")
_MAX_CONTEXT = 80
_LIST_LENGTH = 8


@dataclass(frozen=True, slots=True)
class Fact:
    """One field in words. `subject` names its record, and `known` is false for an empty value."""

    sentence: str
    subject: str
    start: int
    end: int
    known: bool = True

    @property
    def text(self) -> str:
        return about(self.subject, self.sentence)


def about(subject: str, sentence: str) -> str:
    if not subject or subject.lower() in sentence.lower():
        return sentence
    if sentence.startswith("It "):
        return subject[0].upper() + subject[1:] + sentence[2:]
    if sentence.startswith(("The ", "There ")):
        return f"For {subject}, t{sentence[1:]}"
    return f"{subject}: {sentence}"


def key_words(key: str) -> str:
    """`orderId`, `order_id` and `Order Id` as "order id". Acronyms keep their capitals."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])|_", " ", key[:_MAX_CONTEXT])
    if spaced.isupper() and ("_" in key or len(key) > 4):
        spaced = spaced.lower()
    return " ".join(_in_sentence(word) for word in spaced.split())


def _in_sentence(word: str) -> str:
    if word.lower() in word_set("calendar"):
        return word.title()
    return word.lower() if word.istitle() and word.isalpha() else word


def field_sentence(key: str, value: str | None) -> str:
    name = key_words(key)
    value = " ".join((value or "").split())
    if value.lower() in _UNKNOWN:
        return f"The {name or 'value'} is not stated."
    truth = _TRUTH.get(value.lower().rstrip("."))
    if truth is not None and name:
        return _truth_sentence(name, truth)
    if not name or (name in word_set("wrapper_keys") and len(value.split()) > 3):
        return closed(value)
    *rest, last = name.split()
    if rest and last.lower() in word_set("unit_keys") and re.fullmatch(r"-?[\d,.]+", value):
        name = " ".join(rest).removesuffix(" in")
        value += f" {last.upper() if last in _CURRENCIES else last}"
    elif len(rest) == 1 and is_verb(rest[0]) and last in word_set("prepositions") and not is_prose(value):
        return closed(f"It {'' if rest[0].endswith('s') else 'was '}{name} {value}")
    elif last.lower() in word_set("calendar") and not is_prose(value):
        return closed(f"{name[0].upper()}{name[1:]}: {value}")
    if is_prose(value) or not name[0].isalpha() or name.split()[-1] in word_set("prepositions"):
        return closed(f"{name[0].upper()}{name[1:]}: {value}")
    plural = name.endswith("s") and not name.endswith(("ss", "us", "is"))
    return closed(f"The {name.removeprefix('the ')} {'are' if plural else 'is'} {value}")


def is_prose(value: str) -> bool:
    count = len(value.split())
    return count > 12 or (count > 3 and (is_clause(value) or value.endswith((".", "!", "?"))))


def closed(sentence: str) -> str:
    return sentence if sentence.rstrip("\"'”’)").endswith((".", "!", "?")) else f"{sentence.rstrip(' ,;:')}."


def _truth_sentence(name: str, truth: bool) -> str:
    first, _, rest = name.partition(" ")
    if rest and first in ("is", "was", "can"):
        return f"It {first} {'' if truth else 'not '}{rest}."
    if rest and (first == "has" or (first.endswith("s") and first[:-1] in word_set("verbs"))):
        return f"It {first} {'' if truth else 'no '}{rest}."
    if quality := re.search(r"\b(?:good|suitable) for .*", name):
        return f"It is {'' if truth else 'not '}{quality[0]}."
    if phrases("qualities").fullmatch(name):
        return f"It is {'' if truth else 'not '}{name}."
    if rest and phrases("qualities").fullmatch(last := name.split()[-1]):
        owner = name.removesuffix(last)
        return f"The {owner}{'are' if owner.endswith('s ') else 'is'} {'' if truth else 'not '}{last}."
    return f"It {'has' if truth else 'does not have'} {name}."


def subject_of(fields: Sequence[Node]) -> str:
    """What a record is about: the value of its name, its title or its id."""
    short = {
        key_words(f.key).lower(): f.value
        for f in reversed(fields)
        if f.value and len(f.value) <= _MAX_CONTEXT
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
    """A fact for each cell of a row, about the row's first cell."""
    names = [cell.value or "" for cell in header]
    first = (cells[0].value or "")[:_MAX_CONTEXT] if cells else ""
    if len(cells) == 2 and names[1:] and names[1].lower() in {*word_set("generic_headings"), ""} - {"status"}:
        return [_fact(first, cells[1].value, "", cells[0].start, cells[1].end)]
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


def record_facts(node: Node, subject: str = "", path: str = "") -> Iterator[list[Fact]]:
    """The facts of a record, in runs that belong to one object."""
    key = (
        ""
        if key_words(node.key) in word_set("wrapper_keys") and node.kind != "scalar"
        else key_words(node.key)
    )
    name = f"{path} {key}".strip()[-_MAX_CONTEXT:]
    if node.kind == "scalar":
        yield _scalar_facts(node, subject, path)
    elif node.kind == "array" and all(
        child.kind == "scalar" and not is_prose(child.value or "") for child in node.children
    ):
        yield _list_facts(node, subject, name)
    else:
        own = subject_of(node.children) if node.kind == "object" else ""
        run: list[Fact] = []
        for child in node.children:
            # A named object needs no path, except on the field that ties its name to the path.
            names_it = child.value is not None and own.endswith(child.value)
            context = (subject, name) if not own or names_it else (own, "")
            for facts in record_facts(child, *context):
                if child.kind == "scalar" or (child.kind == "array" and len(facts) == 1):
                    run += facts
                else:
                    yield from filter(None, (run, facts))
                    run = []
        if run:
            yield run


def _fact(key: str, value: str | None, subject: str, start: int, end: int) -> Fact:
    return Fact(
        field_sentence(key, value), subject, start, end, (value or "").strip().lower() not in _UNKNOWN
    )


def _scalar_facts(node: Node, subject: str, path: str) -> list[Fact]:
    own = key_words(node.key)
    # `review_info: {review_date: ...}` needs the word "review" only once.
    key = own if own.split()[:1] == path.split()[:1] else f"{path} {own}".strip()
    if is_prose(node.value or ""):
        key = " ".join(dict.fromkeys(word for word in key.split() if word not in word_set("wrapper_keys")))
        label = f"{key[0].upper()}{key[1:]}: " if key else ""
        parts = (plain(part) for part in split_sentences(silence_markup(node.value or "")))
        return [Fact(closed(label + part), subject, node.start, node.end) for part in parts]
    return [_fact(key, node.value, subject, node.start, node.end)]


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
