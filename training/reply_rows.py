"""Makes labelled replies for `answers_question` and `is_refusal` from the chat turns and the other rows."""

import json
import random
from dataclasses import dataclass

import yaml

from merit.text.language import language_of
from merit.text.words import stem, words
from training.chat_rows import read_turns
from training.fits import OWN_ROWS

REPLIES = OWN_ROWS / "replies"


@dataclass(frozen=True)
class Reply:
    """`kind` says how the row was made. Rows of one `group` stay in one fold."""

    kind: str
    group: str
    messages: tuple[dict, ...]
    text: str
    label: bool

    @property
    def importance(self):
        """The kinds that are scarce, and most like what users have, count for more."""
        return 2 if self.kind in ("sentence", "assistant", "written", "other language") else 1


def asking(text):
    return ({"role": "user", "content": text},)


def own_turns(multilingual):
    """The multilingual models learn from English too, but from fewer of its plain answers."""
    turns = read_turns(OWN_ROWS / "chat")
    if not multilingual:
        return turns
    fewer = [turn for place, turn in enumerate(turns) if place % 3 == 0 or turn.refusal or not turn.answers]
    return fewer + read_turns(OWN_ROWS / "chat_languages")


def _kind(turn):
    return "other language" if turn.business[2] == "_" else "chat"


def _assistant_replies():
    return yaml.safe_load((REPLIES / "assistant.yaml").read_text(encoding="utf-8"))


def refusal_sentences(multilingual):
    """Single sentences, and whether each refuses."""
    labelled = [
        (line, refuses)
        for name, refuses in (("refusing.txt", True), ("not_refusing.txt", False))
        for line in (REPLIES / name).read_text(encoding="utf-8").splitlines()
    ]
    return [(line, refuses) for line, refuses in labelled if multilingual or language_of(line) == "en"]


def refusal_rows(multilingual):
    rows = [Reply(_kind(t), t.business, t.messages, t.answer, t.refusal) for t in own_turns(multilingual)]
    for row in _assistant_replies():
        rows.append(Reply("assistant", row["q"], asking(row["q"]), row["a"], row["refusal"]))
    return rows + [
        Reply("sentence", line, (), line, label) for line, label in refusal_sentences(multilingual)
    ]


def answer_rows(public, multilingual):
    generator = random.Random(0)
    turns = own_turns(multilingual)
    rows = [Reply(_kind(t), t.business, t.messages, t.answer, t.answers) for t in turns]
    for row in _assistant_replies():
        answers = row.get("answers", not row["refusal"])
        rows.append(Reply("assistant", row["q"], asking(row["q"]), row["a"], answers))
    rows += _written_pairs(turns, generator) + _other_answers(turns, generator) + chunk_rows(turns)
    return rows + _public_rows(public, generator, 150 if multilingual else 450)


def chunk_rows(turns):
    """A chunk holds the answer if the reply's first claim rests on it, and not if no claim does."""
    rows = []
    for turn in turns:
        cited = [sentence.chunks for sentence in turn.sentences if sentence.chunks]
        if not (turn.answers and turn.gold and not turn.refusal and cited and len(cited[0]) == 1):
            continue
        unused = [text for place, text in enumerate(turn.chunks) if all(place not in one for one in cited)]
        if not unused:
            continue
        generator = random.Random(turn.id)
        kind, texts = "chunk", {True: [turn.chunks[cited[0][0]]], False: [unused[0]]}
        if generator.random() < 0.25:
            kind = "joined chunks"
            others = sorted(
                {text for t in turns if t.business == turn.business for text in t.chunks} - {*turn.chunks}
            )
            others = generator.sample(others, min(2, len(others)))
            texts = {label: generator.sample(own + others, len(others) + 1) for label, own in texts.items()}
        rows += [
            Reply(kind, turn.business, turn.messages, "\n\n".join(texts[label]), label) for label in texts
        ]
    return rows


def _written_pairs(turns, generator):
    """Each answer and each dodge, bare and between the pleasantries of the chat turns."""
    english = [turn for turn in turns if turn.answer.isascii() and not turn.refusal and turn.sentences[1:]]
    openings, closings = (
        [
            t.answer[t.sentences[end].start : t.sentences[end].end]
            for t in english
            if t.sentences[end].label == "N"
        ]
        for end in (0, -1)
    )
    openings = [text for text in openings if len(text) < 30 and not text.endswith(":")]
    rows = []
    for line in (REPLIES / "questions.txt").read_text(encoding="utf-8").splitlines():
        question, answer, dodge = line.split("|")
        opening, closing = generator.choice(openings), generator.choice(closings)
        texts = {answer: True, dodge: False, f"{dodge} {answer}": True}
        texts |= {f"{opening} {answer} {closing}": True, f"{opening} {dodge} {closing}": False}
        rows += [Reply("written", question, asking(question), text, label) for text, label in texts.items()]
    return rows


def _stems(text):
    return {stem(word) for word in words(text) if len(word) > 3 or word[0].isdigit()}


def _other_answers(turns, generator):
    """The reply to another question about the same business, if it has no word of this one's answer.

    The closest in subject is taken, since one on another subject is easy to tell.
    """
    rows = []
    for turn in turns:
        if not (turn.gold and turn.answers):
            continue
        asked = _stems(turn.messages[-1]["content"])
        gold = _stems(turn.gold) - asked
        others = [
            other.answer
            for other in turns
            if other.business == turn.business
            and other.answers
            and len(other.answer) > 40
            and other.messages[-1] != turn.messages[-1]
            and not gold & _stems(other.answer)
        ]
        if gold and others:
            generator.shuffle(others)
            closest = max(others[:8], key=lambda text: len(asked & _stems(text)))
            rows.append(Reply("other answer", turn.business, turn.messages, closest, False))
    return rows


def _public_rows(public, generator, count):
    def read(name):
        return [
            json.loads(line) for line in (public / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
        ]

    def reply(row, label):
        return Reply(row["source"], row["group"], asking(row["question"]), row["actual"], label)

    selqa = read("selqa")
    rows = []
    for label in (True, False):
        rows += [
            reply(row, label) for row in generator.sample([r for r in selqa if r["expected"] == label], count)
        ]
    # These are right answers to quiz questions, from a word to a paragraph long.
    right = [row for row in read("evouna") if row["expected"]]
    return rows + [reply(row, True) for row in generator.sample(right, count // 3)]
