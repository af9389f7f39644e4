"""Makes docs/report.png. Usage: python scripts/screenshot_report.py [OPTIONS OF `merit test`]

It runs examples/support_bot as it is and with its retrieval broken, and photographs the comparison.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

REPOSITORY = Path(__file__).resolve().parent.parent
WIDTH = 1160


def merit(folder, *arguments, **variables):
    command = [sys.executable, "-m", "merit", *arguments]
    done = subprocess.run(command, cwd=folder, env=os.environ | variables, capture_output=True, text=True)
    if done.returncode > 1:
        sys.exit(done.stdout + done.stderr)


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch, "support_bot")
        example = REPOSITORY / "examples" / "support_bot"
        shutil.copytree(example, folder, ignore=shutil.ignore_patterns(".merit"))
        merit(folder, "test", "--trace", "--run-id", "before", *sys.argv[1:])
        merit(folder, "test", "--trace", "--run-id", "after", *sys.argv[1:], BREAK_RETRIEVAL="1")
        merit(folder, "report", "--compare", "before", "--html", "report.html")
        offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=offline)
        page = browser.new_page(viewport={"width": WIDTH, "height": 900})
        page.goto((folder / "report.html").as_uri())
        first_test = page.locator(".test").first.bounding_box()
        area = {"x": 0, "y": 0, "width": WIDTH, "height": first_test["y"] + first_test["height"]}
        page.screenshot(path=REPOSITORY / "docs" / "report.png", full_page=True, clip=area)


if __name__ == "__main__":
    main()
