"""Runs for the tests of the store and the reports. `RUN` fills every field of the first release."""

import json
from dataclasses import replace

from merit.core.records import runs as records
from merit.core.records.conversation import ConversationRecord, ToolCallRecord, TurnRecord
from merit.core.records.question import Chunk, Message
from merit.core.records.runs import (
    Estimate,
    Failure,
    Gate,
    Group,
    GroupResult,
    MetricResult,
    Observation,
    Problem,
    RunInfo,
    RunRecord,
    Selection,
    Status,
)
from merit.core.records.usage import Usage
from merit.core.records.verdicts import Evidence, PredicateResult, Verdict
from merit.core.runtime.events import RunFinished, RunStarted

HOSTILE = (
    '</script><script>window.hit=1</script><img src=x onerror="window.hit=1"> ]]> <!--<script> '
    "\x00\x1b[2J\ud83d\u202e\uffff"
)
ANSWER = "Hello 😀! Refunds take 30 days. Shipping is free."
SOURCE = "𝒜 Shipping is free. Refunds take 14 days."


def result(name, status=Status.PASSED, tags=(), **fields):
    spec = records.TestSpec(f"merit_shop.py::{name}", "merit_shop.py", 7, name.partition("[")[0], tags)
    return records.TestResult(spec, status, **fields)


def run_of(*results, run_id="run", **fields):
    fields.setdefault("exit_code", int(any(each.status.fails_run for each in results)))
    return RunRecord(RunInfo(run_id, 1_800_000_000.0, "0.1.0", "local"), results, **fields)


def start_of(record):
    return RunStarted(record.info, (*(each.spec.id for each in record.results), *record.not_run))


def write(store, record):
    """Store `record` as a live run does, and return the writer."""
    writer = store.writer()
    for event in (start_of(record), *record.results, *record.problems, *record.metrics, RunFinished(record)):
        writer(event)
    return writer


def span(name, number, parent, start, end, status="UNSET", **attributes):
    return json.dumps(
        {
            "name": name,
            "context": {"trace_id": "0x01", "span_id": f"0x{number}"},
            "parent_id": parent and f"0x{parent}",
            "start_time": f"2027-01-15T08:00:{start:09.6f}Z",
            "end_time": f"2027-01-15T08:00:{end:09.6f}Z",
            "status": {"status_code": status},
            "attributes": attributes,
            "events": [],
        }
    )


def _place(text, part):
    return text.index(part), text.index(part) + len(part)


def _evidence(claim, passage, verdict, **fields):
    spans = {"actual_span": _place(ANSWER, claim), "reference_span": _place(SOURCE, passage)}
    return Evidence(claim, verdict, **spans, **fields)


_EVIDENCE = (
    _evidence(
        "Refunds take 30 days.",
        "Refunds take 14 days.",
        "contradicted",
        score=0.02,
        at_fault=True,
        note="30, 14",
    ),
    _evidence("Shipping is free.", "Shipping is free.", "supported", score=0.99, source="reference"),
)
CONFLICT = Verdict(
    "has_conflicting_facts",
    PredicateResult(True, 0.98, 0.9, "1 of 2 claims conflicts", "The days differ.", _EVIDENCE, "local"),
    ANSWER,
    SOURCE,
    strict=True,
)
CAUGHT = Failure(
    "assert",
    "wrong days",
    "merit_shop.py",
    9,
    "assert not await has_conflicting_facts(a, s)",
    "a = 'Hello'",
    (0,),
)
_REPEATS = Group("merit_shop.py::merit_flaky", "repeats", 2, 1)
REFUND = result(
    "merit_answer[refund]",
    Status.FAILED,
    ("billing",),
    seconds=1.0,
    failures=(CAUGHT,),
    verdicts=(CONFLICT,),
    output="asked the bot\n",
    metrics=("grounded",),
    observations=(Observation("grounded", False), Observation("latency", 0.75)),
    spans=(
        span("search", 3, 2, 0.1, 0.2, "ERROR"),
        span("openai.chat.completions.create", 4, 2, 0.25, 0.75, **{"llm.model": "small"}),
        span("sut.bot", 2, 1, 0.05, 0.8, **{"merit.sut": True, "sut.input.args": "('Refund?',)"}),
        span("merit_answer", 1, None, 0, 1),
    ),
    usage=Usage(120, 30, 20, 1, 0.002),
    judge_usage=Usage(400, 10, 0, 2, None),
    escalated=1,
)
REFUND = replace(REFUND, spec=replace(REFUND.spec, case_id="refund", case_tags=("billing",)))


def _repeat(number, status):
    each = result(f"merit_flaky[{number}]", status)
    return replace(each, spec=replace(each.spec, groups=(_REPEATS,)))


RUN = RunRecord(
    info=RunInfo(
        "0a1b2c3d-0000-4000-8000-000000000001",
        1_800_000_000.5,
        "0.1.0",
        "local",
        "9f8e7d6c5b4a39281706f5e4d3c2b1a098765432",
        Selection(("merit_shop.py",), "not slow", ("billing",), ("paid",), (REFUND.spec.id,)),
        {"merit_shop.py": "5d41402a"},
        {"replay": "True"},
    ),
    results=(
        result(
            "merit_answer[hours]", tags=("shop",), seconds=0.25, observations=(Observation("grounded", True),)
        ),
        REFUND,
        result("MeritCart::merit_add", Status.ERROR, failures=(Failure("error", "KeyError: 'sku'"),)),
        result("merit_slow", Status.TIMEOUT, seconds=2.0, failures=(Failure("timeout", "took over 2s"),)),
        result("merit_later", Status.SKIPPED, reason="not built"),
        result("merit_known", Status.XFAILED, reason="a known fault"),
        result("merit_lucky", Status.XPASSED),
        _repeat(1, Status.PASSED),
        _repeat(2, Status.TOLERATED),
    ),
    problems=(
        Problem("merit_broken.py", Failure("error", "SyntaxError: invalid syntax", "merit_broken.py", 3)),
    ),
    groups=(GroupResult(_REPEATS, 1, 2, "held"),),
    metrics=(
        MetricResult(
            "grounded",
            "grounded",
            Estimate(2, 0.5, (0.095, 0.905)),
            pass_fail=True,
            gates=(
                Gate("assert m.mean >= 0.9", False, 0.9, Failure("assert", "too few are grounded")),
                Gate("assert m.len > 0", True),
            ),
            by_tag={"billing": Estimate(1, 0.0, (0.0, 0.793))},
            worst=((REFUND.spec.id, 0.0),),
            errors=("merit_shop.py::merit_slow",),
        ),
        MetricResult(
            "latency", "latency", Estimate(1, 0.75), higher_is_better=False, value=0.75, partial=True
        ),
    ),
    not_run=("merit_shop.py::merit_last",),
    stopped="--maxfail 3 was reached",
    seconds=3.5,
    exit_code=1,
)

# With the fields that came after the first release.
_VARIANT = replace(
    REFUND.spec, variant="model=a", shared_id=REFUND.spec.id, groups=(replace(_REPEATS, stated=True),)
)
_IN_CHAT = replace(
    CONFLICT,
    result=replace(CONFLICT.result, evidence=(replace(_EVIDENCE[0], chunk="refunds"),)),
    conversation=(Message("user", "Refund?"),),
    chunks=(Chunk("refunds", SOURCE, keyed=True),),
    started=1_800_000_000.75,
    seconds=0.125,
)
_GRADED = Verdict(
    "helpful", PredicateResult(True), ANSWER, "", False, _IN_CHAT.conversation, 1, rubric="Helps"
)
_CALLS = (
    ToolCallRecord("find_order", '{"number": 7}', "shipped"),
    ToolCallRecord("refund", error="too late"),
)
_TURN = TurnRecord("Refund?", ANSWER, _CALLS, Usage(1, 2, 0, 1, 0.1), 0.5, "0x2", (0,))
LATER_RUN = replace(
    RUN,
    info=replace(
        RUN.info,
        selection=Selection(("evals",), usual=records.Filters(("evals",), "quick", ("a",), ("b",))),
        labels={"prompt": "v2"},
        rows={"merit_shop.py::merit_answer": "0123456789ab"},
    ),
    results=(
        replace(
            REFUND,
            spec=_VARIANT,
            verdicts=(_IN_CHAT, _GRADED),
            usage=Usage(1, 2, 0, 1, 0.1, seconds=0.5, first_token_seconds=0.25),
            inputs={"question": "Refund?"},
            warnings=("bot.py:3: UserWarning: old model",),
            conversations=(ConversationRecord((_TURN,), "user", "Welcome!", "Get a refund", "In a hurry"),),
        ),
    ),
    metrics=(replace(RUN.metrics[0], gated=True, variant="model=a", bounds=(0.0, float("inf"))),),
    notices=("1 label matches no verdict",),
)
