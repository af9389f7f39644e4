"""Puts a page's styles, scripts and data inside it, with a policy that lets it load nothing else."""

import base64
import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from markupsafe import Markup


def embedded(styles: Iterable[Path], scripts: Iterable[Path], data: object) -> dict[str, str]:
    """A template's `style`, `script`, `data` and `policy`. The scripts are joined into one module."""
    style, script = _joined(styles), _joined(scripts)
    # With no `<` in it, the data can neither end its element nor open a comment.
    json_text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return {
        "policy": f"default-src 'none'; img-src data:; style-src {_hash(style)}; script-src {_hash(script)}",
        "style": Markup(style),
        "script": Markup(script),
        "data": Markup(json_text),
    }


def _joined(files: Iterable[Path]) -> str:
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
