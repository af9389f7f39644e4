"""One example to test a system on, and named sets of them."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, field_validator
from typing_extensions import TypeVar

from merit.core.records.digest import content_digest
from merit.core.records.marks import check_min_passes

References = TypeVar("References", default=Any)


class Case(BaseModel, Generic[References]):
    """The inputs for a system, and what its output is checked against.

    Args:
        id: Names the case in test ids. By default it is derived from the other fields, so it stays the same.
        tags: Texts to select cases by, and to break metrics down by.
        sut_input_values: The system's keyword arguments.
        references: What the output is checked against. `Case[Model]` validates it as that model.
        metadata: Anything else.

    Raises:
        pydantic.ValidationError: A field is unknown or has the wrong type.

    Example: `Case(id="refund", sut_input_values={"question": "..."}, references={"facts": "..."})`.
    """

    model_config = ConfigDict(extra="forbid", arbitrary_types_allowed=True)

    id: str | UUID = ""
    tags: set[str] = Field(default_factory=set)
    metadata: dict[str, Any] = Field(default_factory=dict)
    references: References = Field(default_factory=dict, validate_default=True)
    sut_input_values: dict[str, Any] = Field(default_factory=dict)

    @field_validator("id", mode="before")
    @classmethod
    def _id_as_text(cls, value: object) -> object:
        return "" if value is None else str(value) if type(value) is int else value

    @field_validator("tags", mode="before")
    @classmethod
    def _single_tag(cls, value: object) -> object:
        return {value} if isinstance(value, str) else value

    def model_post_init(self, context: object, /) -> None:
        if not self.id:
            content = [self.sut_input_values, self.references, self.metadata, self.tags]
            vars(self)["id"] = content_digest(content)
            # Only an id that the user chose has to be unique, so the two kinds must stay apart.
            self.model_fields_set.discard("id")


class CaseGroup(Generic[References]):
    """A named set of cases, for `@iter_case_groups`.

    Args:
        name: Begins the id of each of its tests.
        cases: Its `Case` objects.
        references: What all of its cases share, such as a policy.
        min_passes: Tolerate failed cases as long as this many pass. By default all must pass.

    Raises:
        TypeError: An item is no `Case`.
        ValueError: The name is empty, there are no cases, or `min_passes` is out of range.

    Example: `CaseGroup("billing", cases, references={"policy": "..."}, min_passes=8)`.
    """

    def __init__(
        self,
        name: str,
        cases: Iterable[Case[Any]],
        references: References | None = None,
        min_passes: int | None = None,
    ) -> None:
        if not isinstance(name, str) or not name.strip():
            raise ValueError(f"CaseGroup: `name` must be text that is not empty, not {name!r}")
        owner = f"CaseGroup {name!r}"
        self.name = name
        self.cases = checked_cases([cases], owner)
        self.references: References = {} if references is None else references  # type: ignore[assignment]
        self.min_passes = None if min_passes is None else check_min_passes(min_passes, len(self.cases), owner)

    def __repr__(self) -> str:
        return f"CaseGroup({self.name!r}, {len(self.cases)} cases)"


def checked_cases(given: Sequence[object], owner: str) -> list[Case[Any]]:
    """The cases among `given`, each item being one case or an iterable of them. There must be some."""
    cases: list[Any] = []
    for item in given:
        if isinstance(item, Iterable) and not isinstance(item, Case | str | dict):
            cases.extend(item)
        else:
            cases.append(item)
    if not cases:
        raise ValueError(f"{owner} was given no cases, so it would test nothing")
    for case in cases:
        if not isinstance(case, Case):
            raise TypeError(
                f"{owner} takes `Case` objects, not {type(case).__name__}; "
                "build them with `Case(sut_input_values=...)` or `load_cases(path)`"
            )
    return cases
