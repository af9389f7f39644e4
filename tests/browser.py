"""Real browsers for the tests of Merit's pages. A session starts each one once, with no network."""

import asyncio
import functools
import os
import shutil
from contextlib import contextmanager
from importlib.metadata import version

import pytest

_PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
}
_CHROMIUM_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-gpu",
]
# Playwright 1.66 sends a command that Firefox 157 and earlier do not know.
_PLAYWRIGHT_FOR_FIREFOX = "1.64."
# Playwright already turns off Firefox's updates, health reports and safe browsing.
_FIREFOX_OFFLINE = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "dom.push.connection.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
    # Starting spare processes is most of what a new page costs.
    "dom.ipc.processPrelaunch.enabled": False,
}


def _give_up(reason):
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def launch(playwright, name):
    """Start the browser `name` from PATH. Without it a test is skipped, or fails in CI."""
    program = next(filter(None, map(shutil.which, _PROGRAMS[name])), None)
    if not program:
        _give_up(f"{name} is not on PATH")
    if name == "chromium":
        return playwright.chromium.launch(executable_path=program, args=_CHROMIUM_OFFLINE)
    if not version("playwright").startswith(_PLAYWRIGHT_FOR_FIREFOX):
        _give_up(f"the tests in Firefox need Playwright {_PLAYWRIGHT_FOR_FIREFOX}x")
    # This channel drives an ordinary Firefox, over WebDriver BiDi. The variable lets a release build
    # take the setting for `services.settings.server`.
    return playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=program,
        firefox_user_prefs=_FIREFOX_OFFLINE,
        env={**os.environ, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},
    )


@pytest.fixture(scope="session")
def launcher():
    """Playwright marks its event loop as running, which would stop the session's async tests.

    So the mark is set only while a test uses a browser.
    """
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        loop = asyncio.get_running_loop()
        started = functools.cache(functools.partial(launch, playwright))

        @contextmanager
        def using(name):
            asyncio._set_running_loop(loop)
            try:
                yield started(name)
            finally:
                asyncio._set_running_loop(None)

        yield using
        asyncio._set_running_loop(loop)


def _in_one_worker(name):
    return pytest.param(name, marks=pytest.mark.xdist_group("browser"))


@pytest.fixture(params=[_in_one_worker(name) for name in _PROGRAMS])
def browser(request, launcher):
    """Runs the test in each browser."""
    with launcher(request.param) as started:
        yield started


# For a test of something that no browser does differently, or that only Chromium can be told to do.
chromium_only = pytest.mark.parametrize("browser", [_in_one_worker("chromium")], indirect=True)


@contextmanager
def opened(browser, file, fragment="", **options):
    """The page at `file`, which must raise no error and ask for nothing else."""
    context = browser.new_context(offline=True, **options)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url.startswith(file.as_uri()) or faults.append(request.url))
    try:
        page.goto(file.as_uri() + fragment)
        yield page
    finally:
        context.close()
    assert not faults
