import json

KEY = "sk-" + "a1" * 20


def test_a_childs_output_is_its_own_tests_and_is_masked(project):
    outcome = project.test(
        f"""
        import asyncio, os, subprocess, sys
        from merit import parametrize, resource
        def say(text): return [sys.executable, "-S", "-c", f"print({{text!r}})"]
        @resource(scope="session")
        def server(): subprocess.run(say("server {KEY}"))
        @parametrize("n", range(3))
        def merit_child(n, captured_output, server):
            print("before")
            subprocess.run(say(n))
            print("after")
            assert captured_output.readouterr().out == f"before\\n{{n}}\\nafter\\n"
        async def merit_async(captured_output):
            await (await asyncio.create_subprocess_exec(*say("hello"), stdout=sys.stderr)).wait()
            assert captured_output.readouterr() == ("", "hello\\n")
        def merit_piped(): assert subprocess.check_output(say("mine")).strip() == b"mine"
        def merit_shell(): assert os.waitstatus_to_exitcode(os.system("echo shell {KEY}; exit 3")) == 0
        """,
        "--concurrency",
        "6",
    )
    assert outcome.totals == "5 passed, 1 failed"
    assert "assert 3 == 0" in outcome.out
    assert f"\n    shell {'*' * len(KEY)}" in outcome.out
    assert f"server {'*' * len(KEY)}" in outcome.out
    assert KEY not in outcome.text


def test_a_passing_tests_warnings_are_kept_once(project):
    project.test(
        """
        import warnings, pytest
        from merit import repeat
        @repeat(2)
        def merit_warns(): warnings.warn("the model is retired", DeprecationWarning)
        def merit_expects():
            with pytest.warns(UserWarning): warnings.warn("expected")
        """,
        "--json",
        "run.json",
    )
    assert [result["warnings"] for result in json.loads(project.read("run.json"))["results"]] == [
        ["merit_it.py:4: DeprecationWarning: the model is retired"],
        [],
        [],
    ]


def test_a_forked_childs_output_is_kept_and_masked_and_takes_no_other_output_away(project):
    outcome = project.test(
        f"""
        import multiprocessing, os

        def merit_forks():
            os.system("echo from the shell")
            child = multiprocessing.get_context("fork").Process(target=print, args=["forked {KEY}"])
            child.start()
            child.join()
            assert False
        """
    )
    assert f"    from the shell\n    forked {'*' * len(KEY)}" in outcome.out
