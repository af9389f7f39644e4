COUNTED = """
    import atexit, cProfile, os, pstats
    from merit import parametrize, predicate, run_inline
    SIZE = int(os.environ["SIZE"])
    TABLE = {f"question {n}": "a long answer " * 9 for n in range(SIZE)}
    profile = cProfile.Profile()
    atexit.register(lambda: print("calls:", pstats.Stats(profile).total_calls))
    @predicate
    def holds(n): return False
    @run_inline
    def merit_many():
        profile.enable()
        for n, question in enumerate(TABLE):
            ok = holds(n)
            assert ok
        profile.disable()
"""


def test_the_work_grows_in_step_with_the_failed_asserts(project):
    few, many = (
        int(project.test(COUNTED, env={"SIZE": str(size)}).out.rpartition("calls:")[2]) for size in (200, 800)
    )
    assert many < 4.2 * few


def test_only_the_beginning_of_a_large_value_is_read(project):
    outcome = project.test(
        """
        class Last:
            def __repr__(self): raise SystemExit
        TABLE = {n: "answer" for n in range(5000)} | {"last": Last()}
        def merit_it(): assert TABLE[0] == "other"
        """
    )
    assert outcome.totals == "1 failed"
    assert "where TABLE = {0: 'answer', 1: 'answer'" in outcome.out
    assert "... (5,001 items in all)" in outcome.out
