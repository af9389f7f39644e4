"""How much text is read, and how deeply nested."""

from merit.core.errors import BeyondJudgeError

MAX_CHARACTERS = 4_000_000
MAX_DEPTH = 100


def check_size(text: str, limit: int = MAX_CHARACTERS) -> None:
    if len(text) > limit:
        raise BeyondJudgeError(
            f"a text of {len(text):,} characters is past the embedded judge's limit of {limit:,}; "
            "pass the part that matters, or judge it in pieces"
        )


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise BeyondJudgeError(
            f"the text is nested more than {MAX_DEPTH} levels deep, which is the embedded judge's limit; "
            "pass the part that matters"
        )
