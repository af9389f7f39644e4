"""Judges the predicates on facts, claim by claim."""

from merit.core.display import one_line
from merit.core.verdicts import Evidence, PredicateResult, Question
from merit.judges.local.models import Models
from merit.text.lexicon import words
from merit.text.reading import read


def judge_facts(question: Question, models: Models) -> PredicateResult:
    wanted = question.predicate == "has_facts"
    conflict = question.predicate == "has_conflicting_facts"
    texts = (question.reference, question.actual) if wanted else (question.actual, question.reference)
    claims, passages = read(texts[0]).claims, read(texts[1]).passages
    evidence = []
    for claim in claims:
        terms = set(words(claim.text.lower()))
        ranked = sorted(passages, key=lambda p: -len(terms.intersection(words(p.text.lower()))))[:4]
        premise = " ".join(p.text for p in sorted(ranked, key=lambda p: p.start))[:1200]
        entailed, _, contradicted = models.entail([(premise, claim.text)])[0]
        score = float(1 - contradicted if conflict else entailed)
        spans = [(claim.start, claim.end), (ranked[0].start, ranked[0].end) if ranked else None]
        fault = "contradicted" if conflict else "missing" if wanted else "unsupported"
        verdict = fault if score < 0.5 else "consistent" if conflict else "supported"
        source = "reference" if wanted else "actual"
        evidence.append(
            Evidence(claim.text, verdict, score, score < 0.5, source, *spans[:: -1 if wanted else 1])
        )
    worst = min(evidence, key=lambda item: item.score, default=None)
    in_order = worst.score if worst else 1.0
    score = in_order if wanted else 1 - in_order
    message = (
        f'{worst.verdict}: "{one_line(worst.text)}"' if worst and worst.at_fault else "no claim is at fault"
    )
    return PredicateResult(score >= 0.5, score, max(score, 1 - score), message, message, tuple(evidence))
