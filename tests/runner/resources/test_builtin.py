import os
import sys
from pathlib import Path

import pytest

from merit.runner.resources.monkeypatch import MonkeyPatch


def test_a_test_that_patches_has_the_process_to_itself(project):
    outcome = project.test(
        """
        import asyncio, os
        from merit import parametrize, resource
        flying, most = set(), []
        @resource
        def staging(monkeypatch): monkeypatch.setenv("STAGE", "on")
        async def fly(name):
            flying.add(name)
            await asyncio.sleep(0.02)
            most.append(len(flying))
            flying.remove(name)
            return most[-1]
        @parametrize("n", range(4))
        async def merit_before(n):
            await fly(n)
            assert "STAGE" not in os.environ
        @parametrize("n", range(2))
        async def merit_patches(n, staging):
            assert not flying
            assert (await fly(("patch", n)), os.environ["STAGE"]) == (1, "on")
        merit_after = merit_before
        """,
        "--concurrency",
        "5",
    )
    assert outcome.totals == "10 passed"


def test_a_folder_and_a_case_scoped_system_are_new_for_each_test(project):
    outcome = project.test(
        """
        from merit import repeat, sut
        folders = []
        @sut(scope="case")
        class Agent:
            def __init__(self, tmp_path): self.folder, self.history = tmp_path, []
            def __call__(self, text): self.history.append(text)
        @sut
        class Lasting:
            def __init__(self, monkeypatch): ...
            def __call__(self): ...
        @repeat(3)
        def merit_fresh(agent, tmp_path):
            agent("hello")
            assert (agent.history, agent.folder, list(tmp_path.iterdir())) == (["hello"], tmp_path, [])
            assert not any(folder.exists() for folder in folders)
            (tmp_path / "note").write_text("x")
            folders.append(tmp_path)
        def merit_patch_would_outlast_the_test(lasting): ...
        """
    )
    assert outcome.totals == "3 passed, 1 error"
    assert "cannot use `monkeypatch`" in outcome.out


@pytest.mark.parametrize("kind", [MonkeyPatch, pytest.MonkeyPatch])
def test_each_change_is_made_and_undone_as_in_pytest(kind, tmp_path):
    class Shop:
        limit = 1
        price = staticmethod(lambda: 2)

    table = {"a": 1, "b": 2}
    before = dict(vars(Shop)), dict(table), dict(os.environ), list(sys.path), Path.cwd(), os.path.altsep
    with kind.context() as patch:
        patch.setattr(Shop, "price", 3)
        patch.setattr(Shop, "new", 4, raising=False)
        patch.delattr(Shop, "limit")
        patch.setattr("os.path.altsep", "!")
        patch.setitem(table, "a", 5)
        patch.delitem(table, "b")
        patch.setenv("PATH", "first", prepend=":")
        patch.delenv("NO_SUCH_VARIABLE", raising=False)
        patch.syspath_prepend(tmp_path)
        patch.chdir(tmp_path)
        assert (Shop.price, Shop.new, hasattr(Shop, "limit"), os.path.altsep) == (3, 4, False, "!")
        assert (table, os.environ["PATH"][:6]) == ({"a": 5}, "first:")
        assert sys.path[0] == str(Path.cwd()) == str(tmp_path)
        with pytest.raises(AttributeError):
            patch.setattr(Shop, "misspelt", 1)
        with pytest.raises(KeyError):
            patch.delenv("NO_SUCH_VARIABLE")
    assert (dict(vars(Shop)), table, dict(os.environ), sys.path, Path.cwd(), os.path.altsep) == before
