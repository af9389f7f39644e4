"""Reads the model-labelled chat turns, whose format `rows/README.md` describes."""

import re
from dataclasses import dataclass

import yaml

from merit.core.records.arguments import question_from

_TAG = re.compile(r"\{([SIQCUN])(?::([\w, ]+))?\}")


@dataclass(frozen=True)
class Sentence:
    """`start` and `end` slice the answer, and `chunks` are places in the turn's list of chunks."""

    label: str
    start: int
    end: int
    chunks: tuple[int, ...]


@dataclass(frozen=True)
class Turn:
    id: str
    business: str
    messages: tuple[dict, ...]
    chunks: tuple[str, ...]
    answer: str
    sentences: tuple[Sentence, ...]
    gold: str | None
    has_gold: bool | None
    answers: bool
    refusal: bool

    def has(self, labels):
        return any(sentence.label in labels for sentence in self.sentences)

    def question(self, predicate, reference=None, strict=False):
        given = self.chunks if reference is None else reference
        return question_from(predicate, self.answer, given, strict, self.messages)


def read_turns(folder):
    turns = []
    for file in sorted(folder.glob("*.yaml")):
        # Without implicit types, a gold answer of Yes or 12 stays text.
        business = yaml.load(file.read_text(encoding="utf-8"), yaml.CBaseLoader)
        for number, turn in enumerate(business["turns"], 1):
            turns.append(_turn(f"{file.stem}:{number}", file.stem, turn, business["chunks"]))
    return turns


def _turn(name, business, turn, chunks):
    texts = [*turn.get("history", ()), turn["q"]]
    roles = ["assistant" if (len(texts) - place) % 2 == 0 else "user" for place in range(len(texts))]
    opening, *pieces = _TAG.split(turn["a"].strip())
    answer, sentences = opening, []
    for label, cited, text in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        places = tuple(turn["chunks"].index(key.strip()) for key in cited.split(",")) if cited else ()
        sentences.append(Sentence(label, len(answer), len(answer + text.rstrip()), places))
        answer += text
    return Turn(
        id=name,
        business=business,
        messages=tuple({"role": role, "content": text} for role, text in zip(roles, texts, strict=True)),
        chunks=tuple(chunks[key].strip() for key in turn["chunks"]),
        answer=answer,
        sentences=tuple(sentences),
        gold=turn.get("gold"),
        has_gold=turn["has_gold"] == "true" if "has_gold" in turn else None,
        answers=turn["answers"] == "true",
        refusal=turn["refusal"] == "true",
    )
