"""What a built-in predicate is. Judges, the cache, the server, calibration and reports all look here."""

import importlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from merit.core.errors import suggest

if TYPE_CHECKING:
    from merit.core.records.findings import Findings, Item
    from merit.core.records.question import Question
    from merit.core.records.verdicts import Evidence, PredicateResult

_definitions: dict[str, "Definition"] = {}


@dataclass(frozen=True, slots=True, kw_only=True)
class Definition:
    """All that Merit knows of one predicate. `docs/architecture.md` shows how to add one."""

    name: str
    # What a person is asked in order to label a verdict. "Yes" means True.
    asks: str
    # Raise it when a change to the code changes the items, so that cached verdicts are not used.
    version: int = 1
    # What the user calls `reference`, such as "policy". None if the predicate takes none.
    second_argument: str | None = "reference"
    # Whether True means that something is wrong with the text.
    negated: bool = False
    # An input without which there would be nothing to check.
    requires: Literal["reference", "question"] | None = None
    # The verdict where an empty text settles it, whichever judge was chosen. Otherwise None.
    if_empty: Callable[["Question"], "PredicateResult | None"]
    # What one item is called in a message.
    noun: str = "claim"
    # The things to check. One that code has settled already comes as its `Evidence`.
    items: Callable[["Question"], Sequence["Item | Evidence"]] | None = None
    # From each item's probability of being in order, that of the whole text.
    combine: Callable[[Sequence[float]], float] = min
    # Whether each item of `reference` stands alone, so that only those in doubt are escalated.
    separable: bool = False
    # The TOML file that tells an LLM judge how to score the items.
    prompt: Path | None = None
    # How the local judge scores the items, given its `Models`. None if that takes an LLM.
    local: Callable[["Question", Sequence[Any], Any], "Findings"] | None = None
    # In place of items: other predicates, none of which may find fault.
    parts: tuple[str, ...] = ()
    # Its name in the predicate API, where that is not `name`.
    assertion_type: str | None = None


def define(definition: Definition) -> None:
    """Make a predicate known to every judge and command in this process."""
    if bool(definition.items) == bool(definition.parts):
        raise ValueError(f"the predicate {definition.name} needs either `items` or `parts`")
    _definitions[definition.name] = definition


def all_definitions() -> list[Definition]:
    """Those that come with Merit, and those that were defined since."""
    # Each module there calls `define`. It is found by name, as a plugin is, since its layer is higher.
    package = importlib.import_module("merit.predicates.builtin")
    package.load_all()
    return list(_definitions.values())


def find_definition(name: str) -> Definition | None:
    """None for the name of a user's own predicate."""
    if name not in _definitions:
        all_definitions()
    return _definitions.get(name)


def definition_of(name: str) -> Definition:
    """Raises `ValueError`, with the names that there are, for any other name."""
    definition = find_definition(name) if isinstance(name, str) else None
    if definition is None:
        names = [known.name for known in all_definitions()]
        advice = suggest(str(name), names) or f"; there are {', '.join(sorted(names))}"
        raise ValueError(f"no predicate {name!r:.80}{advice}")
    return definition
