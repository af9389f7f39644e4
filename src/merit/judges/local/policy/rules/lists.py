"""Spreads a verb over the list that follows it: "no slang or emojis" is two rules."""

import re
from dataclasses import dataclass, replace

from merit.judges.local.policy.rules.bounds import NUMBER
from merit.judges.local.policy.rules.grammar import any_of, pattern
from merit.judges.local.policy.rules.wording import EXAMPLES, masked, negates

JOINT = pattern(r"(?:,(?!\d{3}) *|(?<! ) +(?=(?:and|but|n?or|&) ))(?:(?P<word>and|but|n?or|&) +)?")

_HEAD = pattern(rf"(?:\S+ ){{0,5}}?(?:{any_of('list_verbs')}:? (?:any |n?either |both )?)+")
_TAIL = pattern(
    rf" (?:(?:is|are) (?:(?P<no>not {any_of('permitted')}|{any_of('refused')})|{any_of('demanded')})"
    rf"|{any_of('modals')} (?P<never>not |never )?(?:be (?:used|included|present|mentioned)|appear))$"
)
_UNBROKEN = pattern(
    r"^(?:that|how|why|what|whether|to|sure|when|if|me|us)\b|\b"
    r"(?:between|that|which|who|about|json)\b|\b(?<!api )(?:keys?|fields?)\b"
    rf"|, \w+ed (?:in|by|with)\b|[\"“'`]_|{NUMBER},? (?:and|or|but) "
    r"|\bor (?:more|less|fewer|so|under|longer|shorter)\b|\?$"
    rf"|^(?:\w+ ){{0,4}}(?<!\d ){any_of('literal_nouns')}:? \S|\b(?:letters?|characters?) \w\b"
    rf"|(?:and|but) (?:\w+ ){{1,3}}{NUMBER}$|nothing (?:else|more)$|please$|\bone of\b"
    r"|\bno (?:more|less|fewer)$|give or take|no other lang|\bor no$"
    r"|, (?:\w+ )?(?:max|maximum|minimum|most|least|tops)$"
)
_ADJECTIVE = pattern(r"(?:an? )?(?:\w+(?:al|ic|ive|ous|ful|ly|ite)|tax|investment|health|warm|calm|clear)")
_HAS_VERB = pattern(
    rf"{any_of('verbs', 'noun_verbs', 'lone_verbs', 'modals', 'negators')}|\b(?:is|are|was|were|i)\b"
)
_LONGEST_ITEM = 7


@dataclass(frozen=True, slots=True)
class Clause:
    """`words` stand in the policy at `start`. `lead` and `tail` are words that it shares with others."""

    lead: str
    words: str
    start: int
    tail: str = ""

    @property
    def text(self) -> str:
        words = self.words if re.search(r"(?i)\bP\.S\.$", self.words) else self.words.rstrip(".,;: ")
        return " ".join(f"{self.lead}{words}{self.tail}".split())

    def part(self, start: int, end: int) -> "Clause":
        words = self.words[start:end]
        return Clause(self.lead, words.strip(), self.start + start + len(words) - len(words.lstrip()))


def spread(clause: Clause) -> list[list[Clause]]:
    """The rules in a clause, each as its alternatives."""
    mask = masked(clause.words).rstrip(". ")
    start, end, lead = 0, len(mask), clause.lead
    if tail := _TAIL.search(mask):
        forbids = bool(tail["no"] or tail["never"]) or negates(tail[0])
        end, lead = tail.start(), "no " if forbids else "include "
        if negates(mask[:end]):
            return [[clause]]
    elif (head := _HEAD.match(mask)) and not JOINT.search(head[0]):
        start, lead = head.end(), clause.lead + clause.words[: head.end()]
    elif _HAS_VERB.search(JOINT.split(mask)[0]):
        return [[clause]]
    examples = EXAMPLES.search(mask, start, end)
    listed = mask[start : examples.start() if examples else end]
    joints = list(JOINT.finditer(listed))
    starts = [start, *(start + joint.end() for joint in joints)]
    ends = [*(start + joint.start() for joint in joints), end]
    items = [replace(clause.part(*span), lead=lead) for span in zip(starts, ends, strict=True)]
    too_long = any(len(item.split()) > _LONGEST_ITEM for item in JOINT.split(listed)[::2])
    if not joints or too_long or _UNBROKEN.search(listed) or not all(item.words for item in items):
        return [[clause]]
    items = _share_noun(items)
    if (joints[-1]["word"] or "").lower() == "or" and not negates(lead):
        return [items]
    return [[item] for item in items]


def _share_noun(items: list[Clause]) -> list[Clause]:
    """In "medical or financial advice", the first item is "medical advice"."""
    first, _, noun = items[-1].words.rstrip(". ").removesuffix(" of any kind").partition(" ")
    if not noun or " " in noun or first.lower() in ("a", "an", "the"):
        return items
    shared = [
        replace(item, tail=f" {noun}") if _ADJECTIVE.fullmatch(item.words) else item for item in items[:-1]
    ]
    return [*shared, items[-1]]
