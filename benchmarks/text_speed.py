"""CPU time of reading text, and of the style and layout judges, on a typical answer and as the input grows.

Usage: python benchmarks/text_speed.py

Each figure stands beside that of markdown-it-py parsing the same text, which does only a part of the job.
"""

import asyncio
import json
import statistics
import time
from pathlib import Path

from markdown_it import MarkdownIt

from merit import LocalJudge
from merit.core.records.question import Question
from merit.text.reading import read

ROWS = Path(__file__).parents[1] / "training" / "rows" / "facts.jsonl"


def local_verdict(question):
    return asyncio.run(LocalJudge().evaluate(question))


def documents(size, count):
    """Pairs of texts of about `size` characters, no two alike, so that no cache can answer."""
    texts = sorted({json.loads(line)["reference"] for line in ROWS.read_text(encoding="utf-8").splitlines()})
    pool = "\n\n".join(texts * (1 + size // 5000))
    cuts = [pool[397 * index : 397 * index + size] for index in range(2 * count)]
    return list(zip(cuts[::2], cuts[1::2], strict=True))


def main():
    parser = MarkdownIt()
    jobs = {
        "markdown-it-py": lambda a, b: (parser.parse(a), parser.parse(b)),
        "read": lambda a, b: (read(a), read(b)),
        "layout": lambda a, b: local_verdict(Question("matches_writing_layout", a, b)),
        "style": lambda a, b: local_verdict(Question("matches_writing_style", a, b)),
    }
    for job in jobs.values():
        job("The first call loads the model.", "It is not timed.")
    for size, count in ((1_500, 20), (30_000, 3), (300_000, 1)):
        times = {name: [] for name in jobs}
        for pair in documents(size, count):
            for name, job in jobs.items():
                start = time.process_time()
                job(*pair)
                times[name].append(time.process_time() - start)
        medians = {name: statistics.median(taken) for name, taken in times.items()}
        figures = (
            f"{n} {1000 * t:.0f} ms ({t / medians['markdown-it-py']:.1f}x)" for n, t in medians.items()
        )
        print(f"two texts of {size:,} characters: {', '.join(figures)}")


if __name__ == "__main__":
    main()
