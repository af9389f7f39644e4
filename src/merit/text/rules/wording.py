"""The word lists of rules as patterns, and what a rule quotes."""

import functools
import re
import tomllib
from importlib.resources import files
from typing import Any

QUOTED = re.compile(
    r"""(?<!\w)(?:["“”][^"“”\n]{1,400}+["”]|`[^`\n]{1,400}+`"""
    r"""|['‘](?:[^'‘’\n]|(?<=\w)['’](?=\w)){1,400}+['’](?!\w))"""
)
_BRACKETED = re.compile(r"\([^()\n]{1,400}+\)|\[[^\[\]\n]{1,400}+\]|\{[^{}\n]{1,400}+\}")


def read_toml(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(name).read_text(encoding="utf-8"))


LISTS = read_toml("words.toml")


@functools.cache
def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


def one_of(listed: str) -> str:
    """A pattern for any entry of a list, as whole words. The longest is tried first."""
    entries = sorted(re.split(r",\s+", listed.strip()), key=len, reverse=True)
    return rf"(?:(?<![\w'])|(?!\w))(?:{'|'.join(entries)})(?:(?![\w'])|(?<!\w))"


def any_of(*names: str) -> str:
    """A pattern for any entry of the named lists of words.toml."""
    return one_of(", ".join(LISTS[name].strip() for name in names))


NEGATOR = pattern(any_of("negators"))
VERB = rf"(?:{any_of('verbs')}|{any_of('noun_verbs')}(?= {any_of('after_verb')}))"


def masked(text: str) -> str:
    """The text with `_` for all that is inside quotation marks or brackets, so that nothing splits there."""
    for held in (QUOTED, _BRACKETED):
        text = held.sub(lambda match: match[0][0] + "_" * (len(match[0]) - 2) + match[0][-1], text)
    return text.replace("’", "'")
