import os
import pty
import re
import subprocess
import sys


def test_odd_text_is_shown_as_text_and_stored(project):
    outcome = project.test(r"""
        import merit
        def merit_skips(): merit.skip("[/INST] :smile:")
        def merit_fails():
            print("\x1b[2Jcleared")
            assert False, "lone \ud800 and \x1b[31mred"
    """)
    for shown in (outcome, project.merit("show", "-v")):
        assert "\x1b" not in shown.out
        for text in ("[/INST] :smile:", r"lone \ud800 and \x1b[31mred", r"\x1b[2Jcleared"):
            assert text in shown.out


def test_a_narrow_encoding_does_not_hide_the_failure(project):
    source = "def merit_a():\n print('🙂')\n assert '🙂' == 'x'\ndef merit_b(): ..."
    outcome = project.test(source, env={"PYTHONIOENCODING": "cp1252"})
    assert outcome.totals == "1 passed, 1 failed"
    assert r"assert '\U0001f642' == 'x'" in outcome.out


def test_the_run_ends_with_its_id_and_totals(project):
    lines = project.test("def merit_a(): ...", "-q").out.splitlines()
    assert re.fullmatch(r"run_id: [0-9a-f-]{36}", lines[0])
    assert re.fullmatch(r"1 passed in \d+\.\ds", lines[1])


def test_a_terminal_gets_colour_and_a_live_count(project):
    project.write("merit_it.py", "def merit_a(): ...\ndef merit_b(): assert False")
    ours, theirs = pty.openpty()
    env = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
    subprocess.run(
        [sys.executable, "-m", "merit", "test"], cwd=project.root, stdout=theirs, env=env, check=False
    )
    shown = os.read(ours, 4096).decode()
    os.close(ours)
    os.close(theirs)
    assert "1/2 1 passed" in shown
    assert "\x1b[31mFAILED" in shown


def test_a_reader_that_goes_away_changes_neither_the_exit_code_nor_the_store(project):
    project.write("merit_it.py", "import merit\n@merit.repeat(3000)\ndef merit_a(): ...")
    with project.start("-m", "merit", "test") as process:
        process.stdout.close()
        assert process.wait(120) == 0
    assert project.merit("show").totals == "3000 passed"
