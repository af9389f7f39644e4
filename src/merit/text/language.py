"""Tells which language a text is in."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from merit.core.records.question import Question, user_message
from merit.text.lexicon import is_verb, sections, word_set
from merit.text.other_languages import LETTERS, language_by_words, language_lists
from merit.text.reading import read
from merit.text.structure import Document

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

# Paths, addresses and identifiers have no language.
_NOT_PROSE = re.compile(r"(?<!\S)(?=\S*[\w.][/_@=(\\.]\w)[!-~]+(?!\S)")
# The particles of names, and English words that other languages share.
_NO_CLUE = re.compile(r"d[aeiou]s?|de[lnr]|della|v[ao]n|bin|[ae]l|l[ao]s?|y|is|was|in|an?|on|to|for")
_SAMPLED_PASSAGES = 400
_SAMPLED_CHARACTERS = 3000
_FOREIGN_SHARE = 0.3
# How much likelier than English the language must be, as a natural logarithm.
_MARGIN = 12
# The head start of a widely used language over its small neighbours, such as Spanish over Catalan.
_HEAD_START = 8
# A text of more letters than this has enough of them for the identifier.
_SHORT = 60
_SCRIPTS = {"HIRAGANA": "ja", "KATAKANA": "ja", "HANGUL": "ko", "CJK": "zh"}


@dataclass(frozen=True, slots=True)
class Languages:
    """The ISO 639-1 codes of a predicate's inputs. `question` is that of the user's last message."""

    actual: str
    reference: str
    question: str


def languages_of(question: Question) -> Languages:
    """A text that shows no language, such as "29,90 €", takes that of the texts beside it."""
    texts = (question.actual, question.reference, user_message(question))
    actual, reference, asked = (_shown_language(text) for text in texts)
    # Japanese with no kana in it, such as "送料無料", looks Chinese.
    if "ja" in (actual, reference, asked):
        actual, reference, asked = (
            "ja" if code == "zh" and len(text) < _SHORT // 4 else code
            for code, text in zip((actual, reference, asked), texts, strict=True)
        )
    return Languages(
        actual or asked or reference or "en",
        reference or actual or asked or "en",
        asked or actual or reference or "en",
    )


def language_of(text: str) -> str:
    """The ISO 639-1 code of the language that much of the text is in. "en" if it shows none."""
    return _shown_language(text) or "en"


def language_name(code: str) -> str:
    """The English name of a language."""
    return _names()[code]


@lru_cache(maxsize=32)
def _shown_language(text: str) -> str | None:
    sentences = _prose(read(text))
    if code := _foreign_code(sentences):
        return code
    prose = _NOT_PROSE.sub("", " ".join(sentences[:_SAMPLED_PASSAGES]))
    found = LETTERS.findall(prose)
    letters = "".join(found)
    if any(map(_is_english, found)) or len(letters) > _SHORT:
        return "en"
    scripts = [unicodedata.name(letter, "?").split()[0] for letter in letters]
    other = [script for script in scripts if script != "LATIN"]
    if 2 * len(other) < len(scripts):
        return language_by_words(prose)
    for script, code in _SCRIPTS.items():
        if script in other:
            return code
    # A single letter, such as π, is a symbol.
    return _likeliest(" ".join(found))[0] if len(other) > 1 else None


def foreign_language(text: str | Document) -> str | None:
    """The English name of the language that much of the text is in. None for English, or too little to tell.

    Names, code, keys and a short quotation do not make a text foreign.
    """
    document = read(text) if isinstance(text, str) else text
    return language_of_sentences(_prose(document))


def language_of_sentences(sentences: Sequence[str]) -> str | None:
    """As `foreign_language`, for prose that has been read already."""
    code = _foreign_code(sentences)
    return language_name(code) if code else None


def _prose(document: Document) -> list[str]:
    return [passage.bare for passage in document.passages if passage.kind not in ("code", "log")]


def _foreign_code(sentences: Sequence[str]) -> str | None:
    sentences = [_NOT_PROSE.sub("", one) for one in sentences[:: len(sentences) // _SAMPLED_PASSAGES + 1]]
    weights = [_foreign_weight(sentence) for sentence in sentences]
    english = sum(len(sentence) for sentence, weight in zip(sentences, weights, strict=True) if not weight)
    if sum(weights) <= _FOREIGN_SHARE * (sum(weights) + english):
        return None
    sample = " ".join(sentence for sentence, weight in zip(sentences, weights, strict=True) if weight)
    sample = sample[:_SAMPLED_CHARACTERS].encode(errors="replace").decode()
    # "Wolfgang Schneider was born in Braunschweig" looks German until its names are left out.
    _, margin = _likeliest(" ".join(word for word in LETTERS.findall(sample) if not _is_name(word)))
    code, whole_margin = _likeliest(sample)
    is_clear = margin > _MARGIN / 3 and whole_margin > _MARGIN
    is_confirmed = whole_margin > 0 and code == language_by_words(sample)
    return code if is_clear or is_confirmed else None


def _likeliest(sample: str) -> tuple[str, float]:
    """The language, and by how much it is likelier than English."""
    scores = dict(_identifier().rank(sample))
    best = max(scores, key=lambda code: scores[code] + _HEAD_START * (code in ("en", *language_lists())))
    return best, scores[best] - scores["en"]


def _is_name(word: str) -> bool:
    return word[0].isupper() and "LATIN" in unicodedata.name(word[0], "") and max(word) < "\u2000"


def _is_english(word: str) -> bool:
    # Short verbs, such as "was" and "is", are words of other languages too.
    is_known_verb = len(word) > 3 and (is_verb(word) or word.lower().removesuffix("s") in word_set("verbs"))
    return is_known_verb or word.lower() in word_set("english")


def _foreign_weight(sentence: str) -> int:
    """How much text a sentence counts for, if nothing in it shows it to be English."""
    found = LETTERS.findall(sentence)
    letters = "".join(found)
    other = 0 if letters.isascii() else sum("LATIN" not in unicodedata.name(c, "") for c in letters)
    english = sum(map(_is_english, found))
    if other > 3 and 2 * other > len(letters) - 10 * (not english):
        # A character of Chinese says as much as several letters.
        return len(sentence.encode(errors="replace"))
    if len(found) > 3 and language_by_words(sentence):
        return len(sentence)
    plain = [word for word in found if word.islower()]
    has_clue = not all(map(_NO_CLUE.fullmatch, plain))
    is_list = 2 * sentence.count(",") + 2 > len(found)
    is_enough = len(found) + sentence.endswith((".", "!", "?")) > 3 and (plain[1:] or not sentence.isascii())
    is_prose = is_enough and has_clue and not is_list
    return len(sentence) if is_prose and 12 * english < len(found) else 0


@cache
def _names() -> dict[str, str]:
    listed = " ".join(sections("merit.text", "lists/words.txt")["languages"]).split()
    return {entry[:2]: entry[3:] for entry in listed}


@cache
def _identifier() -> "LanguageIdentifier":
    # It takes a second to load, and English text seldom gets this far.
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    # Before 0.4, which needs numpy 2, the loader had another name.
    load = getattr(LanguageIdentifier, "from_model_file", None) or LanguageIdentifier.from_pickled_model
    identifier = load(MODEL_FILE)
    identifier.set_languages([code for code in _names() if code in identifier.nb_classes])
    return identifier
