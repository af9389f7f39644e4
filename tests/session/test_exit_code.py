import sys

import pytest

from tests.project import REPOSITORY, Project


@pytest.mark.skipif(sys.platform == "win32", reason="each run is a fork")
def test_random_suites_exit_as_the_rules_say_however_they_are_run():
    outcome = Project(REPOSITORY).python("-m", "tests.session.random_suites", 12)
    assert outcome.code == 0, outcome.text
    assert "suites: 12, " in outcome.out
