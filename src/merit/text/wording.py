"""Puts a key and its value into a sentence, which an entailment model reads better than syntax."""

import re
from collections.abc import Sequence

from merit.text.inline import silence_markup
from merit.text.lexicon import is_clause, is_verb, phrases, word_set
from merit.text.structure import plain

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
UNKNOWN = ("", "-", "–", "—", "n/a", "null", "unknown")
_CURRENCIES = ("usd", "eur", "gbp", "chf", "cad", "aud", "jpy", "inr")
MAX_KEY = 80
_CLOCK_RANGE = re.compile(r"(\d\d?):(\d\d?) ?[-–] ?(\d\d?):(\d\d?)")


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
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])|_", " ", key[:MAX_KEY])
    if spaced.isupper() and ("_" in key or len(key) > 4):
        spaced = spaced.lower()
    return " ".join(_in_sentence(word) for word in spaced.split())


def _in_sentence(word: str) -> str:
    if word.lower() in word_set("calendar"):
        return word.title()
    return word.lower() if word.istitle() and word.isalpha() else word


def field_sentence(key: str, value: str | None, parent: str = "") -> str:
    """`parent` names the object that holds the field."""
    own = key_words(key)
    # `review: {review_date: ...}` needs the word "review" only once.
    parent = "" if own.split()[:1] == parent.split()[:1] else parent
    name = f"{parent} {own}".strip()
    value = _spell_clock(clean(value))
    if value.lower() in UNKNOWN:
        return f"The {name or 'value'} is not stated."
    truth = _TRUTH.get(value.lower().rstrip("."))
    if truth is not None and name:
        return _truth_sentence(own, truth, parent) if own else _truth_sentence(parent, truth, "")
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


def days_sentence(days: Sequence[str], value: str, parent: str) -> str:
    """What holds on some days of the week, such as opening hours."""
    names = [day.title() for day in days]
    listed = f"{', '.join(names[:-1])} and {names[-1]}" if names[1:] else names[0]
    when = "Every day of the week" if len(set(names)) == 7 else f"On {listed}"
    if value.lower() in ("closed", "open"):
        return f"{when} it is {value.lower()}."
    sentence = field_sentence(parent or ("hours" if ":" in value else "value"), value)
    return f"{when} {sentence[0].lower()}{sentence[1:]}"


def clean(value: str | None) -> str:
    return plain(silence_markup(value or ""))


def _spell_clock(value: str) -> str:
    hours = _CLOCK_RANGE.fullmatch(value)
    return f"{hours[1]}:{hours[2]:0>2} to {hours[3]}:{hours[4]:0>2}" if hours else value


def is_prose(value: str) -> bool:
    count = len(value.split())
    return count > 12 or (count > 3 and (is_clause(value) or value.endswith((".", "!", "?"))))


def closed(sentence: str) -> str:
    return sentence if sentence.rstrip("\"'”’)").endswith((".", "!", "?")) else f"{sentence.rstrip(' ,;:')}."


def _truth_sentence(name: str, truth: bool, parent: str) -> str:
    first, _, rest = name.partition(" ")
    if rest and first in ("is", "was", "can"):
        return f"It {first} {'' if truth else 'not '}{rest}."
    if rest and (first == "has" or (first.endswith("s") and first[:-1] in word_set("verbs"))):
        return f"It {first} {'' if truth else 'no '}{rest}."
    if quality := re.search(r"\b(?:good|suitable) for .*", name):
        return f"It is {'' if truth else 'not '}{quality[0]}."
    negation, last = "" if truth else "not ", name.split()[-1]
    if phrases("qualities").fullmatch(name):
        owner, quality_named = parent, name
    elif last.endswith("ed") or last == "available":
        owner, quality_named = f"{parent} {name.removesuffix(last)}".strip(), last
    else:
        return f"It {'has' if truth else 'does not have'} {f'{name} {parent}'.strip()}."
    subject = f"The {owner} {'are' if owner.endswith('s') else 'is'}" if owner else "It is"
    return f"{subject} {negation}{quality_named}."
