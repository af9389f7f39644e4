"""The data from which the page's script draws the tests."""

from typing import Any

from merit.core.records.codec import to_data
from merit.core.records.comparison import Comparison
from merit.core.records.runs import RunRecord, TestResult
from merit.reports.html.waterfall import waterfall
from merit.reports.saving import shortened


def page_data(record: RunRecord, comparison: Comparison | None) -> dict[str, Any]:
    """Results as in `--json`, without empty fields. A text stands once, however often it was judged."""
    texts: dict[str, int] = {}
    rows = {result.spec.id: _row(result, texts) for result in record.results}
    rows |= {test: {"spec": {"id": test}, "status": "not run"} for test in record.not_run if test not in rows}
    if comparison:
        for word, changes in (("broke", comparison.broke), ("mended", comparison.mended)):
            for change in changes:
                rows[change.new.spec.id] |= {"change": word, "before": _row(change.base, texts)}
        for test in rows.keys() & comparison.added:
            rows[test]["change"] = "added"
    names = {metric.key: metric.name for metric in record.metrics}
    return {"tests": list(rows.values()), "texts": list(texts), "metrics": list(names.items())}


def _row(result: TestResult, texts: dict[str, int]) -> dict[str, Any]:
    row = to_data(result, compact=True)
    spec = result.spec
    tags = list(dict.fromkeys((*spec.tags, *spec.case_tags)))
    row["spec"] = {"id": spec.id, "line": spec.line, "path": spec.path, "tags": tags}
    for verdict in row.get("verdicts", ()):
        for side in ("actual", "reference"):
            if side in verdict:
                verdict[side] = texts.setdefault(verdict[side], len(texts))
    if result.output:
        row["output"] = shortened(result.output)
    if result.spans:
        row["spans"] = waterfall(result.spans)
    return row
