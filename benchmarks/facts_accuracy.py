"""Measures a judge's predicates on facts, on chat turns that nothing was fitted on.

    python -m benchmarks.facts_accuracy OUTPUT.jsonl [--languages]
    merit judge eval OUTPUT.jsonl

The first command writes the turns as labelled rows. Each folder, or each language, is a source of its own.
"""

import argparse
import json
from pathlib import Path

from merit.core.records.arguments import row_fields
from training.fact_rows import chat_examples

ROWS = Path(__file__).parent / "rows"
ENGLISH = {"long": "held_out/chat_long", "short": "held_out/chat", "development": "development/chat"}


def examples_by_source(languages):
    if languages:
        return [(one.group[:2], one) for one in chat_examples(ROWS / "held_out/chat_languages")]
    return [(source, one) for source, folder in ENGLISH.items() for one in chat_examples(ROWS / folder)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("output", type=Path)
    parser.add_argument("--languages", action="store_true", help="the turns that are not in English")
    options = parser.parse_args()
    with options.output.open("w", encoding="utf-8") as file:
        for source, example in examples_by_source(options.languages):
            if not example.question.strict:
                labels = {"expected": example.expected, "source": source, "group": example.group}
                print(json.dumps(row_fields(example.question) | labels), file=file)


if __name__ == "__main__":
    main()
