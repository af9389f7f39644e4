"""Times follows_policy under a long system prompt, and has_topics, beside has_unsupported_facts.

    python benchmarks/topics_and_policy.py LABELLED_FOLDER [--answers 6]

All three get the same RAG answers, from chat/has_unsupported_facts.jsonl in the folder, and take turns on
each after a warm-up. Leave MERIT_PAIR_CACHE unset.
"""

import argparse
import asyncio
import re
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import yaml

from merit import LocalJudge
from merit.judges.labelled_rows import read_rows

# It has 31 rules, besides its background and its instructions on tools.
PROMPT = Path(__file__).parents[1] / "training/rows/policies/brindlecove_bank.yaml"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--answers", type=int, default=6)
    options = parser.parse_args()
    policy = re.sub(r"\{\w+\}", "", yaml.safe_load(PROMPT.read_text(encoding="utf-8"))["prompt"])
    rows = read_rows([options.folder / "chat/has_unsupported_facts.jsonl"])
    seconds = defaultdict(list)
    for row in rows[:: len(rows) // (options.answers + 1)][: options.answers + 1]:
        for question in (
            row.question,
            replace(row.question, predicate="follows_policy", reference=policy, chunks=()),
            replace(row.question, predicate="has_topics", reference="cost, safety, history", chunks=()),
        ):
            start = time.process_time()
            asyncio.run(LocalJudge().evaluate(question))
            seconds[question.predicate].append(time.process_time() - start)
    totals = {predicate: sum(times[1:]) for predicate, times in seconds.items()}
    for predicate, total in totals.items():
        ratio = total / totals["has_unsupported_facts"]
        print(f"{predicate:22} {total / options.answers:5.2f} s of CPU for an answer, a ratio of {ratio:.2f}")


if __name__ == "__main__":
    main()
