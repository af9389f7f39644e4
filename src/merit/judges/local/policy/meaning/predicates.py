"""Strips a clause to what it says the answer does, and words that for the entailment model."""

import re
from dataclasses import dataclass
from typing import Literal

from merit.judges.local.policy.rules.grammar import any_of, one_of, pattern, read_toml
from merit.judges.local.policy.rules.wording import negates
from merit.text.lexicon import is_clause

_WORDS = read_toml("meaning/words.toml")


def listed(name: str) -> str:
    return one_of(_WORDS[name])


_MODAL = any_of("modals")
_LEAD = pattern(
    rf"(?:(?:{listed('preamble')}|{listed('speakers')}|{_MODAL}|{any_of('negators')}(?: from| of)?),? )*"
)
_MARKS_A_VERB = pattern(rf"(?:{_MODAL}|not|n't|never|always|please|to|ever|it|you) $")
_VERB = pattern(any_of("verbs", "lone_verbs", "noun_verbs") + "|is|are|has|uses")
_PASSIVE = pattern(
    rf"(?P<object>.+?) (?P<middle>(?:(?:{_MODAL}|is|are|not|never|always|ever|to|be|\w+ly) )+)"
    rf"(?P<verb>\w+ed|{'|'.join(_WORDS['participles'])}|{any_of('refused', 'demanded', 'permitted')}|present"
    r"|appear)"
    r"(?P<rest>(?: .*)?)"
)
_REFUSED, _PRESENT = (
    pattern(any_of("refused")),
    pattern(rf"{any_of('demanded', 'permitted')}|present|appear|used"),
)
_OTHER_SUBJECT = pattern(
    rf"(?P<subject>.+?) (?P<modal>{_MODAL})(?P<no> not| never)?(?: always)? (?P<verb>\w+)(?P<rest>.*)"
)
_PERSONS = {
    "you are": "they are",
    "you're": "they are",
    "yourself": "themselves",
    "your": "their",
    "you": "they",
    "our": "the",
}
_PERSON = pattern(rf"\b(?:{'|'.join(_PERSONS)})\b")
_LABEL = pattern(r"^((?:\w+ ){0,2}\w+):")
_ASIDE = pattern(r" \([^()]*\)")
_NO_OBJECT = pattern(r"^(\w+) (?:no|zero|neither) ")
_ENDS_IN_RULING = pattern(rf" (?:is|are) (?:\w+ )?{any_of('refused', 'demanded', 'permitted')}$")
_ADVERB = pattern(r"^(?:\w{4,}ly|only) ")
_LONGEST_NOUN_PHRASE = 7


@dataclass(frozen=True, slots=True)
class Predicate:
    """`words` start with a verb, are a noun or an adjective, or are a sentence about something else.

    A sentence that demands nothing is "context".
    """

    words: str
    forbidden: bool
    form: Literal["verb", "noun", "sentence", "context"]

    @property
    def hypothesis(self) -> str:
        """A sentence that is true of an answer that does this."""
        words = _PERSON.sub(lambda person: _PERSONS[person[0].lower()], self.words)
        if self.form == "noun":
            return f"The speaker gives {words}."
        if self.form == "verb":
            verb, _, rest = _ADVERB.sub("", words).partition(" ")
            return f"The speaker {_third_person(verb.lower())} {rest}".strip() + "."
        return f"{words[:1].upper()}{words[1:]}."


def read_predicate(clause: str, is_condition: bool = False) -> Predicate:
    """The clause without its subject, modal and negation. A passive is turned round."""
    clause = _LABEL.sub(r"\1", _ASIDE.sub("", clause)).strip(" .!*")
    lead = match[0] if (match := _LEAD.match(clause)) else ""
    words, forbidden = clause[len(lead) :], negates(lead)
    is_marked = bool(_MARKS_A_VERB.search(lead)) and not re.match(r"(?:an?|the|any) ", words)
    has_verb = is_marked or (_starts_with_verb(words, lead) and not _ENDS_IN_RULING.search(words))
    if not has_verb and (passive := _PASSIVE.fullmatch(words)) and (active := _active(passive, forbidden)):
        return active
    if not has_verb and (other := _OTHER_SUBJECT.fullmatch(words)):
        plural = other["subject"].endswith("s")
        verb = {"be": "are"}.get(other["verb"], other["verb"]) if plural else _third_person(other["verb"])
        denied = forbidden != (bool(other["no"]) or negates(other["modal"]))
        return Predicate(f"{other['subject']} {verb}{other['rest']}", denied, "sentence")
    if has_verb:
        plain = _NO_OBJECT.sub(r"\1 ", words)
        return Predicate(plain, forbidden != (plain != words), "verb")
    if (
        is_clause(words)
        and not lead.lower().endswith(("avoid ", "without ", "no "))
        and re.search(r" (?!\w+ed\b)\w+ ", words)
    ):
        return Predicate(words, forbidden, "sentence" if lead or is_condition else "context")
    if re.match(rf"(?i)\w+(?<!ing) {any_of('after_verb')} ", words) and not lead:
        return Predicate(words, forbidden, "verb")
    return Predicate(
        words, forbidden, "noun" if lead or len(words.split()) <= _LONGEST_NOUN_PHRASE else "context"
    )


def _starts_with_verb(words: str, lead: str) -> bool:
    first, _, rest = _ADVERB.sub("", words.lower()).partition(" ")
    if re.match(rf"{_MODAL}|(?:is|are)\b", rest) or re.search(r"(?i)\bno $", lead):
        return False
    bases = (
        first,
        first.removesuffix("s"),
        first.removesuffix("es"),
        first.removesuffix("ing"),
        re.sub("ing$", "e", first),
    )
    return any(_VERB.fullmatch(base) for base in bases) and not re.match(
        rf"(?:\w+ ){{1,2}}{_MODAL}", rest.replace("that ", "- ")
    )


def _active(passive: re.Match[str], forbidden: bool) -> Predicate | None:
    verb, thing = passive["verb"].lower(), passive["object"]
    forbidden = forbidden != negates(passive["middle"])
    if _REFUSED.fullmatch(verb) or _PRESENT.fullmatch(verb):
        return Predicate(thing, forbidden != bool(_REFUSED.fullmatch(verb)), "noun")
    bases = (_WORDS["participles"].get(verb, verb), verb[:-1], verb[:-2], verb[:-3], f"{verb[:-3]}y")
    base = next((base for base in bases if _VERB.fullmatch(base)), None)
    return (
        Predicate(f"{base} {thing[0].lower()}{thing[1:]}{passive['rest']}", forbidden, "verb")
        if base
        else None
    )


def _third_person(verb: str) -> str:
    if verb.endswith("ing") and len(verb) > 5:
        return f"is {verb}"
    if verb.endswith("s") and not verb.endswith(("ss", "us")):
        return verb
    irregular = {"be": "is", "are": "is", "have": "has"}.get(verb)
    return irregular or re.sub(r"(?<=[^aeiou])y$", "ie", verb) + (
        "es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s"
    )
