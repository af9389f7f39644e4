"""Random suites, and a model of the rules that gives their exit code.

Usage: python -m tests.session.random_suites SUITES

Each suite is run plainly, concurrently, and killed and resumed. Every twelfth also runs on workers. A run is
a fork of this process, which has paid for the imports.
"""

import importlib
import itertools
import os
import random
import sys
import tempfile
import textwrap
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from merit.cli.main import main as merit

GATE = 0.7
# What a test does before it records a pass. Whatever surrounds one of ERRORS, the run fails.
HARMLESS = {"pass": "pass", "skip": "skip()", "xfail": "xfail()", "thread": "in_thread(int)"}
FAILURES = {
    "assert": "assert False",
    "require": "require(False)",
    "raise": "raise OSError",
    "assert and raise": "assert False; raise OSError",
    "miss": "good = False",
}
ERRORS = {
    "assert in a thread": "in_thread(check)",
    "unread job": "in_pool(check)",
    "unread task": "in_thread(lambda: asyncio.run(drop_task()))",
    "dropped coroutine": "check_later()",
    "kept coroutine": "KEPT.append(check_later())",
    "generator": "lazy = (n for n in [0]); assert lazy",
    "list of verdicts": "found = [holds(), holds()]; assert found",
    "judge down": "raise JudgeError('down')",
    "exit": "os._exit(0)",
    "teardown": "guard.append(1)",
}
PRELUDE = f"""
import asyncio, os, threading
from concurrent.futures import ThreadPoolExecutor
from merit import *
from merit.core.runtime.running import current_test
KEPT = []
def die_at(place):
    if os.environ.get("DIE_AT") == place: os.kill(os.getpid(), 9)
die_at("import")
def check(): assert False
async def check_later(): assert False
async def drop_task(): await asyncio.wait([asyncio.create_task(check_later())])
def in_thread(job):
    thread = threading.Thread(target=job)
    thread.start()
    thread.join()
def in_pool(job):
    with ThreadPoolExecutor(1) as pool: pool.submit(job)
@predicate
def holds(): return False
@resource
def guard():
    faults = []
    yield faults
    assert not faults
@metric
def rate():
    records = Metric()
    yield records
    die_at("gate")
    assert records.mean >= {GATE}
"""


@dataclass
class Function:
    name: str
    is_async: bool
    in_class: bool
    gated: bool
    xfail: bool
    variants: list[str | None]
    cases: int
    case_quorum: int | None
    repeats: int
    repeat_quorum: int | None
    # By variant, case and repeat.
    deeds: dict[tuple, str] = field(default_factory=dict)

    def id_of(self, variant, case, repeat):
        labels = [variant and f"model={variant}", f"c{case}", self.repeats > 1 and f"repeat={repeat + 1}"]
        owner = f"Merit_{self.name}::" if self.in_class else ""
        return f"merit_it.py::{owner}merit_{self.name}[{'-'.join(filter(None, labels))}]"

    def source(self):
        parameters = (
            ["self"] * self.in_class + ["guard"] + ["model"] * any(self.variants) + ["rate"] * self.gated
        )
        lines = [
            *["@tag.xfail()"] * self.xfail,
            *[f"@variants('model', {self.variants})"] * any(self.variants),
            f"@iter_cases([Case(id=f'c{{n}}') for n in range({self.cases})], min_passes={self.case_quorum})",
            *[f"@repeat({self.repeats}, min_passes={self.repeat_quorum})"] * (self.repeats > 1),
            f"{'async ' * self.is_async}def merit_{self.name}({', '.join(parameters)}):",
            "    me, good = current_test.get().spec.id, True",
            "    die_at(me)",
            *["    await asyncio.sleep(0)"] * self.is_async,
            *(
                f"    if me == {self.id_of(*key)!r}: {(HARMLESS | FAILURES | ERRORS)[deed]}"
                for key, deed in self.deeds.items()
            ),
            "    with metrics(rate, required=False): assert good" if self.gated else "    assert good",
        ]
        text = "\n".join(lines)
        return f"class Merit_{self.name}:\n{textwrap.indent(text, '    ')}" if self.in_class else text


def random_suite(rng):
    """One to three functions, with one failure planted or none."""
    suite = []
    for name in "abc"[: rng.randint(1, 3)]:
        cases, repeats = rng.randint(1, 4), rng.choice([1, 1, 2, 3])
        function = Function(
            name,
            is_async=rng.random() < 0.5,
            in_class=rng.random() < 0.3,
            gated=rng.random() < 0.4,
            xfail=rng.random() < 0.15,
            variants=rng.choice([[None], [None], ["x", "y"]]),
            cases=cases,
            case_quorum=rng.choice([None, rng.randint(1, cases)]),
            repeats=repeats,
            repeat_quorum=rng.choice([None, rng.randint(1, repeats)]) if repeats > 1 else None,
        )
        weights = rng.choice([(9, 0, 0, 1), (12, 2, 1, 1)])
        for key in itertools.product(function.variants, range(cases), range(repeats)):
            (function.deeds[key],) = rng.choices(list(HARMLESS), weights)
        suite.append(function)
    if planted := rng.choice([None, FAILURES, FAILURES, ERRORS]):
        deeds = rng.choice(suite).deeds
        deeds[rng.choice(list(deeds))] = rng.choice(list(planted))
    return suite


def counts_as(function, deed):
    """A test counts as a "pass", a "fail" that a quorum may tolerate, an "error", or a "skip"."""
    if deed in ERRORS:
        return "error"
    if deed in ("pass", "thread") or (deed == "miss" and function.gated):
        return "pass"
    if deed in HARMLESS or function.xfail:
        return "skip"
    return "error" if "raise" in deed else "fail"


def together(members, quorum, function):
    """What several tests, or groups of them, count as."""
    counts = Counter(members)
    if counts["error"] or not (counts["pass"] or counts["fail"]):
        return "error" if counts["error"] else "skip"
    if quorum is None or function.xfail:
        return "fail" if counts["fail"] else "pass"
    return "pass" if counts["pass"] >= quorum else "fail"


def gate_holds(tests):
    recorded = [deed != "miss" for _, deed in tests if deed in ("pass", "thread", "assert", "miss")]
    hidden = sum(
        deed == "xfail" or (function.xfail and deed in ("require", "raise", "assert and raise"))
        for function, deed in tests
    )
    return bool(recorded) and sum(recorded) / (len(recorded) + hidden) >= GATE


def exit_code_of(suite):
    gates, fine = defaultdict(list), True
    for function in suite:
        for variant in function.variants:
            cases = []
            for case in range(function.cases):
                deeds = [function.deeds[variant, case, repeat] for repeat in range(function.repeats)]
                cases.append(
                    together([counts_as(function, d) for d in deeds], function.repeat_quorum, function)
                )
                gates[variant] += [(function, deed) for deed in deeds if function.gated]
            fine &= together(cases, function.case_quorum, function) in ("pass", "skip")
    return int(not (fine and all(gate_holds(tests) for tests in gates.values() if tests)))


def run(folder, *flags, die_at=""):
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    code, end_process = 70, os._exit
    try:
        os.chdir(folder)
        log = os.open("log", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        os.dup2(log, 1)
        os.dup2(log, 2)
        os.environ["DIE_AT"], sys.argv = die_at, ["merit", "test", *flags]
        merit()
    except SystemExit as end:
        code = end.code
    finally:
        end_process(code)


def disagreements(seed, tally):
    rng = random.Random(seed)
    suite = random_suite(rng)
    source = PRELUDE + "\n".join(function.source() for function in suite)
    if not any(function.gated for function in suite):
        source = source.replace("@metric\n", "")
    tests = [function.id_of(*key) for function in suite for key in function.deeds]
    expected = exit_code_of(suite)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "merit_it.py").write_text(source, encoding="utf-8")
        codes = {"plain": run(folder), "concurrent": run(folder, "--concurrency", "5")}
        flags = rng.choice([[], ["--concurrency", "3"]])
        place = rng.choice(["import", "gate", *rng.choices(tests, k=6)])
        if any("kept coroutine" in function.deeds.values() for function in suite):
            # One that is kept outside its test is found when its process ends, which a kill prevents.
            place = "import"
        tally["kills"] += run(folder, *flags, die_at=place) < 0
        codes[f"resumed after a kill at {place}"] = run(folder, "--resume")
        if seed % 12 == 0:
            codes["workers"] = run(folder, "--workers", "2", "--concurrency", "2")
        tally.update(suites=1, runs=len(codes), on_workers="workers" in codes, should_fail=expected)
        for mode, code in codes.items():
            if code != expected:
                planted = [
                    deed for function in suite for deed in function.deeds.values() if deed not in HARMLESS
                ]
                yield f"seed {seed}, {mode}: exit {code}, not {expected}; planted: {planted}"


def main():
    for module in ("merit.cli.test", "merit.datasets.decorators", "merit.backends.dispatch"):
        importlib.import_module(module)
    exec("from merit import *", {})
    tally = Counter()
    for seed in range(int(sys.argv[1])):
        for line in disagreements(seed, tally):
            tally["wrong"] += 1
            print(line, flush=True)
    print(
        ", ".join(
            f"{name}: {tally[name]}"
            for name in ("suites", "should_fail", "runs", "kills", "on_workers", "wrong")
        )
    )
    sys.exit(bool(tally["wrong"]))


if __name__ == "__main__":
    main()
