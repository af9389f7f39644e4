"""What two workers gain, and how much the coordinator can take. Usage: python benchmarks/workers.py"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

CPU_BOUND = """
import merit

@merit.parametrize("n", range(120))
def merit_busy(n):
    assert sum(number * number for number in range(6_000_000)) > n
"""
# The coordinator imports the file too, and says how much CPU it had used by its end.
EMPTY = """
import atexit, sys, time, merit

if "test" in sys.argv:
    atexit.register(lambda: print(time.process_time()))

@merit.parametrize("n", range({count}))
def merit_empty(n):
    assert n >= 0
"""


def run(source, *flags):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "merit_it.py").write_text(source)
        started = time.perf_counter()
        command = [sys.executable, "-m", "merit", "test", *flags]
        done = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
        return time.perf_counter() - started, done.stdout.splitlines()[-1]


def main():
    (alone, _), (shared, _) = run(CPU_BOUND), run(CPU_BOUND, "--workers=2")
    print(f"CPU-bound: {alone:.1f} s in one process, {shared:.1f} s on 2 workers")
    print(f"speed-up: {alone / shared:.2f} (target 1.7)")
    for title, count, flags in (("in batches", 20_000, []), ("one at a time", 1_000, ["--maxfail=1"])):
        few, many = (float(run(EMPTY.format(count=size), "--workers=2", *flags)[1]) for size in (2, count))
        print(f"results {title}: {count / (many - few):,.0f} for each second of the coordinator's CPU")


if __name__ == "__main__":
    main()
