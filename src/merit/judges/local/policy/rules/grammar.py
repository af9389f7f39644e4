"""The word lists of the rule grammar, as pieces of regular expressions."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


def read_toml(path: str) -> dict[str, Any]:
    """A data file, by its path in the policy package."""
    return tomllib.loads(files("merit.judges.local.policy").joinpath(path).read_text(encoding="utf-8"))


LISTS = read_toml("rules/words.toml")


@cache
def any_of(*lists: str) -> str:
    """A pattern for any entry of the named lists, as whole words."""
    return one_of(", ".join(LISTS[name] for name in lists))


def one_of(listed: str) -> str:
    """A pattern for any of the patterns in a list that is parted by a comma and a space, as whole words."""
    entries = [entry.strip() for entry in re.split(r",\s", listed) if entry.strip()]
    entries.sort(key=len, reverse=True)
    worded = "|".join(entry for entry in entries if re.search("[a-z]", entry)) or "(?!)"
    signs = "".join(f"|{entry}" for entry in entries if not re.search("[a-z]", entry))
    return rf"(?:(?<![\w'])(?:{worded})(?![\w']){signs})"


_IDLE = ("filler", "negators", "modals", "the_answer", "containing", "refused", "permitted")


def content_words(text: str, *also_idle: str) -> list[str]:
    """The words and quotations that say something beyond "the answer must have"."""
    return re.findall(r"[^\W_][\w'-]*|[\ue000-\uf8ff]", pattern(any_of(*_IDLE, *also_idle)).sub(" ", text))


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)
