"""What the fits share. Each `fit_PART.py` has `fit(folders)`, which gives its weights files' content."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "merit"
OWN_ROWS = ROOT / "training" / "rows"


@dataclass(frozen=True)
class Folders:
    public: Path
    labelled: Path


def provenance(checkpoints, rows):
    """The "fitted_on" entry of a weights file: the models' revisions, and a digest of the rows."""
    digest = hashlib.sha256("\n".join(sorted(map(ascii, rows))).encode()).hexdigest()[:16]
    models = {checkpoint.name: checkpoint.revision for checkpoint in checkpoints}
    return {"models": models, "rows": len(rows), "rows_digest": digest}
