"""The exceptions that Merit raises."""

import importlib
from collections.abc import Iterable
from difflib import get_close_matches
from types import ModuleType


class MeritError(Exception):
    """The root of every error that Merit raises on purpose."""


class UsageError(MeritError):
    """A flag, path or setting is wrong. The command line exits with 2."""


class JudgeError(MeritError):
    """The judge gave no verdict, so the test is an error: neither a pass nor a failure."""


class BeyondJudgeError(JudgeError):
    """The judge works, but the input is outside what it can judge. Another judge may manage."""


def suggest(name: str, known: Iterable[str]) -> str:
    """A message's ending that names the nearest known name, or nothing if none is near."""
    nearest = get_close_matches(name, list(known), n=1)
    return f"; did you mean `{nearest[0]}`?" if nearest else ""


def import_extra(module: str, extra: str, purpose: str, error: type[MeritError] = UsageError) -> ModuleType:
    """Import an optional library, or raise `error` with the command that installs it."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as missing:
        raise error(
            f"{purpose} needs the `{extra}` extra ({missing}). "
            f'Install it from a clone of Merit: pip install ".[{extra}]"'
        ) from missing
