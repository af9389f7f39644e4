"""Puts a report on disk."""

from pathlib import Path

from merit.core.errors import MeritError
from merit.store.connection import make_folder

_SQLITE_HEADER = b"SQLite format 3\0"
# Common XML parsers refuse a text of 10 MB, and a browser stalls on one.
LONGEST_TEXT = 200_000


def shortened(text: str, limit: int = LONGEST_TEXT) -> str:
    """The text or, if it has more than `limit` characters, its two ends with a mark between them."""
    if len(text) <= limit:
        return text
    half = limit // 2
    return f"{text[:half]}\n[{len(text) - 2 * half:,} characters left out]\n{text[len(text) - half :]}"


def save(text: str, path: Path) -> None:
    """Write `text` as UTF-8, creating the folder. A slip of the hand never costs a database."""
    try:
        if path.is_file():
            with path.open("rb") as file:
                if file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER:
                    raise MeritError(
                        f"{path} is a database, so the report was not written; name another file"
                    )
        make_folder(path.parent)
        path.write_text(text, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        raise MeritError(f"cannot write the report {path}: {error.strerror or error}") from None
