"""What a cached rerun of 1,000 verdicts costs. Usage: python benchmarks/judge_cache.py

Whole `merit test` commands take turns with one of 1,000 plain asserts, and are timed in CPU seconds.
The target is at most twice the time, with no request and no model.
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.judges.vendor import Vendor

ROUNDS = 7
SHAPES = {
    "1,000 tests": '@parametrize("n", range(1000))\nasync def merit_it(n):\n    {check}\n',
    "1 test": "async def merit_it():\n    for n in range(1000):\n        {check}\n",
}
HEAD = "import os, sys\nfrom merit import has_facts, matches_writing_layout, parametrize\n\n"
TAIL = """
def merit_no_model():
    assert os.environ.get("FILLING") or not {"onnxruntime", "openai"} & sys.modules.keys()
"""
# One in a hundred needs the local judge's model, so that filling the cache takes seconds.
VERDICT = (
    "assert await (matches_writing_layout if n % 100 else has_facts)"
    '(f"Crate {n} holds blue cups.", f"Crate {n} holds cups.")'
)


def cpu_seconds(folder, file, *flags, **variables):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "merit", "test", "-q", file, *flags]
    done = subprocess.run(
        command, cwd=folder, env={**os.environ, **variables}, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(done.stdout + done.stderr)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main():
    with tempfile.TemporaryDirectory() as folder, Vendor() as vendor:
        os.environ.pop("MERIT_NO_CACHE", None)
        os.environ.update(MERIT_CACHE_DIR=folder, MERIT_JUDGE_BASE_URL=vendor.url)
        judges = {"local:fast": "local:fast", "openai": "openai:mock", "predicate API": vendor.url}
        for shape, body in SHAPES.items():
            for file, check in (("plain.py", "assert n >= 0"), ("judged.py", VERDICT)):
                Path(folder, file).write_text(HEAD + body.format(check=check) + TAIL)
            for label, judge in judges.items():
                cpu_seconds(folder, "judged.py", "--judge", judge, "--concurrency", "10", FILLING="1")
                vendor.seen.clear()
                pairs = [
                    (cpu_seconds(folder, "judged.py", "--judge", judge), cpu_seconds(folder, "plain.py"))
                    for _ in range(ROUNDS)
                ]
                cached, plain = map(statistics.median, zip(*pairs, strict=True))
                print(
                    f"{shape:12}{label:14} cached {cached:.2f} s, plain {plain:.2f} s, "
                    f"ratio {cached / plain:.2f}, {len(vendor.seen)} requests"
                )


if __name__ == "__main__":
    main()
