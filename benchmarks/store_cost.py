"""What the store and the HTML report cost at 10,000 tests. Usage: python benchmarks/store_cost.py

Runs with and without the store take turns, and the target is at most 1.2 times the time. The report, of
plain tests and of tests with a verdict and a trace each, should answer a search within 2 s of being opened.
"""

import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

ROUNDS = 9
PLAIN = """
from merit import parametrize

@parametrize("n", range(10_000))
def merit_case(n):
    assert n >= 0
"""
JUDGED = """
from merit import Evidence, PredicateResult, has_facts, parametrize, sut

class FirstSentence:
    name = "first-sentence"

    async def evaluate(self, question):
        claim = question.reference[:40]
        found = claim in question.actual
        word = "stated" if found else "missing"
        evidence = Evidence(claim, word, found, not found, "reference", (0, 40), (0, 40))
        return PredicateResult(found, evidence=(evidence,) * 3)

@sut
def bot(n):
    return f"Order {n if n % 10 else 0} ships on Monday from the store nearest to you. " * 5

@parametrize("n", range(10_000))
async def merit_case(n, bot):
    source = f"Order {n} ships on Monday from the store nearest to you. " * 20
    assert await has_facts(bot(n), source, judge=FirstSentence())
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


def report_cost(browser, folder, title):
    writing, _ = merit(folder, "report", "--html", "report.html")
    times = []
    for _ in range(3):
        page = browser.new_page()
        began = time.perf_counter()
        page.goto((folder / "report.html").as_uri())
        page.get_by_label("Search").fill("n=9990")
        page.wait_for_function("() => document.querySelectorAll('.test').length === 1")
        times.append(time.perf_counter() - began)
        page.close()
    size = (folder / "report.html").stat().st_size / 1e6
    print(f"{title}: {size:.1f} MB, written in {writing:.1f} s, usable in {statistics.median(times):.2f} s")


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        store_cost(folder)
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        report_cost(browser, folder, "report of plain tests")
        (folder / "merit_it.py").write_text(JUDGED)
        merit(folder, "test", "-q", "--trace", "--no-cache")
        report_cost(browser, folder, "report with a verdict and a trace each")


if __name__ == "__main__":
    main()
