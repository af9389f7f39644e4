"""100 cases against a server that allows 5 requests a second. Usage: python benchmarks/judge_rate_limit.py

The server refuses with `Retry-After: 2`, and counts in each of three ways. The time runs from its first
request to its last, for which 19 s is the least possible. The target is at most 1.3 times that.
"""

import os
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.judges.rate_limits import RATE_LIMITS
from tests.judges.vendor import Raw, Said, Vendor

RATE, CASES = 5, 100
LEAST_SECONDS = (CASES - RATE) / RATE
TESTS = f"""
from merit import has_facts, parametrize

@parametrize("n", range({CASES}))
async def merit_it(n):
    assert await has_facts(f"Crate {{n}} holds blue cups.", f"Crate {{n}} holds cups.")
"""


def measure(limit, concurrency):
    allows, times, lock = limit(RATE), [], threading.Lock()

    def reply(seen):
        with lock:
            times.append(time.monotonic())
            return Said(seen.answer()) if allows(times[-1]) else Raw("", 429, {"Retry-After": "2"})

    with tempfile.TemporaryDirectory() as folder, Vendor() as vendor:
        vendor.default = reply
        Path(folder, "merit_it.py").write_text(TESTS)
        flags = ["--judge", "openai:mock", "--no-cache", "--concurrency", str(concurrency)]
        variables = {**os.environ, "MERIT_JUDGE_BASE_URL": vendor.url}
        command = [sys.executable, "-m", "merit", "test", *flags]
        done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stdout + done.stderr)
    seconds = times[-1] - times[0]
    return (
        f"{limit.__name__:15} concurrency {concurrency:3}: {seconds:.1f} s, "
        f"ratio {seconds / LEAST_SECONDS:.2f}, {len(times) - CASES} refusals"
    )


def main():
    # The runs mostly wait, so the three servers are measured side by side.
    with ThreadPoolExecutor() as pool:
        for concurrency in (1, 10, 100):
            print(*pool.map(measure, RATE_LIMITS, [concurrency] * len(RATE_LIMITS)), sep="\n")


if __name__ == "__main__":
    main()
