REFUSED = {
    "module_mark": ("pytestmark = [pytest.mark.xfail]\ndef merit_it(): ...", "use @tag.xfail"),
    "class_mark": ("@pytest.mark.skip\nclass MeritIt:\n def merit_it(self): ...", "use @tag.skip"),
    "plugin_mark": ("@pytest.mark.order(1)\ndef merit_it(): ...", 'use @tag("order")'),
    "warnings": ("@pytest.mark.filterwarnings('error')\ndef merit_it(): ...", "catch_warnings"),
    "autouse": ("@pytest.fixture(autouse=True)\ndef clean(): ...\ndef merit_it(): ...", "fixture `clean`"),
    "class_autouse": (
        "class MeritIt:\n @pytest.fixture(autouse=True)\n def own(self): ...\n def merit_it(self): ...",
        "fixture `own`",
    ),
    "fixture": ("@pytest.fixture\ndef bot(): ...\ndef merit_it(bot): ...", "make it a @resource"),
    "capsys": ("def merit_it(capsys): ...", "use `captured_output`"),
    "module_hook": ("def teardown_module(): ...\ndef merit_it(): ...", "a `teardown_module`"),
    "inherited_hook": (
        "class Base(unittest.TestCase):\n def setUp(self): ...\n"
        "class MeritIt(Base):\n def merit_it(self): ...",
        "a `setUp`",
    ),
    "cleanup": ("class MeritIt(unittest.TestCase):\n def merit_it(self): self.addCleanup(int)", "addCleanup"),
    "marked_row": (
        "@parametrize('n', [pytest.param(1, marks=pytest.mark.skip)])\ndef merit_it(n): ...",
        "`marks` of a pytest.param",
    ),
}


def test_a_habit_that_would_be_ignored_says_what_to_write(project):
    for name, (source, _) in REFUSED.items():
        project.write(f"merit_{name}.py", f"import pytest, unittest\nfrom merit import parametrize\n{source}")
    outcome = project.merit("test")
    assert outcome.totals == f"{len(REFUSED)} errors"
    assert [advice for _, advice in REFUSED.values() if advice not in outcome.out] == []


def test_the_habits_that_work(project):
    outcome, statuses = project.statuses(
        """
        import time, unittest, pytest
        from merit import parametrize
        pytestmark = pytest.mark.asyncio
        @parametrize("text", [pytest.param("", id="empty"), pytest.param("a")])
        def merit_row(text): assert text
        @pytest.mark.timeout(0.1)
        def merit_limited(): time.sleep(60)
        @pytest.mark.slow
        def merit_tagged(): assert False
        class MeritCase(unittest.TestCase):
            def merit_plain(self): self.assertTrue(True)
        """,
        "--skip-tag",
        "slow",
    )
    assert statuses == {
        "merit_row[empty]": "FAILED",
        "merit_row[text=a]": "PASSED",
        "merit_limited": "TIMEOUT",
        "MeritCase::merit_plain": "PASSED",
    }
    assert "is not run" not in outcome.err


def test_what_looks_like_a_test_and_is_not_run_gets_a_warning(project):
    outcome = project.test(
        """
        def test_rows(): return [1]
        def forgets_to_return(function): ...
        def test_forgotten(): ...
        def Merit_capital(): ...
        @forgets_to_return
        def merit_lost(): ...
        def merit_outer():
            def merit_indented(): ...
        class Checks:
            def merit_alone(self): ...
        class TestOld:
            def test_old(self): ...
        class Shared:
            def merit_inherited(self): assert test_rows()
        class MeritHeir(Shared):
            def test_method(self): ...
        """
    )
    warned = [line.split("`")[1] for line in outcome.err.splitlines()]
    assert warned == [
        "test_forgotten",
        "Merit_capital",
        "merit_lost",
        "merit_indented",
        "Checks.merit_alone",
        "TestOld.test_old",
        "MeritHeir.test_method",
    ]
    assert outcome.totals == "2 passed"
