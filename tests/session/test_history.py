SUITE = """
    import merit
    def merit_fails(): assert False
    async def merit_asks(): await merit.has_facts("It is red.", "It is red.", judge=merit.ScriptedJudge(True))
"""


def test_a_resumed_replay_does_not_go_live(project):
    assert project.test(SUITE, "--replay", "-x").totals == "1 failed, 1 not run"
    assert project.merit("test", "--resume").totals == "1 failed, 1 error"
    assert "already finished" in project.merit("test", ".", "--resume").err


def test_a_resume_takes_no_other_selection(project):
    project.test(SUITE, "-x")
    assert project.merit("test", "-k", "asks", "--resume").code == 2


def test_a_test_that_the_runs_limit_cut_off_runs_again(project):
    source = "import os, time\ndef merit_it(): time.sleep(int(os.environ['NAP']))"
    assert project.test(source, "--timeout=3", env={"NAP": "900"}).totals == "1 timeout"
    assert project.merit("test", "--resume", env={"NAP": "0"}).code == 0
