import json
import shutil
import signal

import pytest

from tests.project import REPOSITORY

DIE_MIDWAY = """
def stems(text, stems=stems):
    if os.environ.get("DIE") and text == "How often should I descale?":
        os.kill(os.getpid(), 9)
    return stems(text)
"""
STALE = ("warranty-", "care-", "coffee-", "contact-phone", "contact-chat", "contact-email")


@pytest.mark.model
def test_broken_retrieval_fails_the_gates_and_compare_names_the_cases_even_after_a_kill(project):
    ignored = shutil.ignore_patterns(".merit", "__pycache__")
    shutil.copytree(REPOSITORY / "examples/support_bot", project.root, dirs_exist_ok=True, ignore=ignored)
    project.write("bot.py", project.read("bot.py") + DIE_MIDWAY)
    cached = {"MERIT_NO_CACHE": "false", "MERIT_CACHE_DIR": str(project.root / "cache")}
    broken = {**cached, "BREAK_RETRIEVAL": "1"}

    sound = project.merit("test", env=cached)
    assert (sound.code, sound.totals) == (0, "48 passed"), sound.text

    assert project.merit("test", env={**broken, "DIE": "1"}).code == -signal.SIGKILL
    resumed = project.merit("test", "--resume", "--json", "run.json", env=broken)
    assert (resumed.code, resumed.totals) == (1, "48 passed, 2 gates failed"), resumed.text
    assert "products  0.0% (0 of 12)" in resumed.out

    compared = project.merit("compare", "latest~1", "latest")
    assert compared.code == 1
    assert "Significantly worse: `complete`, `grounded`. 48 tests in common, 15 regressed" in compared.out
    assert '"Espresso machines have a 2-year warranty."' in compared.out
    results = json.loads(project.read("run.json"))["results"]
    for result in (each for each in results if (each["spec"]["case_id"] or "").startswith(STALE)):
        assert f"{result['spec']['id']}: worse in" in compared.out
        assert any(evidence["at_fault"] for evidence in result["verdicts"][0]["result"]["evidence"])
    assert project.merit("report", "--compare", "latest~1").code == 0
