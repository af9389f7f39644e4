"""Times all the RAG checks on one answer beside `has_unsupported_facts` alone, and gives the peak memory.

    python -m benchmarks.rag_speed [--answers 20] [--fast]

The answers are held-out chat turns with right citations. On each, `has_unsupported_facts` goes first, so the
other checks pay only for the pairs that it has not scored. Memory is read after German answers too.
"""

import argparse
import asyncio
import os
import resource
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

from merit import LocalJudge
from training.chat_rows import read_turns
from training.citation_rows import cited_answers

HELD_OUT = Path(__file__).parent / "rows" / "held_out"
CHECKS = ("has_unsupported_facts", "has_valid_citations", "answers_question", "is_refusal")


def answers(folder):
    return [row.question for row in cited_answers(read_turns(HELD_OUT / folder)) if row.valid]


async def run_checks(judge, questions):
    seconds = Counter()
    for question in questions:
        for check in CHECKS:
            asked = replace(question, predicate=check)
            if check in ("answers_question", "is_refusal"):
                asked = replace(asked, reference="", chunks=())
            started = time.process_time()
            await judge.evaluate(asked)
            seconds[check] += time.process_time() - started
    return seconds


async def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--answers", type=int, default=20)
    parser.add_argument("--fast", action="store_true", help="time local:fast")
    options = parser.parse_args()
    os.environ.pop("MERIT_PAIR_CACHE", None)
    judge = LocalJudge("fast" if options.fast else None)
    judge.download()
    first, *rest = answers("chat_long")
    await run_checks(judge, [first])
    questions = rest[:: len(rest) // options.answers][: options.answers]
    seconds = await run_checks(judge, questions)
    for check in CHECKS:
        print(f"{check:<22}{seconds[check] / len(questions):6.2f} s of CPU an answer")
    print(f"all four take {seconds.total() / seconds[CHECKS[0]]:.2f} times as long as the first alone")
    print(f"peak memory in English: {peak_gigabytes():.2f} GB")
    await run_checks(judge, answers("chat_languages")[:3])
    print(f"with the multilingual models too: {peak_gigabytes():.2f} GB")


def peak_gigabytes():
    """As Linux counts it, in kilobytes."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


if __name__ == "__main__":
    asyncio.run(main())
