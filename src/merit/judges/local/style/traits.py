"""Says in plain words how two styles differ."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from merit.core.records.verdicts import Offsets
from merit.judges.local.style.habits import markers
from merit.judges.local.style.profile import Profile
from merit.judges.local.style.prose import Sentence
from merit.text.words import words

_VOICES = {
    "academic": "academic writing",
    "archaic": "old-fashioned speech",
    "business": "formal business writing",
    "chatty": "friendly chat",
    "legal": "legal drafting",
    "literary": "literary prose",
    "marketing": "marketing copy",
    "news": "neutral reporting",
    "plain": "plain explanation",
    "rude": "hostile speech",
    "simple": "writing for small children",
    "slang": "texting slang",
    "technical": "technical documentation",
    "terse": "terse notes",
    "warm": "warm reassurance",
}
_FORMALITY = ("very casual", "casual", "neutral", "formal", "very formal")
# The habits that a writer would recognise, and could change.
_HABITS = {
    "exclamations": "exclamation marks",
    "questions": "questions",
    "emoji": "emoji",
    "contractions": "contractions",
    "slang": "slang",
    "loose_spelling": "loose spelling",
    "chat_words": "conversational words",
    "first_person": "the first person singular",
    "we": "the first person plural",
    "second_person": "direct address",
    "courtesy": "formal courtesies",
    "empathy": "words of sympathy",
    "hype": "promotional words",
    "legal_terms": "legal terms",
    "scholarly_terms": "scholarly terms",
    "technical_terms": "technical terms",
    "insults": "insults or swearing",
    "archaic_words": "old-fashioned words",
    "passive": "the passive voice",
    "abstract_nouns": "abstract nouns",
}
_HABIT_GAP = 0.45
_FORMALITY_GAP = 0.8
_LENGTH_GAP = 0.2
_MAX_HABITS = 4


class Side(NamedTuple):
    sentences: Sequence[Sentence]
    profile: Profile


class Trait(NamedTuple):
    """One way in which two texts differ. `gap` runs from 0 to 1."""

    text: str
    gap: float
    actual_span: Offsets | None = None
    reference_span: Offsets | None = None


def describe(profile: Profile) -> str:
    return f"{_VOICES[profile.voice]}, {_formality(profile)}"


def differing_traits(actual: Side, reference: Side) -> list[Trait]:
    """Voice, formality and sentence length, if they differ, and then the habits that differ most."""
    habits = sorted(_habits(actual, reference), key=lambda trait: -trait.gap)
    return [*_register(actual, reference), *habits[:_MAX_HABITS]]


def _register(actual: Side, reference: Side) -> Iterator[Trait]:
    mine, theirs = actual.profile, reference.profile
    gap = sum(abs(mine.voices[name] - probability) for name, probability in theirs.voices.items()) / 2
    if mine.voice != theirs.voice and gap > 0.4:
        yield Trait(
            f"voice: reads as {_VOICES[mine.voice]}, and the reference as {_VOICES[theirs.voice]}", gap
        )
    if abs(rise := mine.formality - theirs.formality) > _FORMALITY_GAP:
        ratings = f"{mine.formality:.1f} against {theirs.formality:.1f}, on a scale of 1 to 5"
        yield Trait(f"register: {'more' if rise > 0 else 'less'} formal ({ratings})", min(abs(rise) / 3, 1))
    if abs(rise := mine.habits["sentence_length"] - theirs.habits["sentence_length"]) > _LENGTH_GAP:
        lengths = f"{_sentence_length(actual):.0f} words against {_sentence_length(reference):.0f}"
        yield Trait(f"sentences: {'longer' if rise > 0 else 'shorter'} ({lengths})", min(2 * abs(rise), 1))


def _habits(actual: Side, reference: Side) -> Iterator[Trait]:
    for name, wording in _HABITS.items():
        mine, theirs = actual.profile.habits[name], reference.profile.habits[name]
        if abs(mine - theirs) < _HABIT_GAP:
            continue
        examples, span = _examples(name, actual if mine > theirs else reference)
        if mine > theirs:
            text = "used more than in the reference" if theirs else "used here but not in the reference"
            yield Trait(f"{wording}: {text}{examples}", mine - theirs, span)
        else:
            text = "used less than in the reference" if mine else "used only in the reference"
            yield Trait(f"{wording}: {text}{examples}", theirs - mine, None, span)


def _examples(habit: str, side: Side) -> tuple[str, Offsets]:
    """Some words that show a habit, and the sentence that shows it most."""
    found = [[match[0] for match in markers()[habit].finditer(s.text)] for s in side.sentences]
    shown = list(dict.fromkeys(mark.lower()[:30] for marks in found for mark in marks if mark[-1].isalpha()))
    listed = ", ".join(f'"{mark}"' for mark in shown[:3])
    return f" ({listed})" if listed else "", side.sentences[found.index(max(found, key=len))].span


def _formality(profile: Profile) -> str:
    return _FORMALITY[round(profile.formality) - 1]


def _sentence_length(side: Side) -> float:
    return sum(len(words(sentence.text)) for sentence in side.sentences) / len(side.sentences)
