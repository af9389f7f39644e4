import os

import pytest
from hypothesis import settings

from tests.browser import browser, launcher  # noqa: F401
from tests.project import Project

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch):
    """The developer's keys and Merit settings reach no test, and no test reads another's verdicts."""
    for name in list(os.environ):
        if name.startswith(("MERIT_", "OPENAI_", "ANTHROPIC_", "OTEL_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("MERIT_NO_CACHE", "true")
    # A command that a test calls in process leaves its settings active.
    monkeypatch.setattr("merit.config._active", None)


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The tests that load a model go to one worker, so that memory holds one model at a time."""
    for item in items:
        if item.get_closest_marker("model"):
            item.add_marker(pytest.mark.xdist_group("model"))
