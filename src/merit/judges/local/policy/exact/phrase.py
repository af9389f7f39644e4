"""A clause while the exact grammar reads it: each reader takes its words out, and the rest stays."""

import re

from merit.judges.local.policy.exact.checks import Check
from merit.judges.local.policy.rules.grammar import any_of, pattern
from merit.judges.local.policy.rules.wording import Wording, negates, refuses

TAKEN = "\x01"
_IDLE = pattern(any_of("filler", "negators", "modals", "the_answer", "containing", "refused", "permitted"))
_GOVERNED = pattern(
    rf"(?:^|[{TAKEN}:(]|{any_of('containing', 'modals')}) ?(?:(?:{any_of('modifiers')}|\w+'s) ){{0,4}}$"
)


def content_words(text: str) -> list[str]:
    """The words that say something beyond "the answer must have"."""
    return re.findall(r"[^\W_][\w'-]*|[\ue000-\uf8ff]", _IDLE.sub(" ", text))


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

    def is_forbidden(self, match: re.Match[str]) -> bool:
        before = re.split(r"(?i)\bbut\b", self.text[: match.start()])[-1]
        return negates(before) != refuses(self.text[match.end() :].replace(TAKEN, ""))

    def is_governed(self, position: int) -> bool:
        """Whether the words before ask for what is named there: "add a link", not "ask for a link"."""
        return bool(_GOVERNED.search(self.text[max(0, position - 80) : position]))

    @property
    def rest(self) -> str:
        """What no reader took, or nothing if that says nothing."""
        if not content_words(self.text):
            return ""
        return " ".join(self.wording.restored(self.text.replace(TAKEN, " ")).split())
