"""Names and phrases that the terminal, the page and JUnit share."""

from merit.core.definitions import find_definition
from merit.core.display import counted
from merit.core.records.conversation import ConversationRecord
from merit.core.records.runs import RunInfo
from merit.core.records.verdicts import Evidence, Verdict


def user_question(verdict: Verdict) -> str | None:
    """The user's message that the judged text answers."""
    if not verdict.conversation:
        return None
    return verdict.conversation[-1].content


def takes_reference(verdict: Verdict) -> bool:
    """False if the predicate has no second argument, or is a rubric that was given none."""
    if verdict.rubric:
        return bool(verdict.reference)
    definition = find_definition(verdict.predicate)
    if definition and definition.second_argument is None:
        return False
    return verdict.reference is not None


def reference_name(verdict: Verdict, chunk: int | str | None = None) -> str:
    """The predicate's second argument or one chunk of it, as Python would index it: `reference[2]`."""
    definition = find_definition(verdict.predicate)
    name = "reference"
    if definition and definition.second_argument:
        name = definition.second_argument
    if chunk is None:
        return name
    return f"{name}[{chunk!r}]"


def reference_text(verdict: Verdict, finding: Evidence) -> str | None:
    """The text that the finding's `reference_span` slices."""
    if finding.chunk is None:
        return verdict.reference
    return next((chunk.text for chunk in verdict.chunks if chunk.id == finding.chunk), None)


def label_list(info: RunInfo) -> str:
    """The run's labels, to go at the end of a heading."""
    return "".join(f", {key}={value}" for key, value in info.labels.items())


def conversation_ending(conversation: ConversationRecord) -> str:
    turns = len(conversation.turns)
    if conversation.ended_by == "max_turns":
        return f"hit max_turns ({turns:,}) before the user was done"
    if conversation.ended_by == "user":
        return f"ended by the user after {counted(turns, 'turn')}"
    return f"cut short after {counted(turns, 'turn')}"
