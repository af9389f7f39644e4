"""The data from which the page's script draws the tests."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from merit.core.records.codec import to_data
from merit.core.records.comparison import Comparison
from merit.core.records.conversation import ConversationRecord
from merit.core.records.question import Chunk
from merit.core.records.runs import RunRecord, Status, TestResult
from merit.core.records.verdicts import Verdict
from merit.reports.causes import cause, failed_verdicts, is_at_fault
from merit.reports.html.span_content import Labelled
from merit.reports.html.texts import Texts
from merit.reports.html.waterfall import Step, SystemCalls, waterfall
from merit.reports.saving import shortened
from merit.reports.wording import conversation_ending, reference_name, takes_reference

Row = dict[str, Any]
_LONGEST_CAUSE = 400


def standing(result: TestResult) -> str:
    """The test's status, or "missed" if it passed although one of its checks did not hold."""
    if result.status is Status.PASSED and result.failures:
        return "missed"
    return str(result.status)


def page_data(record: RunRecord, comparison: Comparison | None) -> dict[str, Any]:
    """A row for each test, much as in `--json`. A user's text is given by its place in `texts`."""
    texts = Texts()
    changes: dict[str, str] = {}
    bases: dict[str, TestResult] = {}
    if comparison:
        changes = dict.fromkeys(comparison.added, "added")
        for word, moved in (("regressed", comparison.regressed_tests), ("fixed", comparison.fixed_tests)):
            changes |= {each.new.spec.id: word for each in moved}
            bases |= {each.new.spec.id: each.base for each in moved}
    rows = {result.spec.id: _row(result, texts, bases.get(result.spec.id)) for result in record.results}
    for test in record.not_run:
        rows.setdefault(test, {"spec": {"id": test}, "status": "not run"})
    for test in rows.keys() & changes.keys():
        rows[test]["change"] = changes[test]
    names = {metric.key: metric.name for metric in record.metrics}
    return {"tests": list(rows.values()), "texts": texts.all(), "metrics": list(names.items())}


def _row(result: TestResult, texts: Texts, base: TestResult | None = None) -> Row:
    spec, steps = result.spec, waterfall(result.spans, result.verdicts)
    calls = SystemCalls(steps)
    plain = replace(result, verdicts=(), spans=(), conversations=(), inputs={}, metrics=(), output="")
    row = to_data(plain, compact=True)
    row["status"] = standing(result)
    row["spec"] = {"id": spec.id, "line": spec.line, "path": spec.path}
    failed = failed_verdicts(result)
    optional = {
        "tags": list(dict.fromkeys((*spec.tags, *spec.case_tags))),
        "variant": spec.variant,
        "case": spec.shared_id,
        "output": shortened(result.output),
        "inputs": _labelled(result.inputs.items(), texts),
        "verdicts": [_verdict(verdict, calls, texts) for verdict in result.verdicts],
        "conversations": [_conversation(each, failed, texts) for each in result.conversations],
        "steps": [_step(step, steps[0].start, texts) for step in steps],
    }
    row |= {name: value for name, value in optional.items() if value}
    if why := cause(result, base):
        row["cause"] = {"text": why.text[:_LONGEST_CAUSE], "finding": why.finding}
    if spec.variant and (answer := _answer(result, calls)) is not None:
        row["answer"] = texts.add(answer)
    row["texts"] = texts.take_recent()
    if base:
        row["before"] = _row(base, texts)
    return row


def _labelled(pairs: Iterable[Labelled], texts: Texts) -> list[tuple[str, int]]:
    return [(label, texts.add(text)) for label, text in pairs]


def _verdict(verdict: Verdict, calls: SystemCalls, texts: Texts) -> Row:
    data: Row = {"predicate": verdict.predicate, "result": to_data(verdict.result, compact=True)}
    if verdict.actual is not None:
        data["actual"] = texts.add(verdict.actual)
    if verdict.chunks:
        data["chunks"] = [_chunk(verdict, chunk, texts) for chunk in verdict.chunks]
    elif takes_reference(verdict):
        data["reference"] = texts.add(verdict.reference or "")
    data["second"] = reference_name(verdict)
    if verdict.rubric:
        data["rubric"] = texts.add(verdict.rubric)
    if verdict.strict:
        data["strict"] = True
    if verdict.conversation:
        data["conversation"] = _labelled(((each.role, each.content) for each in verdict.conversation), texts)
        data["earlier"] = verdict.earlier_messages
    elif (call := calls.judged_by(verdict)) is not None:
        data["call"] = call
    return data


def _chunk(verdict: Verdict, chunk: Chunk, texts: Texts) -> Row:
    name = reference_name(verdict, chunk.id)
    # Python counts a list from 0, and citations count it from 1.
    if chunk.label != str(chunk.id) and f"[{chunk.label}]" in (verdict.actual or ""):
        name += f", cited as [{chunk.label}]"
    return {"id": chunk.id, "name": name, "text": texts.add(chunk.text)}


def _conversation(conversation: ConversationRecord, failed: set[int], texts: Texts) -> Row:
    data = to_data(conversation, compact=True)
    data["ending"] = conversation_ending(conversation)
    for turn, turn_data in zip(conversation.turns, data.setdefault("turns", []), strict=True):
        turn_data["at_fault"] = is_at_fault(turn, failed)
        turn_data["user"] = texts.add(turn.user)
        if turn.reply is not None:
            turn_data["reply"] = texts.add(turn.reply)
        for call in turn_data.get("tool_calls", ()):
            for part in call.keys() & {"arguments", "result", "error"}:
                call[part] = texts.add(shortened(call[part]))
    return data


def _step(step: Step, test_start: float, texts: Texts) -> Row:
    return {
        "name": step.name,
        "kind": step.kind,
        "failed": step.failed,
        "depth": step.depth,
        "start": round(step.start - test_start, 6),
        "seconds": round(step.seconds, 6),
        "inputs": _labelled(step.inputs, texts),
        "outputs": _labelled(step.outputs, texts),
        "facts": step.facts,
    }


def _answer(result: TestResult, calls: SystemCalls) -> str | None:
    """What the system said in this test: the text that was judged most, or else its last reply or output."""
    judged = Counter(verdict.actual for verdict in reversed(result.verdicts) if verdict.actual is not None)
    replies = [turn.reply for each in result.conversations for turn in each.turns if turn.reply is not None]
    said = replies or calls.outputs
    # A judged text may also be a retrieved chunk, so one that the system is known to have said is preferred.
    known = set(said)
    for text, _ in judged.most_common():
        if text in known:
            return text
    if judged and not replies:
        return judged.most_common(1)[0][0]
    return next(reversed(said), None)
