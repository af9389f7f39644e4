"""Measures a judge's predicates on facts, on chat turns that nothing was fitted on.

    python -m benchmarks.facts_accuracy OUTPUT.jsonl [--languages]
    merit judge eval OUTPUT.jsonl

The first command writes the held-out turns as labelled rows. Each language is a source of its own.
"""

import argparse
import json
from pathlib import Path

from merit.core.records.arguments import row_fields
from training.fact_rows import chat_examples

HELD_OUT = Path(__file__).parent / "rows" / "held_out"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("output", type=Path)
    parser.add_argument("--languages", action="store_true", help="the turns that are not in English")
    options = parser.parse_args()
    with options.output.open("w", encoding="utf-8") as file:
        for example in chat_examples(HELD_OUT / ("chat_languages" if options.languages else "chat")):
            if not example.question.strict:
                source = example.group[:2] if options.languages else "chat"
                labels = {"expected": example.expected, "source": source, "group": example.group}
                print(json.dumps(row_fields(example.question) | labels), file=file)


if __name__ == "__main__":
    main()
