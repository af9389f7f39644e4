import os
from types import SimpleNamespace

from merit.core.runtime import patches


def doubled(original, number):
    return 2 * original(number)


def test_changes_end_with_their_run():
    class Base:
        colour = "red"

    class Child(Base):
        pass

    module = SimpleNamespace(size=abs)
    with patches.owned():
        patches.wrap(module, "size", doubled)
        patches.replace(Child, "colour", "blue")
        patches.set_variable("MERIT_PATCHED", "1")
        assert (module.size(-3), Child.colour, os.environ["MERIT_PATCHED"]) == (6, "blue", "1")
    assert module.size is abs
    assert "colour" not in vars(Child)
    assert "MERIT_PATCHED" not in os.environ


def test_a_wrapper_that_other_code_wrapped_stays_but_does_nothing():
    module = SimpleNamespace(size=abs)
    with patches.owned():
        patches.wrap(module, "size", doubled)
        ours = module.size
        module.size = lambda number: ours(number) + 1
        assert module.size(-3) == 7
    assert module.size(-3) == 4


def test_each_run_installs_once_and_an_inner_run_leaves_the_outer_ones_changes():
    module = SimpleNamespace(size=abs)
    install = patches.once(lambda: patches.wrap(module, "size", doubled))
    for _ in range(2):
        with patches.owned():
            install()
            with patches.owned():
                install()
            assert module.size(-3) == 6
        assert module.size is abs
