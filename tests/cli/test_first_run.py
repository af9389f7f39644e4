import shutil

import pytest

import merit
from tests.project import REPOSITORY


@pytest.mark.model
def test_the_quickstart_passes_and_shows_the_made_up_sentence(project):
    shutil.copytree(REPOSITORY / "examples" / "quickstart", project.root, dirs_exist_ok=True)
    outcome = project.merit("test", "--trace")
    assert (outcome.code, outcome.totals) == (0, "4 passed, 1 xfailed")
    assert 'unsupported: "We also send a courier to collect it for free."' in outcome.out
    assert '"sut.shop_bot"' in project.read(".merit/traces.jsonl")


def test_init_overwrites_nothing(project):
    assert project.merit("init").code == 0
    assert "2 tests collected" in project.merit("test", "--collect-only").out
    project.write("merit_example.py", "mine")
    assert "already exists" in project.merit("init").out
    assert project.read("merit_example.py") == "mine"


def test_a_plain_test_loads_no_heavy_library(project):
    outcome = project.test("""
        import atexit, sys, merit
        from merit import has_facts, parametrize, resource, sut
        HEAVY = "numpy onnxruntime opentelemetry openai anthropic pydantic httpx jinja2 distributed".split()
        atexit.register(lambda: print("loaded:", [name for name in HEAVY if name in sys.modules]))
        @sut
        def bot(): return 1
        def merit_it(bot): assert bot()
    """)
    assert "loaded: []" in outcome.out


def test_version_and_help(project):
    assert project.merit("--version").out == f"merit {merit.__version__}\n"
    assert all(name in project.merit("--help").out for name in ("test", "compare"))
