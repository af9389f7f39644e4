"""Finds a model's quote in the text that it claims to come from."""

import re

from merit.core.records.verdicts import Offsets

_ALIKE = ("'‘’`", '"“”„', "-‐‑–—")
_PATTERNS = {character: f"[{re.escape(group)}]" for group in _ALIKE for character in group}
_MAX_QUOTE = 2000


def locate(quote: str, text: str) -> Offsets | None:
    """Where the quote stands, whatever its letter case, line breaks and kind of quotation mark."""
    quote = quote.strip()
    if not any(map(str.isalnum, quote)) or len(quote) > _MAX_QUOTE:
        return None
    for wording in (quote, quote.strip("\"'“”‘’.… ")):
        words = ("".join(_PATTERNS.get(c) or re.escape(c) for c in word) for word in wording.split())
        # "5 days" is no quote from "15 days".
        pattern = r"(?<![A-Za-z0-9](?=[A-Za-z0-9]))" + r"\s+".join(words) + r"(?!(?<=[0-9])[0-9])"
        if match := re.search(pattern, text) or re.search(pattern, text, re.IGNORECASE):
            return match.span()
    return None
