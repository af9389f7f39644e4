"""Writes the review page: one file that needs no network."""

import json
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2

from merit.core.definitions import Definition
from merit.core.records.arguments import row_fields
from merit.core.records.codec import to_data
from merit.core.records.digest import content_digest
from merit.core.records.question import Question, definition_for
from merit.core.records.runs import RunInfo
from merit.reports import html
from merit.reports.html.single_file import embedded
from merit.reports.saving import save
from merit.review.sampling import Draw, Judged

_FOLDER = Path(__file__).parent
_REPORT = Path(html.__file__).parent


def write_page(info: RunInfo, draw: Draw, sample: Sequence[Judged], path: Path, command: str) -> None:
    """`command` is shown at the end, as the way to read the saved labels."""
    data = {
        # A user may give two runs one id, and their progress must stay apart.
        "storageKey": f"merit-review:{info.id}:{info.started}:{draw.seed}",
        "fileName": labels_file(draw),
        "command": command,
        "items": [_item(judged, draw) for judged in sample],
    }
    styles = [_REPORT / "theme.css", _FOLDER / "page.css"]
    scripts = [_REPORT / "elements.js", _FOLDER / "page.js"]
    template = jinja2.Template((_FOLDER / "page.html").read_text(encoding="utf-8"), autoescape=True)
    save(template.render(embedded(styles, scripts, data)), path)


def labels_file(draw: Draw) -> str:
    """The name under which the page saves its labels."""
    run = re.sub(r"[^\w-]", "-", draw.run)
    return f"labels-{run}.jsonl"


def _item(judged: Judged, draw: Draw) -> dict[str, Any]:
    """`row` is the labelled row without its label. The page shows its texts, and never the test's name."""
    question = judged.question
    definition = definition_for(question)
    row = {**row_fields(question), "test": judged.test.id, "sample": to_data(draw)}
    return {
        "key": content_digest(question),
        # Readable in any script. Only a lone surrogate is escaped, since no file could hold it.
        "row": json.dumps(row, ensure_ascii=False).encode("utf-8", "backslashreplace").decode(),
        "asks": definition.asks,
        "strictly": _strict_meaning(definition) if question.strict else "",
        "referenceTitle": _reference_title(question, definition),
        "chunkLabels": [f"[{chunk.label}]" for chunk in question.chunks],
        "judge": {"passed": judged.result.passed, "message": judged.result.message},
    }


def _reference_title(question: Question, definition: Definition) -> str:
    """Empty if there is no reference to show."""
    if not definition.second_argument or (question.rubric and not question.reference):
        return ""
    return _reference_noun(definition).capitalize()


def _reference_noun(definition: Definition) -> str:
    """The word that the question to the person has for it."""
    return "source" if "source" in definition.asks else str(definition.second_argument)


def _strict_meaning(definition: Definition) -> str:
    """What `strict` asks of an LLM judge, so that the person applies the same standard."""
    prompt = tomllib.loads(definition.prompt.read_text(encoding="utf-8")) if definition.prompt else {}
    meaning: str = prompt.get("strict", "Only what is stated outright counts.")
    meaning = meaning.replace("`actual`", "the answer")
    return "Be strict. " + meaning.replace("`reference`", f"the {_reference_noun(definition)}")
