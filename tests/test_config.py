import pytest

from merit import config
from merit.core.errors import UsageError

SUITE = "import merit\ndef merit_a(): assert False\n@merit.tag('slow')\ndef merit_b(): assert False"


def test_flags_override_variables_which_override_the_file(project, monkeypatch):
    project.write("pyproject.toml", "[tool.merit]\nconcurrency = 2\ntest-timeout = 3\nmax_cost = 4")
    monkeypatch.setenv("MERIT_TEST_TIMEOUT", "30")
    monkeypatch.setenv("MERIT_MAX_COST", "40")
    settings = config.load(project.root, {"max_cost": "400"})
    assert (settings.concurrency, settings.test_timeout, settings.max_cost) == (2, 30, 400)


def test_a_file_saved_on_windows_gives_the_same_settings(project):
    (project.root / "merit.toml").write_bytes(b"\xef\xbb\xbfconcurrency = 2\r\n")
    assert config.load(project.root).concurrency == 2


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("concurrency = 'many'", "`concurrency` in .* must be a whole number"),
        ("timeout = nan", "a number above 0"),
        ("trace = 'perhaps'", "true or false"),
        ("addopts = '-k \"open'", "addopts"),
        ("timeout = ", "cannot read .*merit.toml"),
    ],
)
def test_a_bad_value_names_its_key(project, text, said):
    project.write("merit.toml", text)
    with pytest.raises(UsageError, match=said):
        config.load(project.root)


def test_the_command_reads_paths_tags_and_addopts_and_warns_of_an_unknown_key(project):
    project.write(
        "merit.toml", "test-paths = ['evals']\naddopts = '--skip-tag slow -k nothing'\nconcurency = 2"
    )
    project.write("evals/merit_a.py", SUITE)
    project.write("other/merit_b.py", SUITE)
    outcome = project.merit("test", "-k", "merit")
    assert outcome.totals == "1 failed"
    assert outcome.err.count("did you mean `concurrency`?") == 1


def test_the_command_loads_dotenv_and_an_import_does_not(project):
    project.write(".env", "GREETING=hello")
    assert project.test("import os\ndef merit_a(): assert os.environ['GREETING'] == 'hello'").code == 0
    assert (
        project.python("-c", "import os; from merit import *; print(os.getenv('GREETING'))").out == "None\n"
    )


def test_a_flag_turns_off_its_rival_in_the_file(project):
    project.write("merit.toml", "replay = true\nno-db = true")
    settings = config.load(project.root, {"record": True, "db_path": "runs.db"})
    assert (settings.record, settings.replay, settings.no_db) == (True, False, False)


def test_a_report_is_never_written_over_a_test_file(project):
    assert project.test(SUITE, "--json", "merit_it.py").code == 2
    assert project.read("merit_it.py") == SUITE
