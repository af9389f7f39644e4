"""Whether runs survive kills and each other. Usage: python benchmarks/store_safety.py

Kills a run at 50 random moments, from its start to its end, and resumes it each time. Then starts four runs
together on a new database, 20 times. The target is that nothing is lost; the exit code is 1 if anything is.
"""

import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from merit.store.database import NoRunsError, Store

TESTS = 400
# Bursts of quick tests between slow ones, so that kills meet both the spool and commits.
SUITE = f"""
import time
from merit import parametrize

@parametrize("n", range({TESTS}))
def merit_case(n):
    with open("ran.txt", "a") as ran:
        print(n, file=ran)
    if n % 10 == 0:
        time.sleep(0.01)
    assert n % 8
"""
TOTALS = {"passed": TESTS * 7 // 8, "failed": TESTS // 8}
SHOWN = re.compile(r"merit_it\.py::merit_case\[n=(\d+)\]")


def start(folder, *flags):
    return subprocess.Popen(
        [sys.executable, "-u", "-m", "merit", "test", *flags],
        cwd=folder,
        env=os.environ | {"NO_COLOR": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def stored(folder):
    try:
        with Store.open(folder / ".merit" / "merit.db", create=False) as store:
            return [store.load(run_id) for run_id in store.ids()]
    except NoRunsError:
        return []


def is_whole(run):
    return run.exit_code == 1 and Counter(result.status for result in run.results) == TOTALS


def kill_trial(folder, wait):
    """Kill a run once `wait(process)` returns what it has read. Returns the results kept, and the faults."""
    (folder / "merit_it.py").write_text(SUITE)
    with start(folder, "-v") as process:
        printed = wait(process)
        process.kill()
        shown = set(SHOWN.findall(printed + process.stdout.read()))
    runs = stored(folder)
    kept = {SHOWN.match(result.spec.id)[1] for run in runs for result in run.results}
    (folder / "ran.txt").write_text("")
    with start(folder, *(["--resume"] if runs else [])) as process:
        printed = process.communicate()[0]
    ran = sorted((folder / "ran.txt").read_text().split())
    checks = {
        f"shown but not stored: {shown - kept}": shown <= kept,
        "the resume did not run just the rest": ran == sorted({str(n) for n in range(TESTS)} - kept),
        f"the resume ended otherwise: {printed[-300:]}": process.returncode == 1
        and "{passed} passed, {failed} failed".format(**TOTALS) in printed,
        "the stored run is not whole": [is_whole(run) for run in stored(folder)] == [True],
    }
    return len(kept), [fault for fault, held in checks.items() if not held]


def together_trial(folder):
    """How many whole runs four leave that start together on a new database."""
    (folder / "merit_it.py").write_text(SUITE)
    for process in [start(folder, "-q") for _ in range(4)]:
        process.communicate()
    return sum(map(is_whole, stored(folder)))


def main():
    chance = random.Random(0)
    with tempfile.TemporaryDirectory() as scratch:

        def folder():
            return Path(tempfile.mkdtemp(dir=scratch))

        first = folder()
        (first / "merit_it.py").write_text(SUITE)
        began = time.monotonic()
        start(first, "-v").communicate()
        length = time.monotonic() - began
        kills = [
            kill_trial(folder(), lambda _: time.sleep(chance.uniform(0, length)) or "") for _ in range(50)
        ]
        whole = sum(together_trial(folder()) for _ in range(20))
    faults = [fault for _, found in kills for fault in found]
    midway = sum(0 < kept < TESTS for kept, _ in kills)
    print(
        f"50 kills, {midway} of them between the first result and the last: {len(faults)} faults",
        *faults,
        sep="\n",
    )
    print(f"20 trials of four runs: {whole} of 80 runs whole")
    return bool(faults) or whole < 80


if __name__ == "__main__":
    sys.exit(main())
