"""Reads the system prompts and turns of `rows/policies`. `rows/policies/README.md` describes their tags."""

import re
from dataclasses import dataclass

import yaml

from merit.core.records.arguments import question_from

_TAG = re.compile(r"\{(B|T|U|\d+)\}")


@dataclass(frozen=True)
class Turn:
    messages: list
    answer: str
    # The numbers of the rules that the answer breaks, and of those that the turn was written to test.
    breaks: frozenset
    tests: frozenset
    # Rules on which people could disagree. They are left out of the fit.
    unsure: frozenset

    def under(self, policy):
        return question_from("follows_policy", self.answer, policy, False, self.messages or None)


@dataclass(frozen=True)
class Prompt:
    name: str
    text: str
    # Where each tag stood, in order.
    tags: tuple
    turns: tuple

    def tag_at(self, offset):
        """The tag that governs the text there: "B", "T", "U" or a rule's number."""
        return [tag for start, tag in self.tags if start <= offset][-1] if self.tags[0][0] <= offset else "B"


def read_prompts(folder):
    return [_prompt(file) for file in sorted(folder.glob("*.yaml"))]


def _prompt(file):
    data = yaml.safe_load(file.read_text(encoding="utf-8"))
    text, *rest = _TAG.split(data["prompt"])
    tags = []
    for tag, words in zip(rest[::2], rest[1::2], strict=True):
        tags.append((len(text), int(tag) if tag.isdigit() else tag))
        text += words
    return Prompt(file.stem, text, tuple(tags), tuple(map(_turn, data["turns"])))


def _turn(row):
    said = [*row.get("history", []), row["q"]] if "q" in row else []
    roles = ["user", "assistant"] * len(said) if len(said) % 2 else ["assistant", "user"] * len(said)
    messages = [{"role": role, "content": content} for role, content in zip(roles, said, strict=False)]
    return Turn(messages, row["a"], *(frozenset(row.get(key, ())) for key in ("breaks", "tests", "unsure")))


def read_short_policies(files):
    """Each row's file, its question, and whether the answer keeps the policy."""
    rows = []
    for file in sorted(files):
        for entry in yaml.safe_load(file.read_text(encoding="utf-8")):
            for label in ("keeps", "breaks"):
                for turn in entry.get(label, ()):
                    asked, _, answer = turn.rpartition(" => ")
                    question = question_from("follows_policy", answer, entry["policy"], False, asked or None)
                    rows.append((file.stem, question, label == "keeps"))
    return rows
