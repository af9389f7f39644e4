"""Splits a reply into the sentences that the classifiers read."""

from merit.core.errors import BeyondJudgeError
from merit.core.records.findings import Item
from merit.text.reading import read

MAX_SENTENCES = 2_000


def sentences_of(text: str) -> list[Item]:
    """Without markup and citation marks. A record or a table gives a sentence for each of its values."""
    passages = read(text).passages
    if len(passages) > MAX_SENTENCES:
        raise BeyondJudgeError(
            f"`actual` has {len(passages):,} sentences, and the local judge takes {MAX_SENTENCES:,} at most; "
            "pass the part that matters, or judge it in pieces"
        )
    sentences = [
        Item(one.text if one.kind in ("row", "record", "field") else one.bare, span=(one.start, one.end))
        for one in passages
    ]
    return sentences or [Item(text.strip(), span=(0, len(text)))]
