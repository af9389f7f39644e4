"""A run as one JSON file, for other programs and for comparing runs without a shared database."""

import json
from collections import Counter
from pathlib import Path

from merit.core.errors import UsageError
from merit.core.records.codec import DataError, from_data, to_data
from merit.core.records.runs import RunRecord, Status
from merit.reports.saving import save

_FORMAT = "merit-run"
_VERSION = 1
_LATEST_START = 2**34
_LARGEST_FILE = 2**30


def write_json(record: RunRecord, path: Path) -> None:
    counts = Counter(result.status for result in record.results)
    totals = {str(status): counts[status] for status in Status} | {"not_run": len(record.not_run)}
    data = {"format": _FORMAT, "version": _VERSION, "totals": totals, **to_data(record)}
    # One result to a line: easy to search and to diff, and several times faster than indenting.
    results = ",\n".join(map(json.dumps, data.pop("results")))
    head = "".join(f'"{name}": {json.dumps(value)},\n' for name, value in data.items())
    save(f'{{\n{head}"results": [\n{results}\n]\n}}\n', path)


def read_json(path: Path) -> RunRecord:
    remedy = "make one with `merit test --json PATH`"
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise UsageError(f"{path} is larger than the limit of 1 GiB for a run's file")
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path} is not valid JSON ({error}); {remedy}") from None
    if not isinstance(data, dict) or data.get("format") != _FORMAT or type(data.get("version")) is not int:
        raise UsageError(f"{path} is not a run of Merit's; {remedy}")
    if data["version"] > _VERSION:
        raise UsageError(
            f"{path} was written by a newer Merit (its format is version {data['version']}, "
            f"and this one reads up to {_VERSION}); upgrade Merit"
        )
    try:
        if "results" not in data:
            raise DataError("is missing", "results")
        record = from_data(RunRecord, data)
        _check(record)
    except DataError as error:
        raise UsageError(f"{path} is damaged: {error}") from None
    return record


def _check(record: RunRecord) -> None:
    """What readers of a run rely on, beyond the types of its fields."""
    if not 0 <= record.info.started < _LATEST_START:
        raise DataError("must be a Unix time in seconds", "info.started")
    for test, times in Counter(result.spec.id for result in record.results).most_common(1):
        if times > 1:
            raise DataError(f"has {test} {times} times", "results")
    for number, result in enumerate(record.results):
        turns = [turn for conversation in result.conversations for turn in conversation.turns]
        links = {
            "failures": [index for failure in result.failures for index in failure.verdicts],
            "conversations": [index for turn in turns for index in turn.verdicts],
        }
        for name, indexes in links.items():
            if not all(0 <= index < len(result.verdicts) for index in indexes):
                raise DataError("point at a verdict that is not there", f"results[{number}].{name}")
