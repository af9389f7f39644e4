"""How soon a large HTML report can be used. Usage: python benchmarks/report_page.py [--baseline SRC]

Each test has a verdict and a trace. A report of 5 variants by 2,000 cases should take at most twice as long
as one of 10,000 tests. With `--baseline`, the latter is also made by the Merit in the folder SRC, such as the
`src` of an earlier release. A page is usable once it has answered a search. The pages take turns.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

ROUNDS = 5
SUITE = """
import merit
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
def bot(order, voice):
    wrong = (order + voice) % 10 == 0
    return f"Order {0 if wrong else order} ships on Monday from the store nearest to you. " * 5 + "!" * voice

async def check(bot, order, voice):
    source = f"Order {order} ships on Monday from the store nearest to you. " * 20
    assert await has_facts(bot(order, voice=voice), source, judge=FirstSentence())
"""
TESTS = """
@parametrize("n", range(10_000))
async def merit_case(n, bot):
    await check(bot, n, 0)
"""
VARIANTS = """
@merit.variants("model", range(5))
@parametrize("n", range(2_000))
async def merit_case(n, model, bot):
    await check(bot, n, model)
"""
# It fails in one variant, so the search finds one test on each page.
SEARCHED = "n=1990]"


def write_report(folder, tests, source=None):
    """Run the suite and write its report. Returns the page, and the CPU time that writing it took."""
    folder.mkdir()
    (folder / "merit_it.py").write_text(SUITE + tests)
    env = dict(os.environ)
    if source:
        env["PYTHONPATH"] = str(source.resolve())

    def merit(*arguments):
        before = os.times()
        command = [sys.executable, "-m", "merit", *arguments]
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
        if done.returncode > 1 or "error" in done.stdout[-300:] or done.stderr:
            sys.exit(done.stdout[-2000:] + done.stderr)
        after = os.times()
        return after.children_user + after.children_system - before.children_user - before.children_system

    merit("test", "-q", "--trace", "--no-cache")
    return folder / "report.html", merit("report", "--html", "report.html")


def seconds_until_usable(browser, file):
    page = browser.new_page()
    began = time.perf_counter()
    page.goto(file.as_uri())
    page.get_by_label("Search").fill(SEARCHED)
    page.wait_for_function("() => document.querySelectorAll('.test').length === 1")
    seconds = time.perf_counter() - began
    page.close()
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", type=Path, metavar="SRC")
    baseline = parser.parse_args().baseline
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        pages = {}
        if baseline:
            pages["10,000 tests, baseline"] = write_report(Path(scratch, "baseline"), TESTS, baseline)
        pages["10,000 tests"] = write_report(Path(scratch, "tests"), TESTS)
        pages["5 variants by 2,000 cases"] = write_report(Path(scratch, "variants"), VARIANTS)
        offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=offline)
        rounds = [[seconds_until_usable(browser, file) for file, _ in pages.values()] for _ in range(ROUNDS)]
        for column, (title, (file, writing)) in enumerate(pages.items()):
            seconds = statistics.median(times[column] for times in rounds)
            ratio = statistics.median(times[column] / times[0] for times in rounds)
            print(
                f"{title}: {file.stat().st_size / 1e6:.1f} MB, written in {writing:.1f} s of CPU, "
                f"usable in {seconds:.2f} s, which is {ratio:.2f} times the first"
            )


if __name__ == "__main__":
    main()
