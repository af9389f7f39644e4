"""A clause while the exact grammar reads it: each reader takes its words out, and the rest stays."""

import re

from merit.judges.local.policy.exact.checks import Check
from merit.judges.local.policy.rules.grammar import any_of, content_words, pattern
from merit.judges.local.policy.rules.wording import QUOTE, Wording, negates, refuses

TAKEN = "\x01"
QUOTES = rf"{QUOTE}(?:,? ?(?:and |n?or |/ ?)?{QUOTE})*"
_DANGLING = pattern(rf"(?: (?:in|with|using|within|as|to|of|a|an))* ?{TAKEN}+")
_GOVERNED = pattern(
    rf"(?:^|[{TAKEN}:(]|(?<!the )(?<!\ba )(?<!our ){any_of('containing', 'modals')}) ?"
    rf"(?:(?:{any_of('modifiers')}|\w+'s) ){{0,4}}$"
)


def unread_words(text: str) -> list[str]:
    return content_words(text, "exact_filler", "saying")


class Phrase:
    """`narrowed` is set when words after a thing say which ones are meant: "links to other shops"."""

    def __init__(self, clause: str) -> None:
        self.wording = Wording.of(clause)
        self.text = self.wording.text
        self.checks: list[Check] = []
        self.narrowed = False
        self.forbids = False

    def take(self, start: int, end: int, *checks: Check) -> None:
        self.text = self.text[:start] + TAKEN * (end - start) + self.text[end:]
        self.checks += checks

    def wordings_in(self, match: re.Match[str]) -> list[str]:
        """The wordings in the match's group `quotes`, or else the one in `bare` or `label`."""
        found = match.groupdict()
        if found.get("quotes"):
            return self.wording.quoted(found["quotes"])
        bare = found.get("bare") or found.get("label")
        return [self.wording.restored(bare)] if bare else []

    def is_forbidden(self, start: int, end: int) -> bool:
        before = re.split(r"(?i)\bbut\b", self.text[:start])[-1]
        return negates(before) != refuses(self.text[end:].replace(TAKEN, ""))

    def is_governed(self, position: int) -> bool:
        """Whether the words before ask for what is named there: "add a link", not "ask for a link"."""
        return bool(_GOVERNED.search(self.text[max(0, position - 80) : position]))

    @property
    def rest(self) -> str:
        """What no reader took, or nothing if that says nothing."""
        if not unread_words(self.text):
            return ""
        return " ".join(self.wording.restored(_DANGLING.sub(" ", self.text)).split())

    @property
    def is_detachable(self) -> bool:
        """Whether the rest is a whole clause: "explain the fee" in "explain the fee in 50 words"."""
        return bool(re.search(rf"(?i) (?:in|with|using|within) (?:an? )?{TAKEN}+$|^\w+ {TAKEN}+,", self.text))
