"""Times the embedded judge on whole RAGTruth answers, beside a plain baseline on transformers in 32 bits.

    pip install torch transformers
    python benchmarks/facts_speed.py LABELLED_FOLDER [--answers 40]

The baseline has the same large model. It gives each sentence the 130 words of the reference that overlap it
most, and scores the sentences in batches of 8. The judges take turns on each answer, after a warm-up.
"""

import argparse
import asyncio
import os
import time
from collections import Counter
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from merit.core.records.question import Question
from merit.judges.labelled_rows import read_rows
from merit.judges.local.judge import LocalJudge
from merit.judges.local.models.checkpoints import LARGE
from merit.judges.local.models.runtime import thread_count
from merit.text.lexicon import words
from merit.text.sentences import split_sentences

EVIDENCE_WORDS = 130
BATCH = 8


def evidence_for(claim, sentences):
    wanted = set(words(claim.lower()))
    chosen = []
    for sentence in sorted(sentences, key=lambda one: -len(wanted.intersection(words(one.lower())))):
        if chosen and len(" ".join([*chosen, sentence]).split()) > EVIDENCE_WORDS:
            break
        chosen.append(sentence)
    return " ".join(sorted(chosen, key=sentences.index))


def load_baseline():
    torch.set_num_threads(thread_count())
    tokenizer = AutoTokenizer.from_pretrained(LARGE.name, revision=LARGE.revision)
    model = AutoModelForSequenceClassification.from_pretrained(
        LARGE.name, revision=LARGE.revision, dtype=torch.float32
    )

    @torch.inference_mode()
    def has_unsupported_facts(question):
        claims, sentences = split_sentences(question.actual), split_sentences(question.reference)
        entailed = []
        for start in range(0, len(claims), BATCH):
            batch = claims[start : start + BATCH]
            premises = [evidence_for(claim, sentences) for claim in batch]
            inputs = tokenizer(premises, batch, padding=True, return_tensors="pt")
            entailed += model(**inputs).logits.softmax(dim=1)[:, 0].tolist()
        return min(entailed) < 0.5

    return has_unsupported_facts


def load_merit(model):
    judge = LocalJudge(model)
    judge.download()
    return lambda question: asyncio.run(judge.evaluate(question)).passed


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("labelled", type=Path)
    parser.add_argument("--answers", type=int, default=40)
    parser.add_argument("--fast", action="store_true", help="time local:fast")
    options = parser.parse_args()
    os.environ.pop("MERIT_PAIR_CACHE", None)
    rows = read_rows([options.labelled / "has_unsupported_facts.jsonl"])
    questions = [row.question for row in rows if row.source == "ragtruth_summary"][: options.answers]
    # The two local judges would share the base model's scores, so a run times one of them.
    name = "local:fast" if options.fast else "local"
    judges = {"baseline": load_baseline(), name: load_merit("fast" if options.fast else None)}
    wall, cpu = Counter(), Counter()
    for judge in judges.values():
        judge(Question("has_unsupported_facts", "The shop is shut.", "The shop opens at nine."))
    for question in questions:
        for name, judge in judges.items():
            started, used = time.perf_counter(), time.process_time()
            judge(question)
            wall[name] += time.perf_counter() - started
            cpu[name] += time.process_time() - used
    print(f"{len(questions)} answers, {thread_count()} threads")
    for name in judges:
        print(
            f"{name:<11} {wall[name] / len(questions):6.2f} s an answer, "
            f"{wall['baseline'] / wall[name]:4.1f} times as fast; "
            f"in CPU time, {cpu['baseline'] / cpu[name]:4.1f} times"
        )


if __name__ == "__main__":
    main()
