"""Keeps users' text as text in a terminal."""

import re
import sys

from merit.core.secrets.masking import mask

# Controls other than tab and newline, direction overrides, and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with whatever a terminal would act on spelled out, such as `\\x1b`."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str, limit: int = 200) -> str:
    """Printable text on one line, with an ellipsis if it is longer than `limit`."""
    line = " ".join(text.split())
    return printable(line if len(line) <= limit else line[: limit - 3] + "...")


def shortened(text: str, limit: int) -> str:
    """The text with its secrets masked and, past `limit`, its middle left out."""
    text = mask(text)
    if len(text) <= limit:
        return text
    return f"{text[: limit // 2]} ... ({len(text) - limit:,} characters left out) ... {text[-(limit // 2) :]}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def measure_title(name: str, variant: str | None) -> str:
    return f"{name} [{variant}]" if variant else name


def notify(message: str) -> None:
    """Tell the user something on the real standard error, past any test's capture."""
    print(f"merit: {printable(mask(message))}", file=sys.__stderr__, flush=True)


def warn(message: str) -> None:
    notify(f"warning: {message}")
