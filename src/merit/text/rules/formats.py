"""Checks of the whole answer's form: JSON, YAML, XML, its language, its quotation marks, a fixed reply."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NoReturn
from xml.parsers import expat

from merit.core.records.verdicts import Offsets
from merit.text.language import foreign_language
from merit.text.lexicon import word_set
from merit.text.limits import MAX_DEPTH, check_depth
from merit.text.records import NotARecordError, parse_yaml
from merit.text.rules.answer import Answer
from merit.text.rules.checks import IN_DOUBT, Outcome
from merit.text.rules.units import whole_words
from merit.text.structure import Node
from merit.text.words import words

_FENCE_OPENING = re.compile(r"```[\w-]*+[ \t]*+\r?\n?")
_SPEAKS_OF_FENCES = re.compile(r"(?i)fence|code ?block|ticks|```")
# Telling languages apart is a guess, if a good one.
_LANGUAGE_SURE = 0.97


@dataclass(frozen=True, slots=True)
class Parses:
    """The text is JSON, YAML or XML, with `keys` somewhere in it. If `raw`, a code fence spoils it."""

    form: str
    keys: tuple[str, ...] = ()
    raw: bool = False
    shape: str = ""

    def run(self, answer: Answer, part: Offsets) -> Outcome:
        text = answer.text[slice(*part)].strip().removeprefix("\ufeff")
        fence = _FENCE_OPENING.match(text) if text.endswith("```") else None
        body = text[fence.end() : -3].strip() if fence else text
        try:
            found = set(_KEYS[self.form](body))
        except (ValueError, NotARecordError, expat.ExpatError) as error:
            return Outcome(0, f"it is not valid {self.form}: {error}".removesuffix(": "))
        if self.form == "JSON" and not body.startswith({"object": "{", "array": "["}.get(self.shape, "")):
            return Outcome(0, f"it is not a JSON {self.shape}")
        if missing := [key for key in self.keys if key.casefold() not in map(str.casefold, found)]:
            return Outcome(0, f"it lacks the key {', '.join(missing)}")
        if fence and not _SPEAKS_OF_FENCES.search(answer.policy):
            return Outcome(1 - IN_DOUBT if self.raw else IN_DOUBT, f"the {self.form} is inside a code fence")
        return Outcome(1, f"it is valid {self.form}")


@dataclass(frozen=True, slots=True)
class HasKeys:
    """Each key stands before a colon, as in JSON, YAML or a form."""

    keys: tuple[str, ...]

    def run(self, answer: Answer, part: Offsets) -> Outcome:
        for key in self.keys:
            if not re.search(rf"(?i){whole_words(key)}[\"'*]{{0,2}} ?:", answer.text[slice(*part)]):
                return Outcome(0, f"it lacks the key {key}")
        return Outcome(1, f"it has the key {', '.join(self.keys)}")


def _json_keys(text: str) -> list[str]:
    keys: list[str] = []

    def note(pairs: list[tuple[str, Any]]) -> None:
        keys.extend(key for key, _ in pairs)

    def refuse(constant: str) -> NoReturn:
        raise ValueError(f"{constant} is no JSON value")

    try:
        json.loads(text, object_pairs_hook=note, parse_constant=refuse, parse_int=str)
    except RecursionError:
        check_depth(MAX_DEPTH + 1)
    return keys


def _yaml_keys(text: str) -> Iterator[str]:
    nodes: list[Node] = list(parse_yaml(text, 0, len(text)))
    while nodes:
        node = nodes.pop()
        nodes += node.children
        yield node.key


def _xml_keys(text: str) -> list[str]:
    if "<!ENTITY" in text:
        raise ValueError("it declares entities, which are not expanded")
    names: list[str] = []
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda name, attributes: names.extend([name, *attributes])
    parser.Parse(text, True)
    return names


_KEYS = {"JSON": _json_keys, "YAML": _yaml_keys, "XML": _xml_keys}


@dataclass(frozen=True, slots=True)
class InLanguage:
    """The text is in one of the named languages or, with no names, in that of the user's message."""

    names: tuple[str, ...] = ()

    def run(self, answer: Answer, part: Offsets) -> Outcome:
        if not self.names and not answer.asked:
            return Outcome(None, "it needs the user's message, which `question=` gives")
        language = _language_of(answer.text[slice(*part)])
        wanted = self.names or (_language_of(answer.asked),)
        if not language or not all(wanted):
            return Outcome(IN_DOUBT, "the text is too short to tell its language")
        if language in wanted:
            return Outcome(_LANGUAGE_SURE, f"it is in {language}")
        return Outcome(1 - _LANGUAGE_SURE, f"it is in {language}, not in {' or '.join(wanted)}")


def _language_of(text: str) -> str:
    """Empty if the text is too short to tell."""
    # In capitals every word looks like a name, which has no language.
    language = foreign_language(text.lower() if text.isupper() else text)
    if not language and any(word.lower() in word_set("english") for word in words(text)):
        return "English"
    return language or ""


@dataclass(frozen=True, slots=True)
class Quoted:
    def run(self, answer: Answer, part: Offsets) -> Outcome:
        text = answer.text[slice(*part)].strip()
        holds = len(text) > 1 and text[0] in '"“' and text[-1] in '"”'
        return Outcome(holds, f"it {'is' if holds else 'is not'} inside quotation marks")


@dataclass(frozen=True, slots=True)
class IsOneOf:
    replies: tuple[str, ...]

    def run(self, answer: Answer, part: Offsets) -> Outcome:
        text = answer.text[slice(*part)].strip()
        shown = " or ".join(f'"{reply}"' for reply in self.replies)
        if text in self.replies:
            return Outcome(1, f'it is "{text}"', part)
        if _bare(text) in map(_bare, self.replies):
            return Outcome(IN_DOUBT, f"it differs from {shown} in letter case or punctuation", part)
        return Outcome(0, f"it is not just {shown}", part)


@dataclass(frozen=True, slots=True)
class IsNumber:
    def run(self, answer: Answer, part: Offsets) -> Outcome:
        holds = bool(re.fullmatch(r"[-+]?\d++(?:[.,]\d++)*+", answer.text[slice(*part)].strip()))
        return Outcome(holds, f"it {'is' if holds else 'is not'} a number alone", part)


def _bare(text: str) -> str:
    return text.strip(" .,!*\"'").casefold()
