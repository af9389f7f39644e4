"""The rows on which the predicates on facts are fitted and measured."""

import random
from dataclasses import dataclass

from merit.core.records.arguments import question_from
from merit.core.records.question import Question, definition_for
from merit.judges.labelled_rows import read_rows
from merit.text.claims import Claim
from training.chat_rows import read_turns
from training.fits import OWN_ROWS

# How many rows of each label to take from each public source. Scoring them all would take a day on 2 cores.
PUBLIC_SAMPLE = {
    "evouna": 450,
    "paws": 200,
    "ragtruth_qa_train": 130,
    "factcheck": 100,
    "summedits_open": 100,
    "realsumm": 100,
    "wice": 37,
}
# These are scored by the small model alone, which is three times as fast.
FIRST_STAGE_ONLY = ("realsumm", "summedits_open", "wice")
# It counts opinions as unsupported.
NOT_FITTED = "begin_wow"


@dataclass(frozen=True)
class Example:
    """`faults` are the spans of `actual` that the label rests on, where the source marks them.

    `claims`, if there are any, take the place of those that the judge would list in `actual`.
    """

    source: str
    group: str
    question: Question
    expected: bool
    faults: tuple[tuple[int, int], ...] | None = None
    claims: tuple[Claim, ...] = ()

    @property
    def faulty(self):
        return self.expected == definition_for(self.question).negated


def chat_examples(folder, source="chat"):
    examples = []
    for turn in read_turns(folder):
        for predicate, labels in (("has_unsupported_facts", "UC"), ("has_conflicting_facts", "C")):
            faults = tuple((one.start, one.end) for one in turn.sentences if one.label in labels)
            examples.append(Example(source, turn.business, turn.question(predicate), bool(faults), faults))
        # Under `strict`, what only follows from the chunks is unsupported too.
        faults = tuple((one.start, one.end) for one in turn.sentences if one.label in "UCI")
        question = turn.question("has_unsupported_facts", strict=True)
        examples.append(Example(source, turn.business, question, bool(faults), faults))
        if turn.gold and turn.has_gold is not None:
            examples.append(
                Example(source, turn.business, turn.question("has_facts", turn.gold), turn.has_gold)
            )
    return examples


def pair_examples(file):
    """A short source and one claim, asked about in both directions."""
    examples = []
    for line in file.read_text(encoding="utf-8").splitlines()[1:]:
        label, source, claim = line.split("\t")
        for question, expected in (
            (question_from("has_unsupported_facts", claim, source), label in "UC"),
            (question_from("has_unsupported_facts", claim, source, strict=True), label in "UCI"),
            (question_from("has_conflicting_facts", claim, source), label == "C"),
            (question_from("has_facts", source, claim), label in "SI"),
        ):
            examples.append(Example("pairs", source, question, expected))
    return examples


def file_examples(files):
    examples = []
    for row in read_rows(files):
        if row.question.predicate.endswith("_facts") and row.source != NOT_FITTED:
            spans = row.extra.get("spans")
            faults = None if spans is None else tuple((span["start"], span["end"]) for span in spans)
            examples.append(Example(row.source, row.group, row.question, row.expected, faults))
    return examples


def public_examples(folder, sources):
    examples = []
    for source in sources:
        rows = file_examples([folder / f"{source}.jsonl"])
        random.Random(0).shuffle(rows)
        for label in (True, False):
            examples += [row for row in rows if row.expected == label][: PUBLIC_SAMPLE[source]]
    return examples


def labelled_examples(folders):
    files = [*sorted(folders.labelled.glob("*_facts.jsonl")), *sorted(OWN_ROWS.glob("facts*.jsonl"))]
    public = public_examples(folders.public, sorted(PUBLIC_SAMPLE.keys() - FIRST_STAGE_ONLY))
    return [*file_examples(files), *public, *pair_examples(OWN_ROWS / "fact_pairs.tsv")]


def first_stage_examples(folders):
    return public_examples(folders.public, FIRST_STAGE_ONLY)
