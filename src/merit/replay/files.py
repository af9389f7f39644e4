"""Recording files: their names, and how they are read and written."""

import hashlib
import json
import re
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from merit.core.errors import MeritError
from merit.replay import histories
from merit.replay.matching import Request

VERSION = 1
LARGEST_FILE = 200 * 2**20
SHARED = "_shared"

_CONFLICT = re.compile(r"^(?:<{7}|={7}|>{7})", re.MULTILINE)
_SURROGATE = re.compile("[\ud800-\udfff]")
_STREAMS = ("events", "lines", "frames")
_DIGEST_LENGTH = 16
OUR_FILES = f"*/*-{'[0-9a-f]' * _DIGEST_LENGTH}.json"

Reply = dict[str, Any]


class RecordingError(MeritError):
    """A recording cannot be read or written. The message names the file."""


class NewerRecordingError(RecordingError):
    pass


@dataclass(frozen=True, slots=True)
class Exchange:
    request: Request
    reply: Reply


@dataclass(frozen=True, slots=True)
class Recording:
    """`test` is None for a call that was made outside any test."""

    test: str | None
    exchanges: list[Exchange]


def _slug(text: str) -> str:
    """Of a long text both ends, since a test's name is at one and its case at the other."""
    slug = re.sub("[^a-z0-9_]+", "-", text.lower()).strip("-") or "x"
    return slug if len(slug) <= 60 else f"{slug[:39]}-{slug[-20:]}"


def _name(readable: str, identity: str) -> str:
    digest = hashlib.sha256(identity.encode(errors="surrogatepass")).hexdigest()
    return f"{_slug(readable)}-{digest[:_DIGEST_LENGTH]}.json"


def path_for_test(folder: Path, test_id: str) -> Path:
    """Short, lower-case and ASCII whatever the id. The digest is what tells two ids apart."""
    source, _, name = test_id.partition("::")
    # The folder's name keeps its `-py`, so that it is no device name on Windows.
    return folder / _slug(source) / _name(name, test_id)


def path_for_shared(folder: Path, title: str, key: str) -> Path:
    return folder / SHARED / _name(title, key)


def read(path: Path) -> Recording | None:
    """None if there is no such file."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise ValueError(f"it is over the limit of {LARGEST_FILE >> 20} MB")
        return _parsed(path.read_text(encoding="utf-8-sig"), path)
    except FileNotFoundError:
        return None
    except (OSError, ValueError) as error:
        raise RecordingError(
            f"cannot read the recording {path}: {error}. Restore it, or make it anew with --record."
        ) from None


def _parsed(text: str, path: Path) -> Recording:
    if _CONFLICT.search(text):
        raise ValueError("it holds the marks of a merge conflict")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        problem = "is not valid JSON" if text.rstrip().endswith("\n}") else "is cut short or is not JSON"
        raise ValueError(f"it {problem} (line {error.lineno})") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    match data:
        case {"version": int(version)} if version > VERSION:
            raise NewerRecordingError(
                f"the recording {path} has format version {version}, which is newer than the {VERSION} "
                "that this Merit reads. Upgrade Merit."
            )
        case {"version": 1, "test": str() | None as test, "calls": list(calls)}:
            return Recording(test, _exchanges(calls))
    raise ValueError("it lacks the `version`, `test` or `calls` of a recording")


def _exchanges(calls: list[Any]) -> list[Exchange]:
    requests: list[Request] = []
    for number, call in enumerate(calls, 1):
        match call:
            case {"request": dict(request), "reply": dict(), "continues": continues}:
                requests.append(histories.restored(request, continues, requests))
            case {"request": dict(request), "reply": dict()} if request:
                requests.append(request)
            case _:
                raise ValueError(f"call {number} lacks its `request` or its `reply`")
    return [Exchange(request, call["reply"]) for request, call in zip(requests, calls, strict=True)]


def write(path: Path, recording: Recording) -> None:
    calls = [{"request": exchange.request, "reply": exchange.reply} for exchange in recording.exchanges]
    text = (
        _laid_out({"version": VERSION, "test": recording.test, "calls": list(histories.shortened(calls))})
        + "\n"
    )
    content = _SURROGATE.sub(lambda match: ascii(match[0])[1:-1], text).encode()
    if len(content) > LARGEST_FILE:
        raise RecordingError(f"the recording {path} would be over the limit of {LARGEST_FILE >> 20} MB")
    unfinished = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            unfinished.write_bytes(content)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise RecordingError(f"cannot write the recording {path}: {error}") from None


def _laid_out(value: Any, indent: str = "", items_inline: bool = False) -> str:
    """Indented JSON, but a stream's event or a vector takes one line."""
    inner = indent + "  "
    if isinstance(value, dict) and value:
        rows = (f"{_inline(key)}: {_laid_out(item, inner, key in _STREAMS)}" for key, item in value.items())
    elif isinstance(value, list) and not all(isinstance(item, int | float) for item in value):
        rows = (_inline(item) if items_inline else _laid_out(item, inner) for item in value)
    else:
        return _inline(value)
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return f"{opening}\n{inner}" + f",\n{inner}".join(rows) + f"\n{indent}{closing}"


_inline = json.JSONEncoder(ensure_ascii=False).encode
