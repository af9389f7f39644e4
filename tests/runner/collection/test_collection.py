import pytest

PASSING = "def merit_ok(): assert True\n"


def ids(project, *args, **options):
    outcome = project.merit("test", "--collect-only", *args, **options)
    return [line for line in outcome.out.splitlines() if "::" in line]


def test_functions_and_methods_are_collected_in_file_order(project):
    project.write(
        "evals/merit_b.py",
        """
        import merit
        def merit_z(): ...
        class MeritChat:
            def merit_b(self): ...
            @staticmethod
            def merit_a(): ...
            def helper(self): ...
        class Other:
            def merit_not(self): ...
        async def merit_a(): ...
        @merit.resource
        def merit_judge(): ...
        merit_value = 3
        """,
    )
    for ignored in (".hidden/merit_x.py", "env/merit_x.py", "evals/test_x.py", "evals/merit_conf.py"):
        project.write(ignored, PASSING)
    project.write("env/pyvenv.cfg", "")
    project.write("conftest.py", "raise SystemExit")
    names = ["merit_z", "MeritChat::merit_b", "MeritChat::merit_a", "merit_a"]
    assert ids(project) == [f"evals/merit_b.py::{name}" for name in names]
    assert ids(project, "evals/test_x.py") == ["evals/test_x.py::merit_ok"]
    assert not (project.root / ".merit").exists()


def test_each_method_gets_a_new_instance(project):
    outcome = project.test("""
        class MeritState:
            def __init__(self): self.seen = []
            def merit_one(self):
                self.seen.append(1)
                assert self.seen == [1]
            async def merit_two(self): assert self.seen == []
    """)
    assert outcome.totals == "2 passed"


def test_ids_spell_parameters_and_repeats_and_are_unique(project):
    project.write(
        "merit_it.py",
        r"""
        from merit import parametrize, repeat
        @parametrize("a", [0, 0])
        @parametrize("b,c", [("x\ny", object())])
        def merit_p(a, b, c): ...
        @repeat(2)
        @parametrize("a", [[1]], ids=["one"])
        def merit_r(a): ...
        """,
    )
    names = [
        r"merit_p[a=0-b=x\ny-c=0]",
        r"merit_p[a=0#2-b=x\ny-c=0]",
        "merit_r[one-repeat=1]",
        "merit_r[one-repeat=2]",
    ]
    assert ids(project) == [f"merit_it.py::{name}" for name in names]
    assert ids(project, f"merit_it.py::{names[0]}") == [f"merit_it.py::{names[0]}"]


@pytest.mark.parametrize(
    ("args", "names"),
    [
        (["-k", "REFUND and not slow"], ["merit_refund"]),
        (["-t", "slow"], ["MeritSlow::merit_refund_big", "MeritSlow::merit_other"]),
        (["--skip-tag", "slow"], ["merit_refund"]),
        (["merit_it.py::MeritSlow", "-t", "big"], ["MeritSlow::merit_refund_big"]),
        (["merit_it.py::merit_refund", "merit_it.py::merit_refund"], ["merit_refund"]),
    ],
)
def test_selection(project, args, names):
    project.write(
        "merit_it.py",
        """
        from merit import tag
        def merit_refund(): ...
        @tag("slow")
        class MeritSlow:
            @tag("big")
            def merit_refund_big(self): ...
            def merit_other(self): ...
        """,
    )
    assert ids(project, *args) == [f"merit_it.py::{name}" for name in names]


@pytest.mark.parametrize(
    ("args", "code", "said"),
    [
        (["-k", "nothing"], 5, "no tests ran"),
        (["-k", "a and"], 2, "needs a word at the end"),
        (["merit_ti.py"], 2, "did you mean `merit_it.py`?"),
        (["merit_it.py::merit_ko"], 2, "did you mean `merit_it.py::merit_ok`?"),
        (["--concurrency", "-1"], 2, "--concurrency must be a whole number"),
        (["--nonsense"], 2, "--nonsense"),
        (["--judge", "gpt"], 2, "gpt"),
        (["--record", "--replay"], 2, "not both"),
        (["--json", "."], 2, "it is a folder"),
    ],
)
def test_wrong_usage_and_empty_selections_have_their_exit_codes(project, args, code, said):
    outcome = project.test(PASSING, *args)
    assert (outcome.code, said in outcome.text) == (code, True), outcome.text


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("x = 1\ndef broken(:\n", "merit_b.py:2"),
        ("import sys\nsys.exit(0)", "tried to end the process"),
        ("import os\nos._exit(0)", "tried to end the process"),
        ("import not_installed", "No module named 'not_installed'"),
        ("def merit_a(): assert False\ndef merit_a(): ...", "defined twice"),
        ("def merit_a(): assert (False, 'why')", "cannot fail"),
        ("def merit_a(): assert (x for x in [False])", "cannot fail"),
        ("import merit\n@merit.parametrize('a', [])\ndef merit_a(a): ...", "no rows"),
        ("import merit\n@merit.tag.skip\ndef merit_a(): ...", "needs brackets"),
        ("import merit\n@merit.repeat(2, min_passes=0)\ndef merit_a(): ...", "min_passes"),
    ],
)
def test_a_file_that_does_not_import_fails_the_run_and_the_others_run(project, source, said):
    for name, text in (("a", PASSING), ("b", source), ("c", PASSING)):
        project.write(f"merit_{name}.py", text)
    outcome = project.merit("test")
    assert (outcome.code, outcome.totals) == (1, "2 passed, 1 error")
    assert said in outcome.out


def test_each_folder_gets_its_own_neighbours_and_the_root_is_importable(project):
    project.write("pyproject.toml", "")
    project.write("app.py", "NAME = 'app'")
    for folder in ("a", "b"):
        project.write(f"{folder}/helper.py", f"NAME = {folder!r}")
        project.write(f"{folder}/merit_conf.py", f"NAME = {folder!r}")
        project.write(
            f"{folder}/merit_same.py",
            "import app, helper, merit_conf\n"
            f"def merit_it(): assert __import__('helper').NAME == merit_conf.NAME == {folder!r}",
        )
    project.write("pkg/__init__.py", "")
    project.write("pkg/near.py", "")
    project.write("pkg/merit_same.py", f"from . import near\n{PASSING}")
    assert project.merit("test").totals == "3 passed"
    assert ids(project, cwd="b") == ["b/merit_same.py::merit_it"]


def test_a_file_saved_by_a_windows_editor_is_read(project):
    (project.root / "merit_it.py").write_bytes("\ufeffdef merit_a():\r\n    assert 'é' == 'e'\r\n".encode())
    assert "assert 'é' == 'e'" in project.merit("test").out


def test_a_skip_at_import_skips_the_file(project):
    outcome = project.test("import merit\nmerit.skip('no GPU')")
    assert (outcome.code, outcome.totals) == (0, "1 skipped")


def test_a_secret_in_an_id_is_masked_and_the_test_still_counts(project):
    outcome = project.test("def merit_changepassword(): ...", env={"DB_PASSWORD": "changepassword"})
    assert (outcome.code, "changepassword" in outcome.text) == (0, False)


def test_what_only_pytest_reads_is_refused(project):
    outcome = project.test("""
        import pytest
        @pytest.mark.skip
        def merit_marked(): ...
        @pytest.mark.asyncio
        async def merit_harmless(): ...
        class MeritIt:
            def teardown_method(self): assert False
            def merit_it(self): ...
    """)
    assert outcome.totals == "1 passed, 2 errors"


def test_a_misspelt_tag_and_deselected_tests_are_pointed_out(project):
    source = "from merit import tag\n@tag('a')\ndef merit_a(): ...\n@tag('smoke')\ndef merit_b(): ..."
    outcome = project.test(source, "-t", "a", "-t", "smok")
    assert "did you mean `smoke`?" in outcome.err
    assert "1 test, 1 more deselected" in outcome.out
