"""Turns text into a model's token ids."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

Encode = Callable[[str | tuple[str, str]], list[int]]


def load_encoder(file: Path) -> Encode:
    """Encodes a text or a pair. It never cuts one short, and `[SEP]` in a text is only text."""
    tokenizer: Any = Tokenizer.from_file(str(file))
    if hasattr(tokenizer, "compile"):
        compiled = tokenizer.compile()
        return lambda text: (
            compiled.encode(text, encode_special_tokens=True, padding=None, truncation=None).ids
        )
    # Merit shares an environment with the user's libraries, and many of them hold tokenizers below 1.0.
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True
    return lambda text: (tokenizer.encode(text) if isinstance(text, str) else tokenizer.encode(*text)).ids
