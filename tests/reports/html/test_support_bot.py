"""From a broken and killed run of the example to the sentences at fault, with the real judge and browser."""

import re
import shutil

import pytest

from merit.reports.json_file import read_json
from tests.browser import opened
from tests.project import REPOSITORY

DIE_MIDWAY = """
if os.environ.get("DIE_MIDWAY"):
    answers = iter(range(33, -1, -1))
    retrieve = SupportBot.retrieve
    SupportBot.retrieve = lambda *given: retrieve(*given) if next(answers) else os.kill(os.getpid(), 9)
"""


@pytest.mark.model
@pytest.mark.parametrize("browser", ["chromium"], indirect=True)
def test_a_regression_is_traced_to_its_sentences_across_a_kill(project, monkeypatch, browser):
    monkeypatch.setenv("MERIT_NO_CACHE", "false")
    monkeypatch.setenv("MERIT_CACHE_DIR", str(project.root / ".cache"))
    example = REPOSITORY / "examples" / "support_bot"
    shutil.copytree(example, project.root, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".merit"))
    project.write("bot.py", project.read("bot.py") + DIE_MIDWAY)
    broken = {"BREAK_RETRIEVAL": "1"}
    assert project.merit("test", "--trace", "--run-id", "before").code == 0
    project.merit("test", "--trace", env=broken | {"DIE_MIDWAY": "1"})
    assert "unfinished  33 passed" in project.merit("runs").out
    assert project.merit("test", "--trace", "--resume", "--json", "after.json", env=broken).code == 1

    compared = project.merit("compare", "before", "latest")
    named = re.findall(r"^  (merit_support\.py::\S+):", compared.out.partition("Fixed")[0], re.MULTILINE)
    assert compared.code == 1 and len(named) >= 10

    assert project.merit("report", "--compare", "before", "-o", "report.html").code == 0
    results = {result.spec.id: result for result in read_json(project.root / "after.json").results}
    with opened(browser, project.root / "report.html") as page:
        assert page.locator("#list .id").all_text_contents() == [f"{test} regressed" for test in named]
        for test, sentence in zip(named, page.locator(".test > summary q").all_text_contents(), strict=True):
            assert any(
                sentence in each.actual or sentence in each.reference for each in results[test].verdicts
            )
        assert page.locator("mark.fault").first.inner_text() == page.locator(".cause q").first.inner_text()
