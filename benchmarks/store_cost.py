"""What the store costs at 10,000 tests. Usage: python benchmarks/store_cost.py

Runs with and without the store take turns, and the target is at most 1.2 times the time.
"""

import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 9
PLAIN = """
from merit import parametrize

@parametrize("n", range(10_000))
def merit_case(n):
    assert n >= 0
"""


def merit(folder, *arguments):
    """The wall time and the CPU time of one command."""
    cpu, began = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", "merit", *arguments], cwd=folder, capture_output=True, text=True
    )
    if done.returncode > 1 or "error" in done.stdout[-300:] or done.stderr:
        sys.exit(done.stdout[-2000:] + done.stderr)
    return time.perf_counter() - began, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu


def store_cost(folder):
    (folder / "merit_it.py").write_text(PLAIN)
    rounds = [(merit(folder, "test", "--no-db"), merit(folder, "test")) for _ in range(ROUNDS)]
    for index, clock in enumerate(("wall", "CPU")):
        without, stored = (statistics.median(pair[side][index] for pair in rounds) for side in (0, 1))
        ratio = statistics.median(pair[1][index] / pair[0][index] for pair in rounds)
        print(f"{clock} time: {without:.2f} s with --no-db, {stored:.2f} s stored; median ratio {ratio:.2f}")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        store_cost(Path(scratch))


if __name__ == "__main__":
    main()
