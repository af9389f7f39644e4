"""The things that a rule can count, and their names."""

import re
from dataclasses import dataclass

from merit.text.rules.wording import one_of, pattern, read_toml


@dataclass(frozen=True, slots=True)
class Unit:
    """Each of `patterns` is one fair way to count it. With none, `Answer` finds it by its name."""

    name: str
    plural: str
    patterns: tuple[str, ...] = ()
    measure: bool = False

    def counted(self, count: int) -> str:
        return f"{count:,} {self.name if count == 1 else self.plural}"


_ENTRIES = read_toml("units.toml")
UNITS = {
    name: Unit(
        name,
        entry.get("plural", f"{name}s"),
        tuple(entry[key] for key in ("finds", "also") if key in entry),
        entry.get("measure", False),
    )
    for name, entry in _ENTRIES.items()
}
_NAMES = {name: one_of(entry["names"]) for name, entry in _ENTRIES.items()}
UNIT_NAME = f"(?:{'|'.join(_NAMES.values())})"


def unit_at(text: str, position: int) -> Unit:
    """The unit whose name starts there."""
    return next(UNITS[name] for name, names in _NAMES.items() if pattern(names).match(text, position))


def wording_unit(wordings: list[str], inside_words: bool = False, cased: bool = False) -> Unit:
    """Occurrences of any of the wordings. Whether an inflected form is one too is left in doubt."""
    flags = "" if cased else "(?i)"
    exact = "|".join(re.escape(each) if inside_words else whole_words(each) for each in wordings)
    inflected = "|".join(whole_words(each, "(?:e?s|e?d|ing|ly|ers?)?") for each in wordings)
    shown = " or ".join(f'"{each}"' for each in wordings)
    patterns = (flags + exact,) if inside_words else (flags + exact, flags + inflected)
    return Unit(f"use of {shown}", f"uses of {shown}", patterns)


def whole_words(wording: str, ending: str = "") -> str:
    """A pattern for the wording, whatever its spaces, apostrophes and emphasis."""
    words = [re.sub("['’]", "['’]", re.escape(word)) for word in wording.split()] or [re.escape(wording)]
    before = r"(?<![^\W_])" if re.match(r"(?a)\w", wording) else ""
    after = rf"{ending}(?![^\W_])" if re.search(r"(?a)\w$", wording) else ""
    return before + r"[*_]{0,3}\s++[*_]{0,3}".join(words) + after
