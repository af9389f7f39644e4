"""What every reader gives, and the limits that they share."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from merit.core.display import one_line
from merit.core.secrets.masking import mask

MOST_BYTES = 256_000_000
MOST_CASES = 1_000_000
DEEPEST = 64
_MOST_LISTED = 30
# The one key of a row that stands for a file, as in promptfoo's `tests: file://tests.csv`.
TESTS_FILE = "file://"


class Row(NamedTuple):
    """One case as it stands in the file. `place` is for messages, such as "row 7"."""

    place: str
    values: dict[Any, Any]
    # The object whose list the row is in, where a JSON or YAML file has one.
    document: dict[Any, Any] = {}  # noqa: RUF012
    # The fields of the `Case`, where the file is in another tool's format that says which is which.
    fields: dict[str, Any] | None = None


class Flaw(Exception):
    """What is wrong, and where. `load_cases` adds the name of the file."""

    def __init__(self, cause: str, place: str | None = None) -> None:
        super().__init__(cause)
        self.place = place


def too_deep(place: str | None = None) -> Flaw:
    return Flaw(f"values are nested deeper than the limit of {DEEPEST} levels", place)


def too_many_cases() -> Flaw:
    return Flaw(f"it holds more than the limit of {MOST_CASES:,} cases; split it")


def loosely(name: str) -> str:
    """The form in which `Expected Answer ` and `expected_answer` are the same column."""
    return " ".join(name.casefold().replace("_", " ").replace("-", " ").split())


def listed(names: Iterable[object]) -> str:
    shown = [f"`{one_line(mask(str(name)), 60)}`" for name in names]
    more = f" and {len(shown) - _MOST_LISTED:,} more" if len(shown) > _MOST_LISTED else ""
    return ", ".join(shown[:_MOST_LISTED]) + more if shown else "none"
