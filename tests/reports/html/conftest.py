from contextlib import ExitStack

import pytest

from merit.reports.html import write_html
from merit.scoring.comparison import compare
from tests.browser import opened


@pytest.fixture
def show(browser, tmp_path):
    """Writes a run's report to `report.html`, and opens it."""
    with ExitStack() as stack:

        def show(record, history=(), base=None, **options):
            write_html(record, tmp_path / "report.html", history, base and compare(base, record))
            return stack.enter_context(opened(browser, tmp_path / "report.html", **options))

        yield show
