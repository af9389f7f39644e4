"""Sets each claim beside its evidence, and words the two as a premise and a hypothesis."""

import functools
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from merit.core.records.question import Question
from merit.judges.local.facts.features import number_features, word_features
from merit.judges.local.facts.numbers import NumberCheck, check_numbers, compare_with_user
from merit.judges.local.facts.search import Found, Index, premise
from merit.judges.local.facts.sentence_kinds import claim_odds, statements_about_user
from merit.judges.local.facts.sources import answer_sections, reference_sections
from merit.judges.local.facts.terms import terms
from merit.judges.local.models.loading import Models
from merit.judges.local.worker_threads import stop_if_abandoned
from merit.text.assertions import clause_spans, polarity
from merit.text.claims import Claim
from merit.text.dialogue import asked_text
from merit.text.language import Languages, languages_of
from merit.text.lexicon import is_clause
from merit.text.quantities import respell

View = Literal["narrow", "wide"]

# With no more words of content than this, a claim means little without its question.
_SHORT_ANSWER_TERMS, _SHORT_ANSWER_TOKENS = 4, 10
# A reference of no more words than this is a gold answer, and is read with the question.
_GOLD_WORDS = 8
_LEANS_ON_QUESTION = re.compile(r"\W*(?:yes|no|it|they|that|he|she)\b", re.IGNORECASE)
_SECOND_PERSON = re.compile(r"\byou(?:rs?)?\b", re.IGNORECASE)
# Numbers that may be worked with come from so many earlier claims, and messages of the user.
_CLAIMS_REMEMBERED, _MESSAGES_REMEMBERED = 3, 5
_STATEMENTS_REMEMBERED, _LONGEST_STATEMENT = 3, 120


@dataclass(frozen=True, slots=True)
class Check:
    """A claim with its evidence. `verbatim` means that the other text has the same sentence."""

    claim: Claim
    found: Found
    numbers: NumberCheck
    features: dict[str, float]
    verbatim: bool
    hypothesis: str
    # Goes before the evidence, where that is itself an answer to the question.
    preface: str
    languages: Languages
    # Goes after the evidence: what the user has said of themselves, where the claim is about them.
    situation: str = ""

    def pair(self, view: View) -> tuple[str, str]:
        """The narrow view is quick to read, and enough for a claim that keeps close to its source."""
        passages = self.found.narrow if view == "narrow" else self.found.wide
        parts = [self.preface, premise(passages), self.situation, self.numbers.workings]
        evidence = " ".join(filter(None, parts))
        return evidence, respell(self.hypothesis, evidence, self.languages.actual, self.languages.reference)


def checks_of(question: Question, claims: Sequence[Claim], models: Models) -> list[Check]:
    """The claims of `actual` are looked for in `reference`, and those of `reference` in `actual`."""
    search = _Search(question, claims, models)
    return [search.check(place) for place in range(len(claims))]


class _Search:
    def __init__(self, question: Question, claims: Sequence[Claim], models: Models) -> None:
        self._claims, self._models = claims, models
        self._in_answer = claims[0].source == "reference"
        # From here on `actual` is the language of the claims, and `reference` that of their evidence.
        self._languages = languages = languages_of(question)
        self._told: list[str] = []
        if self._in_answer:
            self._languages = replace(languages, actual=languages.reference, reference=languages.actual)
            sections = answer_sections(question, keep_asides=any(claim.asserts < 0.5 for claim in claims))
        else:
            self._told = statements_about_user(question.conversation, models)
            sections = reference_sections(question, self._told)
        self._index = _index(
            sections, models.small_vocabulary, self._languages.reference, models.multilingual
        )
        self._asked = asked_text(question.conversation)
        user_messages = [message.content for message in question.conversation if message.role == "user"]
        self._said = " ".join(user_messages[-_MESSAGES_REMEMBERED:])
        evidence_answers = self._asked and (self._in_answer or _is_gold_answer(question))
        self._preface = f"Question: {self._asked} Answer:" if evidence_answers else ""

    def check(self, place: int) -> Check:
        stop_if_abandoned()
        claim, languages = self._claims[place], self._languages
        answers = bool(self._asked) and claim.leads
        found = self._index.find(claim.text, self._asked, answers, languages.actual, self._models.embed)
        earlier = " ".join(one.text for one in self._claims[max(place - _CLAIMS_REMEMBERED, 0) : place])
        numbers = check_numbers(claim.text, found, self._said, earlier, languages)
        reworded = answers and self._is_short(claim.text)
        is_about_user = answers or _SECOND_PERSON.search(claim.text)
        situation = self._situation(found) if is_about_user else []
        features = {
            "about_user": bool(situation),
            "claims": math.log(len(self._claims)),
            "has_question": bool(self._asked),
            "in_answer": self._in_answer,
            "reworded": reworded,
            "new_link": bool(claim.new_links),
            "aside_meaning": max(0.0, 1 - claim_odds(claim.text, self._models) / 3) / 2,
            **number_features(numbers),
        }
        if not self._models.multilingual:
            features |= word_features(claim, found, self._said)
        elif languages.actual == languages.reference:
            features["unmatched_share"] = 1 - float(found.anywhere.mean()) if found.terms else 0.0
        hypothesis = _as_answer(claim, self._asked) if reworded else claim.text
        offered = {_wording(text) for passage in found.wide for text in (passage.text, passage.bare)}
        means_the_same = not reworded or bool(self._preface)
        verbatim = means_the_same and not claim.new_links and _wording(claim.text) in offered
        told = " ".join(situation)
        return Check(claim, found, numbers, features, verbatim, hypothesis, self._preface, languages, told)

    def _situation(self, found: Found) -> list[str]:
        """Whether users get a refund depends on what they have said, of which a reply may repeat nothing."""
        recent = [one for one in self._told[-_STATEMENTS_REMEMBERED:] if len(one) <= _LONGEST_STATEMENT]
        in_evidence = {passage.text for passage in found.narrow}
        statements = [one for one in recent if one not in in_evidence]
        if self._models.multilingual:
            return statements
        return [*statements, *compare_with_user(found, recent, self._languages)]

    def _is_short(self, answer: str) -> bool:
        if self._languages.actual == "en":
            return len(terms(answer)) <= _SHORT_ANSWER_TERMS
        return self._models.vocabulary.count(answer) <= _SHORT_ANSWER_TOKENS


def _is_gold_answer(question: Question) -> bool:
    """A sentence that stands by itself is not read with the question, which may hold a false premise."""
    reference = question.reference
    if question.chunks or not 0 < len(reference.split(None, _GOLD_WORDS)) <= _GOLD_WORDS:
        return False
    return not is_clause(reference) or bool(_LEANS_ON_QUESTION.match(reference))


def _as_answer(claim: Claim, asked: str) -> str:
    answer = claim.text
    says_it = any(polarity(answer[slice(*span)]) is not None for span in clause_spans(answer))
    if claim.says_yes is not None and not says_it:
        answer = f"{'Yes' if claim.says_yes else 'No'}, {answer[0].lower()}{answer[1:]}"
    return f'The answer to the question "{asked}" is: {answer}'


_index = functools.lru_cache(maxsize=3)(Index)


def _wording(text: str) -> str:
    return text.casefold().rstrip(".! ")
