"""Splits rows for cross-validation, so that no group is on both sides of a split."""

import zlib
from collections import Counter
from collections.abc import Sequence


def group_folds(groups: Sequence[str], count: int = 5) -> list[int]:
    """For each row, the number of its group's fold. Folds are near in size, whatever the rows' order."""
    sizes = Counter(groups)
    filled = [0] * count
    fold_of = {}
    # The checksum breaks ties, since names that sort together are often alike.
    for group in sorted(sizes, key=lambda name: (-sizes[name], zlib.crc32(ascii(name).encode()), name)):
        fold_of[group] = filled.index(min(filled))
        filled[fold_of[group]] += sizes[group]
    return [fold_of[group] for group in groups]
