"""The same work on Merit and its peers, as whole processes. Usage: python benchmarks/peers.py [TOOL...]

Each tool gets an environment of its own under .tools/peers, so that none pays for another's plugins.
The tools take turns, and a figure is the median of the rounds.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent
LIMIT = 60
# A tool that takes longer than this is run once.
SLOW = 15
TOOLS = {
    "Merit": (str(REPOSITORY), "merit_suite.py", ["-m", "merit", "test"]),
    "pytest": ("pytest", "pytest_suite.py", ["-m", "pytest"]),
    "pydantic-evals": ("pydantic-evals", "pydantic_evals_suite.py", []),
    "Inspect": ("inspect-ai", "inspect_suite.py", []),
    "DeepEval": ("deepeval", "deepeval_suite.py", []),
}
# The number of cases, the seconds that each waits, and the rounds.
WORK = {
    "one plain test": (1, 0, 7),
    "10,000 cases": (10_000, 0, 3),
    "2,000 waits of 0.5 s, 200 at once": (2_000, 0.5, 1),
    "100,000 cases": (100_000, 0, 1),
}
NO_TELEMETRY = {
    "DEEPEVAL_TELEMETRY_OPT_OUT": "1",
    "DEEPEVAL_UPDATE_WARNING_OPT_IN": "0",
    "ERROR_REPORTING": "0",
}


def install(tool, package):
    uv, home = [sys.executable, "-m", "uv", "--quiet"], REPOSITORY / ".tools" / "peers" / tool
    subprocess.run([*uv, "venv", "--allow-existing", "--python", sys.executable, home], check=True)
    options = ["--python", home, "--compile-bytecode", "--reinstall-package", "merit-testing"]
    subprocess.run([*uv, "pip", "install", *options, package], check=True)
    return home / "bin" / "python"


def measure(python, suite, arguments, count, wait):
    """Seconds and peak megabytes, or None past the limit."""
    env = {**os.environ, **NO_TELEMETRY, "COUNT": str(count), "WAIT": str(wait)}
    env |= {"MERIT_CONCURRENCY": "200"} if wait else {}
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        shutil.copy(REPOSITORY / "benchmarks" / "peer_suites" / suite, folder)
        started = time.perf_counter()
        process = subprocess.Popen([python, *arguments, suite], cwd=folder, env=env, stdout=log, stderr=log)
        limit = threading.Timer(LIMIT, process.kill)
        limit.start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        limit.cancel()
        if seconds >= LIMIT:
            return None
        if status:
            log.seek(0)
            sys.exit(f"{suite} failed:\n{log.read()[-3000:].decode()}")
        return seconds, usage.ru_maxrss / 1024


def main():
    tools = {tool: TOOLS[tool] for tool in TOOLS if tool in ("Merit", "pytest", *(sys.argv[1:] or TOOLS))}
    pythons = {tool: install(tool, package) for tool, (package, _, _) in tools.items()}
    print(f"| Work | {' | '.join(tools)} |\n|---|{'--:|' * len(tools)}")
    medians = {}
    for work, (count, wait, rounds) in WORK.items():
        # pytest runs one test at a time in a process. A tool that is slow on a tenth would pass the limit.
        cells = {"pytest": "cannot"} if wait else {}
        for tool in tools if count == 100_000 else ():
            if medians.get(("10,000 cases", tool), LIMIT) > SLOW:
                cells[tool] = "not run"
        runs = {tool: [] for tool in tools if tool not in cells}
        for _ in range(rounds):
            for tool, done in runs.items():
                if not done or (done[0] and done[0][0] < SLOW):
                    done.append(measure(pythons[tool], *tools[tool][1:], count, wait))
        for tool, done in runs.items():
            cells[tool] = f"over {LIMIT} s"
            if all(done):
                medians[work, tool] = statistics.median(seconds for seconds, _ in done)
                cells[tool] = f"{medians[work, tool]:.2f} s, {max(peak for _, peak in done):.0f} MB"
        print(f"| {work} | {' | '.join(cells[tool] for tool in tools)} |", flush=True)
    one, many, waits, most = (medians[work, "Merit"] for work in WORK)
    print(f"one test: {one / medians['one plain test', 'pytest']:.2f} of pytest's time (target 1.5)")
    print(f"10,000 cases: {many / medians['10,000 cases', 'pytest']:.2f} of pytest's time (target 0.4)")
    print(f"waits: {waits / 5:.2f} of the 5 s that they must take (target 1.15)")
    print(f"100,000 cases: {most / many:.1f} times the time of 10,000 (target 11)")


if __name__ == "__main__":
    main()
