"""Tells the layouts that have no markup: verse, aligned columns, blank forms and chat."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from merit.text.structure import Block

_BLANK_FIELD = re.compile(r"[^\W\d][\w /#()-]{0,30}:")
_VERSE_LINE = 70


def is_verse(lines: Sequence[str]) -> bool:
    """Whether lines were broken on purpose, and not just wrapped or ended with each sentence."""
    width = max(map(len, lines), default=0)
    if len(lines) < 3 or width > _VERSE_LINE or all(line[-1] in ".!?" for line in lines):
        return False
    breaks = list(pairwise(lines))
    at_pauses = sum(line[-1] in ",.;!?" or below[0].isupper() for line, below in breaks)
    with_room = sum(len(line) + len(below.split()[0]) < max(width, 45) for line, below in breaks)
    is_ragged = 2 * with_room > len(breaks) and not lines[-1].endswith(".")
    return width < 30 or 4 * at_pauses >= 3 * len(breaks) or is_ragged


def aligned_columns(lines: Sequence[str]) -> int:
    """The number of columns that runs of spaces set apart in every line, or 0."""
    counts = {len(re.split(r" {2,}", line)) for line in lines}
    return counts.pop() if len(lines) > 2 and len(counts) == 1 and counts != {1} else 0


def with_blank_fields(blocks: Sequence[Block]) -> list[Block]:
    """The blocks, with each "Name:" that lies against another field made a field."""
    blank = [block.kind == "paragraph" and bool(_BLANK_FIELD.fullmatch(block.masked)) for block in blocks]
    labelled = [is_blank or block.kind == "field" for is_blank, block in zip(blank, blocks, strict=True)]
    marked = list(blocks)
    for index, block in enumerate(blocks):
        below = blocks[index + 1 : index + 2]
        continues = bool(below) and below[0].joined
        if blank[index] and (labelled[index + 1] if continues else block.joined and labelled[index - 1]):
            marked[index] = replace(block, kind="field", label=block.masked[:-1])
    return marked


def is_chat(text: str, run: Sequence[Block]) -> bool:
    """Whether labelled lines are people's turns, and not the fields of one or more records."""
    turns = sum(block.kind == "turn" for block in run)
    if len({block.label for block in run}) == len(run):
        return turns == len(run) or (len(run) == 2 and turns > 0)
    spoken = sum(block.text.endswith((".", "!", "?")) or text[block.start] in "[(0123456789" for block in run)
    return 2 * turns > len(run) or 4 * spoken >= 3 * len(run)
