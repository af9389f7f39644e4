import pytest

LOG = """
import asyncio, merit
from merit import Scope, resource, sut
def log(text):
    with open("log.txt", "a") as file: print(text, file=file)
"""


def logged(project):
    return project.read("log.txt").splitlines()


def test_each_scope_builds_once_and_tears_down_in_reverse(project):
    project.write("log.py", LOG)
    project.write(
        "merit_conf.py",
        """
        from log import *
        @resource(scope=Scope.SESSION)
        async def run():
            log("+run"); yield; log("-run")
        @resource(scope="suite")
        def file(run):
            log("+file"); yield; log("-file")
        @resource
        def first(file):
            log("+first"); yield; log("-first")
        @resource
        async def second(first):
            log("+second"); yield; log("-second")
        """,
    )
    project.write("merit_a.py", "def merit_one(second, first): assert False\nasync def merit_two(first): ...")
    project.write("sub/merit_b.py", "def merit_three(file): ...")
    assert project.merit("test").totals == "2 passed, 1 failed"
    steps = "+run +file +first +second -second -first +first -first -file +file -file -run"
    assert logged(project) == steps.split()


def test_tests_that_ask_at_once_share_one_build_and_its_hooks(project):
    project.write("log.py", LOG)
    outcome = project.test(
        """
        from log import *
        async def doubled(value): return value * 2
        @resource(scope="session", on_resolve=doubled, on_injection=lambda v: v + 1, on_teardown=log)
        async def slow():
            log("built")
            await asyncio.sleep(0.05)
            return 10
        @merit.repeat(8)
        async def merit_it(slow): assert slow == 21
        """,
        "--concurrency=8",
    )
    assert (outcome.totals, logged(project)) == ("8 passed", ["built", "20"])


def test_a_name_resolves_nearest_first(project):
    project.write("merit_conf.py", "import merit\n@merit.resource\ndef model(): return 'conf'")
    project.write(
        "lib.py",
        "import merit\n@merit.resource\ndef key(): return 1\n@merit.resource\ndef client(key): return key",
    )
    project.write(
        "merit_a.py",
        """
        import merit
        @merit.resource
        def model(model): return model + "+a"
        def merit_it(model, size=3): assert (model, size) == ("conf+a", 3)
        """,
    )
    project.write(
        "merit_b.py",
        "from lib import client\ndef merit_it(model, client): assert (model, client) == ('conf', 1)",
    )
    assert project.merit("test").totals == "2 passed"


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (
            "@resource\ndef thign(): ...",
            "no resource `thing` for merit_it (merit_it.py:4); did you mean `thign`?",
        ),
        ("@resource\ndef thing(other): ...\n@resource\ndef other(thing): ...", "thing -> other -> thing"),
        ("@resource(scope='session')\ndef thing(captured_output): ...", "ends sooner"),
        ("@resource\ndef thing(): raise KeyError('k')", "in set-up: KeyError: 'k'"),
        ("@resource\ndef thing():\n return\n yield", "without a `yield`"),
        ("@resource\nasync def thing():\n yield\n yield", "a second `yield`"),
        ("@resource\ndef thing():\n yield\n 1 / 0", "in the teardown of `thing`: ZeroDivisionError"),
    ],
)
def test_a_broken_resource_is_an_error_of_its_test(project, source, said):
    outcome = project.test(
        f"from merit import resource\n{source}\ndef merit_it(thing): ...\ndef merit_ok(): ..."
    )
    assert (outcome.code, outcome.totals) == (1, "1 passed, 1 error")
    assert said in outcome.out


def test_a_session_teardown_error_is_in_a_whole_summary(project):
    outcome = project.test("""
        from merit import resource
        @resource(scope="session")
        def first():
            yield
            print("first is closed")
        @resource(scope="session")
        def second(first):
            yield
            raise OSError("stuck")
        def merit_it(second): ...
    """)
    assert (outcome.code, outcome.totals) == (1, "1 passed, 1 error")
    assert "OSError: stuck" in outcome.out
    assert "first is closed" in outcome.out


def test_sqlite_connections_work_as_resources(project):
    outcome = project.test("""
        import sqlite3
        from merit import resource, run_inline
        def connection():
            database = sqlite3.connect(":memory:")
            yield database
            database.close()
        @resource(scope="session")
        def shared(): yield from connection()
        @resource(scope="session")
        def only_async(): yield from connection()
        @resource
        def own(): yield from connection()
        def use(*databases): return [database.execute("select 1") for database in databases]
        def merit_one(shared, own): use(shared, own)
        async def merit_two(only_async, own): use(only_async, own)
        @run_inline
        def merit_three(own): use(own)
        def merit_four(shared): use(shared)
    """)
    assert outcome.totals == "4 passed", outcome.text


def test_a_task_group_may_span_the_yield_of_a_resource(project):
    outcome = project.test("""
        import anyio, contextvars
        from merit import resource
        user = contextvars.ContextVar("user")
        @resource(scope="session")
        async def server():
            async with anyio.create_task_group() as group:
                group.start_soon(anyio.sleep_forever)
                yield
                group.cancel_scope.cancel()
        @resource
        def signed_in():
            token = user.set("me")
            yield
            user.reset(token)
        async def merit_one(server, signed_in): assert user.get() == "me"
        def merit_two(server): assert user.get(None) is None
    """)
    assert outcome.totals == "2 passed", outcome.text


def test_systems_under_test_are_injected_and_stay_callable(project):
    outcome = project.test("""
        from merit import resource, sut
        @resource
        def index(): return ["doc"]
        @sut
        class RAGSystem:
            built = 0
            def __init__(self, index):
                RAGSystem.built += 1
                self.index = index
            def __call__(self, query): return self.index
        @sut(method="plan")
        class TravelOpsSUT:
            async def plan(self): return "trip"
        @sut(name="words")
        def stream(text): yield from text.split()
        async def merit_one(rag_system, travel_ops_sut, words, trace_context):
            assert isinstance(rag_system, RAGSystem) and rag_system("q") == ["doc"]
            assert await travel_ops_sut.plan() == "trip"
            assert list(words("a b")) == list(stream("a b")) == ["a", "b"]
            names = [span.name for span in trace_context.get_sut_spans()]
            assert names == ["sut.rag_system", "sut.travel_ops_sut", "sut.words", "sut.words"]
        def merit_two(rag_system):
            assert RAGSystem.built == 1
            assert RAGSystem(["other"])("q") == ["other"]
    """)
    assert outcome.totals == "2 passed", outcome.text


def test_no_gate_is_lost_to_a_namesake_or_to_a_forgotten_parameter(project):
    outcome = project.test("""
        import merit
        def gated():
            @merit.metric
            def rate():
                yield (records := merit.Metric())
                assert records.mean == 1
            return rate
        good, bad, forgotten = gated(), gated(), gated()
        def merit_it(bad, good): good.add_record(True), bad.add_record(False)
    """)
    assert outcome.totals == "1 passed, 1 error, 1 gate failed"


def test_a_build_that_is_too_slow_is_not_paid_for_by_every_test(project):
    source = """
        import time, merit
        @merit.resource(scope="session")
        def index(): time.sleep(900)
        @merit.repeat(3)
        def merit_it(index): ...
    """
    assert project.test(source, "--test-timeout=0.5").totals == "2 errors, 1 timeout"
