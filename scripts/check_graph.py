"""Checks that Merit's ONNX graph scores pairs as transformers does. Exits 1 if it does not.

pip install torch transformers
python scripts/check_graph.py [fast | REPOSITORY | FOLDER]
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from merit.judges.local.models.checkpoints import choose_checkpoint
from merit.judges.local.models.deberta import LABELS, Deberta, build

# The largest difference in a probability that passes.
TOLERANCE = {"32 bits": 0.001, "8 bits": 0.1}
LEASE = "The tenant pays EUR 6,500 a month. The landlord repairs the roof and the heating. "
PAIRS = [
    ("Paris is the capital of France.", "Paris is the capital of Germany."),
    ("The parcel left Lyon on 4 March and should arrive within a week.", "The parcel has been sent."),
    ("Zoë's café serves crème brûlée for €7.", "The café is open on Sundays."),
    ("The tablets may cause drowsiness.", "The tablets cause drowsiness."),
    (LEASE, "The tenant repairs the roof."),
    # Past 128 tokens, distances share rows of the position table.
    ("The lease ends in 2031. " + LEASE * 14, "The lease ends in 2031."),
]


def by_transformers(checkpoint):
    options = {"revision": checkpoint.revision}
    tokenizer = AutoTokenizer.from_pretrained(checkpoint.name, **options)
    model = AutoModelForSequenceClassification.from_pretrained(
        checkpoint.name, dtype=torch.float32, **options
    )
    places = {label.lower(): place for place, label in model.config.id2label.items()}
    with torch.inference_mode():
        logits = torch.cat([model(**tokenizer(*pair, return_tensors="pt")).logits for pair in PAIRS])
    return logits.softmax(dim=1).numpy()[:, [places[label] for label in LABELS]]


def by_merit(checkpoint, exact):
    with tempfile.TemporaryDirectory() as folder:
        build(checkpoint, Path(folder), exact)
        model = Deberta(Path(folder))
        return np.array(
            [(s.entailment, s.neutral, s.contradiction) for s in (model.score(*pair) for pair in PAIRS)]
        )


def main():
    checkpoint = choose_checkpoint(sys.argv[1] if len(sys.argv) > 1 else None)
    expected = by_transformers(checkpoint)
    agreed = True
    for name, tolerance in TOLERANCE.items():
        scores = by_merit(checkpoint, exact=name == "32 bits")
        gap = np.abs(scores - expected).max()
        changed = (scores.argmax(axis=1) != expected.argmax(axis=1)).sum()
        print(f"{name}: largest difference {gap:.5f}, {changed} of {len(PAIRS)} verdicts changed")
        agreed &= gap <= tolerance and not changed
    return 0 if agreed else 1


if __name__ == "__main__":
    sys.exit(main())
