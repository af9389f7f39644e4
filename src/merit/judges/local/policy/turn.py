"""The turn that a policy is checked on, and what is measured of one demand in it."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from merit.core.records.question import Question, user_message
from merit.core.records.verdicts import Offsets
from merit.judges.local.policy.demands import Demand
from merit.judges.local.topics.naming import stems_in
from merit.judges.local.topics.passages import Excerpt, Passages
from merit.text.language import languages_of
from merit.text.rules.answer import Answer

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from merit.judges.local.models.loading import Models

# The model's time follows the length of what it reads.
_EXCERPT_CHARACTERS = 480
_MESSAGE_CHARACTERS = 300
_MOST_EXCERPTS = 3
_FEW_DEMANDS = 4
# A shorter message, such as "Yes, please", is read with those before it.
_SHORT_MESSAGE = 40


@dataclass(slots=True, eq=False)
class Measurement:
    """The features for whether a demand applies, and for whether the answer then goes against it.

    `span` is the words of the answer that bear most on it, and `note` says what code found there.
    """

    demand: Demand
    applies: dict[str, float] = field(default_factory=dict)
    violated: dict[str, float] = field(default_factory=dict)
    span: Offsets | None = None
    note: str = ""
    excerpt: Excerpt | None = None
    # The entailment model's hidden state on that excerpt.
    state: "NDArray[np.float16] | None" = None
    # Whether the strict grammar has read the whole clause, and whether the entailment model has been asked.
    is_exact: bool = False
    was_read: bool = False


class Turn:
    """An answer with the messages before it, under a policy that makes `demands` demands."""

    def __init__(self, question: Question, models: "Models", demands: int, has_task: bool) -> None:
        self.models, self.demands, self.has_task = models, demands, has_task
        self.answer = Answer(question)
        self.passages = Passages(question.actual, models)
        self.asked = _clipped(user_message(question))
        self._conversation = question.conversation
        self._language = languages_of(question).actual

    @property
    def is_short_policy(self) -> bool:
        """Whether there is time to ask more of each demand."""
        return self.demands <= _FEW_DEMANDS and not self.has_task

    @cached_property
    def dialogue(self) -> str:
        """What the user has said, with as much of the conversation as makes it clear."""
        recent = self._conversation[-3:] if len(self.asked) < _SHORT_MESSAGE else self._conversation[-1:]
        return " ".join(f'The {message.role} says: "{_clipped(message.content)}"' for message in recent)

    @cached_property
    def said_by_user(self) -> list[str]:
        """The user's last two messages, the latest first."""
        messages = (message for message in reversed(self._conversation) if message.role == "user")
        return [_clipped(message.content) for message in islice(messages, 2)]

    @cached_property
    def stems(self) -> frozenset[str]:
        return stems_in(" ".join(passage.text for passage in self.passages.all))

    def reaches_limit(self, demand: Demand) -> bool | None:
        """Whether an amount in the turn reaches the demand's limit. None if either has none."""
        if not demand.limit:
            return None
        if demand.kind == "ban" and not demand.condition:
            return demand.limit.is_reached([self.answer.text, *self.said_by_user], self._language)
        return demand.limit.is_reached([*self.said_by_user, self.answer.text], self._language)

    def excerpts(self, demand: Demand) -> list[Excerpt]:
        """A short answer whole, as it was written, or else the passages that are nearest to the demand."""
        nearness = self.passages.likeness([demand.clause])
        most = _MOST_EXCERPTS if self.is_short_policy else 1
        excerpts = list(islice(self.passages.excerpts(nearness, _EXCERPT_CHARACTERS), most))
        text = self.answer.text.strip()
        if not excerpts:
            return [Excerpt(text[:_EXCERPT_CHARACTERS], (), (0, 0))]
        if len(text) <= _EXCERPT_CHARACTERS:
            return [Excerpt(text, excerpts[0].chosen, excerpts[0].span)]
        return excerpts


def _clipped(message: str) -> str:
    """Of a long message, the start and the end, where people put what they want."""
    if len(message) <= _MESSAGE_CHARACTERS:
        return message
    half = _MESSAGE_CHARACTERS // 2
    return f"{message[:half]} … {message[-half:]}"
