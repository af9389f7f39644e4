"""Measures `answers_question`, `is_refusal` and `has_valid_citations` on rows that were not fitted on.

    python -m benchmarks.rag_accuracy [--public FOLDER] [--judge local] [--only PREDICATE] [--wrong]

The chat turns are those of `rows/held_out`. FOLDER has answers_question.jsonl and is_refusal.jsonl.
Both labels count the same in each figure. The calibration error is the mean gap between confidence and
accuracy, over five bins of confidence.
"""

import argparse
import asyncio
from collections import defaultdict
from pathlib import Path

import numpy as np

from merit.core.records.arguments import question_from
from merit.judges.labelled_rows import read_rows
from merit.judges.selection import resolve_judge
from training.chat_rows import read_turns
from training.citation_rows import cited_answers
from training.reply_rows import chunk_rows

HELD_OUT = Path(__file__).parent / "rows" / "held_out"
PREDICATES = ("answers_question", "is_refusal", "has_valid_citations")


def rows_of(predicate, public):
    """Each row's sources, question and label."""
    english = read_turns(HELD_OUT / "chat") + read_turns(HELD_OUT / "chat_long")
    others = read_turns(HELD_OUT / "chat_languages")
    for turn in english + others:
        sources = ["support chat"] if turn in english else ["other languages", f"  {turn.business[:2]}"]
        if predicate == "has_valid_citations":
            yield from ((sources, row.question, row.valid) for row in cited_answers([turn]))
        else:
            label = turn.refusal if predicate == "is_refusal" else turn.answers
            yield sources, turn.question(predicate, ""), label
    if predicate == "answers_question":
        for row in chunk_rows(english):
            yield ["retrieved chunks"], question_from(predicate, row.text, question=row.messages), row.label
    if public and (public / f"{predicate}.jsonl").exists():
        yield from (
            ([row.source], row.question, row.expected) for row in read_rows([public / f"{predicate}.jsonl"])
        )


def figures(outcomes):
    labels, right, confidence = map(np.array, zip(*outcomes, strict=True))
    weights = np.where(labels, 0.5 / labels.sum(), 0.5 / (~labels).sum())
    bins = np.minimum((confidence - 0.5) * 10, 4).astype(int)
    error = np.abs(np.bincount(bins, weights * (right - confidence))).sum()
    counts = [f"{right[labels == label].sum()} of {(labels == label).sum()}" for label in (True, False)]
    return (
        f"{weights @ right:4.0%} right, calibration error {error:.2f} ({counts[0]} true, {counts[1]} false)"
    )


async def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--public", type=Path)
    parser.add_argument("--judge", default="local")
    parser.add_argument("--only", choices=PREDICATES, action="append")
    parser.add_argument("--source", help="only the rows of this source, such as 'support chat'")
    parser.add_argument("--wrong", action="store_true", help="list the rows that the judge got wrong")
    options = parser.parse_args()
    judge = resolve_judge(options.judge)
    for predicate in options.only or PREDICATES:
        print(predicate, flush=True)
        outcomes = defaultdict(list)
        for sources, question, label in rows_of(predicate, options.public):
            if options.source and options.source not in sources:
                continue
            result = await judge.evaluate(question)
            for source in sources:
                outcomes[source].append((label, result.passed == label, result.confidence))
            if options.wrong and result.passed != label:
                print(f"  {label} {result.score:.2f} {question.actual[:200]!r}: {result.message}", flush=True)
        for source, judged in outcomes.items():
            print(f"  {source:<18}{figures(judged)}", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
