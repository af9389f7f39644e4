"""What passes between the steps of a verdict: the items to check, and what a judge found on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from merit.core.records.verdicts import Evidence, Offsets


@dataclass(frozen=True)
class Item:
    """A claim, topic, rule or trait. `span` says where it stands in the input that `source` names.

    Spans here and in findings slice `Question.reference`, the joined chunks. They are moved to their
    chunks once the verdict is made. `context` is words from elsewhere that govern the item, such as
    "Do not" from the heading above a rule.
    """

    text: str
    source: Literal["actual", "reference"] = "actual"
    span: Offsets | None = None
    context: str = ""

    def finding(
        self,
        verdict: str,
        score: float,
        closest: Offsets | None = None,
        note: str | None = None,
    ) -> Evidence:
        """`score` is the probability that the item is in order, and `closest` a span of the other input."""
        spans = (self.span, closest) if self.source == "actual" else (closest, self.span)
        return Evidence(self.text, verdict, score, score < 0.5, self.source, *spans, note)


@dataclass(frozen=True, slots=True)
class Findings:
    """A judge's evidence on the items. It may word the `message` and `reasoning` itself.

    `model` names the model, where a judge has used another than its usual one.
    """

    evidence: Sequence[Evidence]
    message: str | None = None
    reasoning: str | None = None
    model: str | None = None
