"""A failed test's conversations as short transcripts, with the turns at fault marked."""

from collections.abc import Iterator, Sequence

import click

from merit.core.display import counted, one_line
from merit.core.records.conversation import ConversationRecord, ToolCallRecord, TurnRecord
from merit.core.records.runs import TestResult
from merit.core.records.verdicts import Verdict
from merit.reports.causes import conversations_to_show, failed_verdicts, faults, is_at_fault
from merit.reports.wording import conversation_ending

_MOST_CONVERSATIONS = 3
# A longer conversation keeps its first and last turns, and the first few at fault with the turn before each.
_MOST_TURNS = 6
_MOST_TURNS_AT_FAULT = 3
_MOST_CALLS = 6
_LONGEST_MESSAGE = 300


def transcript_lines(result: TestResult, whole: bool = False) -> Iterator[str]:
    """With `whole`, no conversation, turn or tool call is left out."""
    failed = failed_verdicts(result)
    if whole:
        shown = list(enumerate(result.conversations, 1))
    else:
        shown = list(conversations_to_show(result))[:_MOST_CONVERSATIONS]
    total = len(result.conversations)
    for number, conversation in shown:
        title = "conversation"
        if total > 1:
            title += f" {number:,} of {total:,}"
        colour = "cyan" if conversation.ended_by == "user" else "yellow"
        yield click.style(f"  {title}: {conversation_ending(conversation)}", fg=colour)
        yield from _conversation(conversation, result.verdicts, failed, whole)
    if left_out := total - len(shown):
        shown_numbers = {number for number, _ in shown}
        others = (each for number, each in enumerate(result.conversations, 1) if number not in shown_numbers)
        line = f"  and {counted(left_out, 'more conversation')}"
        if cut_off := sum(each.ended_by == "max_turns" for each in others):
            line += f", of which {cut_off:,} hit max_turns"
        yield f"{line}; -v shows all"


def _conversation(
    conversation: ConversationRecord, verdicts: Sequence[Verdict], failed: set[int], whole: bool
) -> Iterator[str]:
    if conversation.goal:
        yield f"    goal: {one_line(conversation.goal, _LONGEST_MESSAGE)}"
    turns = conversation.turns
    at_fault = [index for index, turn in enumerate(turns) if is_at_fault(turn, failed)]
    shown = set(range(len(turns)))
    if not whole and len(turns) > _MOST_TURNS:
        centres = [*at_fault[:_MOST_TURNS_AT_FAULT], len(turns) - 1]
        shown &= {0, *centres, *(index - 1 for index in centres)}
    width = len(str(len(turns)))
    previous = -1
    for index in sorted(shown):
        if gap := index - previous - 1:
            yield click.style(f"    ... {counted(gap, 'turn')} left out; -v shows all", dim=True)
        previous = index
        turn = turns[index]
        margin = "    "
        if is_at_fault(turn, failed):
            margin = click.style("  > ", fg="red", bold=True)
        behind_failure = [verdicts[each] for each in turn.verdicts if each in failed]
        first, *rest = _turn(turn, behind_failure, whole)
        yield f"{margin}{index + 1:>{width}} {first}"
        yield from (f"{margin}{'':>{width}} {line}" for line in rest)


def _turn(turn: TurnRecord, behind_failure: Sequence[Verdict], whole: bool) -> Iterator[str]:
    yield f"user:      {one_line(turn.user, _LONGEST_MESSAGE)}"
    calls = turn.tool_calls if whole else turn.tool_calls[:_MOST_CALLS]
    for call in calls:
        yield f"tool:      {_tool_call(call)}"
    if left_out := len(turn.tool_calls) - len(calls):
        yield f"           and {counted(left_out, 'more call')}"
    if turn.reply is None:
        yield f"assistant: {click.style('(no reply)', fg='red')}"
    else:
        yield f"assistant: {one_line(turn.reply, _LONGEST_MESSAGE)}"
    for verdict in behind_failure:
        outcome = f"{verdict.predicate} is {verdict.result.passed}"
        for finding in faults(verdict)[:1]:
            outcome += f', {finding.verdict}: "{finding.text}"'
        yield click.style(f"at fault:  {one_line(outcome, _LONGEST_MESSAGE)}", fg="red")


def _tool_call(call: ToolCallRecord) -> str:
    if call.error is not None:
        answer = click.style(f"error: {one_line(call.error, 120)}", fg="red")
    elif call.result is None:
        answer = "no answer"
    else:
        answer = one_line(call.result, 120)
    return f"{one_line(call.name)}({one_line(call.arguments, 120)}) -> {answer}"
