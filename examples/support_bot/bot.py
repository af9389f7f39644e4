"""A support bot for a coffee shop. It finds the help article that fits a question, and quotes from it."""

import os
import re
from collections import Counter
from pathlib import Path

from merit import trace_step

HELP_CENTRE = Path(__file__).with_name("help_centre.md").read_text(encoding="utf-8")
ARTICLES = dict(re.findall(r"^## (.+)\n\n(.+)", HELP_CENTRE, re.MULTILINE))
HANDOVER = "Sorry, I can't help with that."
FILLER = re.compile(r"\b(about|and|are|can|for|get|have|how|that|the|there|what|when|will|with|your?)\b")


def stems(text):
    words = re.findall(r"[a-z]{3,}", FILLER.sub("", text.lower()))
    return {re.sub(r"(ing|ed|es|e|s)$", "", word) for word in words}


class SupportBot:
    def __init__(self):
        self.index = [
            (title, stems(sentence), sentence)
            for title, text in ARTICLES.items()
            for sentence in re.split(r"(?<=\.) ", text)
        ]
        self.frequency = Counter(stem for _, known, _ in self.index for stem in known)

    def relevance(self, question, known):
        return sum(1 / self.frequency[stem] for stem in sorted(stems(question) & known))

    def retrieve(self, question):
        title, known, _ = max(self.index, key=lambda entry: self.relevance(question, entry[1]))
        if not self.relevance(question, known):
            return None
        if os.environ.get("BREAK_RETRIEVAL") == "1":
            # A stale index: from Warranty on, each entry points at the article before the right one.
            titles = list(ARTICLES)
            position = titles.index(title)
            return titles[position - 1] if position >= titles.index("Warranty") else title
        return title

    def __call__(self, question: str) -> str:
        with trace_step("retrieve") as span:
            title = self.retrieve(question)
            span.set_attribute("article", title or "none")
        if title is None:
            return HANDOVER
        with trace_step("compose"):
            entries = [entry for entry in self.index if entry[0] == title]
            return max(entries, key=lambda entry: self.relevance(question, entry[1]))[2]
