"""Time and peak memory of the embedded judge on a reference of 50 pages, and on one of 500.

    python benchmarks/facts_scaling.py [fast]

A page is 500 words of made-up reports. The fact that the answer needs is in the last line.
"""

import asyncio
import os
import random
import resource
import sys
import time

from merit.core.records.arguments import question_from
from merit.core.records.question import Question
from merit.judges.local.judge import LocalJudge
from merit.judges.local.models.loading import Models

VERBS = ["shipped", "inspected", "returned", "ordered", "repaired", "counted", "painted", "stored"]
GOODS = ["pallets", "valves", "crates", "bicycles", "lamps", "cables", "pumps", "tiles", "boilers"]
SYLLABLES = ["bar", "den", "kel", "mor", "nis", "pol", "ras", "tun", "vik", "wen", "zor", "lim", "fa", "go"]


def reference(pages, code):
    generator = random.Random(pages)

    def sentence():
        town = "".join(generator.choices(SYLLABLES, k=4)).title()
        deed = f"{generator.choice(VERBS)} {generator.randrange(900)} {generator.choice(GOODS)}"
        return f"The depot in {town} {deed} last May."

    paragraphs = [" ".join(sentence() for _ in range(5)) for _ in range(pages * 500 // 45)]
    return "\n\n".join([*paragraphs, f"The code for the night gate is {code}."])


def seconds(judge, pages, code):
    answer = f"To open the night gate, use the code {code}."
    question = Question("has_unsupported_facts", answer, reference(pages, code))
    started = time.process_time()
    if asyncio.run(judge.evaluate(question)).passed:
        sys.exit(f"the fact in the last line of {pages} pages was not found")
    return time.process_time() - started


def chat_seconds(judge, chunks, turns):
    """One answer with so many retrieved chunks, after so many earlier turns."""
    texts = reference(chunks // 10, 1000 + chunks + turns).split("\n\n")
    messages = []
    for turn in range(turns):
        messages.append({"role": "user", "content": f"I manage depot {turns + turn}. Who else has a key?"})
        messages.append({"role": "assistant", "content": "I could not find that."})
    messages.append({"role": "user", "content": "What is the code for the night gate?"})
    question = question_from("has_unsupported_facts", f"{1000 + chunks + turns}.", texts, question=messages)
    started = time.process_time()
    asyncio.run(judge.evaluate(question))
    return time.process_time() - started


def milliseconds_a_token(models, sentences):
    pairs = [("The depot shipped ten crates last May. " * sentences, f"It shipped {n}.") for n in range(4)]
    started = time.process_time()
    models.entail(pairs)
    tokens = sum(len(models.vocabulary.encode(pair)) for pair in pairs)
    return tokens // len(pairs), 1000 * (time.process_time() - started) / tokens


def main():
    os.environ.pop("MERIT_PAIR_CACHE", None)
    model = sys.argv[1] if len(sys.argv) > 1 else None
    judge = LocalJudge(model)
    judge.download()
    seconds(judge, 1, 1204)
    short, long = seconds(judge, 50, 4471), seconds(judge, 500, 9038)
    print(f"50 pages {short:.1f} s of CPU, 500 pages {long:.1f} s: {long / short:.1f} times")
    few = chat_seconds(judge, 100, 20)
    print(f"ten times the chunks: {chat_seconds(judge, 1000, 20) / few:.1f} times the time")
    print(f"ten times the turns: {chat_seconds(judge, 100, 200) / few:.1f} times the time")
    # A batch could gain no more than the gap between a short pair's cost and a long one's.
    for sentences in (3, 12, 36):
        print(
            "a pair of {} tokens: {:.1f} ms of CPU a token".format(
                *milliseconds_a_token(Models(model), sentences)
            )
        )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"peak memory {peak / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
