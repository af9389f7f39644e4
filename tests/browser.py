"""The real Chromium, for the tests of the HTML report."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-gpu",
]


@contextmanager
def chromium():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=_OFFLINE)


@contextmanager
def opened(browser, file, fragment="", **options):
    """The page at `file`, which must raise no error and ask for nothing else."""
    context = browser.new_context(offline=True, **options)
    page, faults = context.new_page(), []
    page.on("pageerror", faults.append)
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url.startswith(file.as_uri()) or faults.append(request.url))
    try:
        page.goto(file.as_uri() + fragment)
        yield page
    finally:
        context.close()
    assert not faults
