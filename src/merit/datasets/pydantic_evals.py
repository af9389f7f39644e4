"""Reads the data sets that pydantic-evals writes with `Dataset.to_file`."""

from collections.abc import Sequence
from typing import Any

from merit.datasets.rows import Row

_KEYS = {"name", "inputs", "metadata", "expected_output", "evaluators"}


def is_pydantic_evals(rows: Sequence[Row]) -> bool:
    document = rows[0].document
    if "cases" not in document or not all("inputs" in row.values for row in rows):
        return False
    if "evaluators" not in document and not all(row.values.keys() <= _KEYS for row in rows):
        return False
    names = [row.values["name"] for row in rows if row.values.get("name")]
    return all(type(name) in (str, int) for name in names) and len(set(names)) == len(names)


def pydantic_evals_row(row: Row) -> Row:
    """Its inputs and metadata may be of any type. One that has no keys goes under the field's own name."""
    record = row.values
    metadata = _keyed(record, "metadata") | {key: record[key] for key in record if key not in _KEYS}
    own, shared = record.get("evaluators"), row.document.get("evaluators")
    if own or shared:
        metadata["evaluators"] = [item for part in (own, shared) if isinstance(part, list) for item in part]
    references = {}
    if record.get("expected_output") is not None:
        references["expected_output"] = record["expected_output"]
    fields = {"sut_input_values": _keyed(record, "inputs"), "references": references, "metadata": metadata}
    return row._replace(fields={"id": record.get("name"), **fields})


def _keyed(record: dict[str, Any], field: str) -> dict[str, Any]:
    value = record.get(field)
    if isinstance(value, dict):
        return dict(value)
    return {} if value is None else {field: value}
