import functools
from dataclasses import dataclass

import pytest
from pydantic import BaseModel

from merit.core.records.case import Case
from merit.datasets.validation import validate_cases_for_sut


class Client:
    pass


class Query(BaseModel):
    text: str


@dataclass
class Limits:
    words: int


def answer(question: str, k: int = 3): ...


async def answer_later(question: "str", k: "int" = 3): ...


class Bot:
    def __init__(self, client): ...

    def __call__(self, question: str, k: int = 3): ...

    def ask(self, question: str, *, k: int = 3): ...


def case(name, **inputs):
    return Case(id=name, sut_input_values=inputs)


CASES = [case("good", question="Why?"), case("typo", qestion="Why?"), case("text", question="Why?", k="3")]


@pytest.mark.parametrize(
    "sut",
    [
        answer,
        answer_later,
        Bot,
        Bot(None),
        Bot(None).ask,
        functools.partial(answer, k=1),
        functools.cache(answer),
    ],
)
def test_each_kind_of_system_is_checked_by_its_signature(sut):
    assert validate_cases_for_sut(iter(CASES), sut, raise_on_invalid=False) == CASES[:1]


def test_the_error_names_each_case_and_its_faults():
    with pytest.raises(ValueError, match=r"2 of 3 cases do not fit `answer\(question, k\)`") as caught:
        validate_cases_for_sut(CASES, answer)
    typo, text = str(caught.value).splitlines()[1:]
    assert "case `typo`: `question` is missing; `qestion` is not" in typo
    assert "did you mean `question`" in typo
    assert "case `text`: `k` is `'3'` (Input should be a valid integer)" in text


def test_any_annotation_is_checked_or_passed_over():
    def system(client: Client, query: Query, limits: Limits, late: "Unknown", **rest: float): ...  # noqa: F821

    good = {"client": Client(), "query": Query(text="x"), "limits": Limits(1), "late": 1, "extra": 2}
    wrong = [case(name, **good | {name: "text"}) for name in good]
    valid = validate_cases_for_sut([case("good", **good), *wrong], system, raise_on_invalid=False)
    assert [each.id for each in valid] == ["good", "late"]


@pytest.mark.parametrize("sut", [Client, Client(), "answer"])
def test_something_that_cannot_be_called_is_refused(sut):
    with pytest.raises(TypeError, match="cannot be called"):
        validate_cases_for_sut(CASES, sut)
