"""What pytest users write that `merit test` would pass over. Each habit works, or says what to write."""

import inspect
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from merit.core.errors import MeritError
from merit.core.records.marks import Marks
from merit.runner.resources.declarations import resource_of

Namespace = Mapping[str, Any]

_INSTEAD_OF_MARK = {
    "skip": "@tag.skip(reason=...)",
    "skipif": "skip() under an `if`",
    "xfail": "@tag.xfail(reason=...)",
    "parametrize": "@parametrize",
    "usefixtures": "a parameter that names a @resource",
    "filterwarnings": "`with warnings.catch_warnings(action=...)` in the test",
    **dict.fromkeys(("repeat", "flaky"), "@repeat(count, min_passes=...)"),
    **dict.fromkeys(("vcr", "block_network"), "--record and --replay"),
    **dict.fromkeys(
        ("django_db", "freeze_time", "forked", "trio"), "a @resource, or a `with` block in the test"
    ),
}
_INSTEAD_OF_FIXTURE = {"capsys": "captured_output", "capfd": "captured_output", "tmpdir": "tmp_path"}
_HOOKS = (
    *(
        f"{step}_{level}"
        for step in ("setup", "teardown")
        for level in ("method", "class", "function", "module")
    ),
    *(f"{step}{level}" for step in ("setUp", "tearDown") for level in ("", "Class", "Module")),
    "asyncSetUp",
    "asyncTearDown",
)
_LIKE_A_TEST = re.compile(r"test_|[Mm]erit[A-Z_]|MERIT_")


def read_marks(namespaces: Iterable[Namespace], title: str) -> Marks:
    """A mark that is only a name becomes a tag, and a timeout is kept. Any other is a `MeritError`.

    `namespaces` are those of the module, the classes and the function, so that the last one wins.
    """
    marks = Marks()
    for namespace in namespaces:
        found = namespace.get("pytestmark", [])
        for mark in found if isinstance(found, list | tuple) else [found]:
            marks = _read_mark(mark, title).over(marks)
    return marks


def _read_mark(mark: Any, title: str) -> Marks:
    hides_warnings = mark.name == "filterwarnings" and all(rule.startswith("ignore") for rule in mark.args)
    if mark.name in ("asyncio", "anyio") or hides_warnings:
        return Marks()
    if mark.name == "timeout":
        return Marks(timeout=float(mark.args[0] if mark.args else mark.kwargs.get("timeout", 0)) or None)
    if mark.name in _INSTEAD_OF_MARK or mark.args or mark.kwargs:
        instead = _INSTEAD_OF_MARK.get(mark.name, f'@tag("{mark.name}") if it only names the test')
        raise MeritError(f"{title} has @pytest.mark.{mark.name}, which only pytest reads; use {instead}")
    return Marks(tags=(mark.name,))


def first_hook(namespace: Namespace) -> str | None:
    """What pytest or unittest would run around each test of this module or class."""
    if namespace.get("__module__", "").startswith("unittest."):
        return None
    for name, value in namespace.items():
        if name in _HOOKS and not resource_of(value):
            return f"a `{name}`"
        if getattr(_fixture_of(value), "autouse", False):
            return f"the autouse fixture `{name}`"
    return None


def refuse_fixtures(names: Iterable[str], namespaces: Iterable[Namespace], title: str) -> None:
    """`names` are the parameters that no resource fills."""
    for name in names:
        if instead := _INSTEAD_OF_FIXTURE.get(name):
            raise MeritError(f"{title} asks for pytest's `{name}`; use `{instead}`")
        if any(_fixture_of(namespace.get(name)) for namespace in namespaces):
            raise MeritError(f"{title} asks for `{name}`, which is a pytest fixture; make it a @resource")


def _fixture_of(value: object) -> object:
    """It touches no attribute of other objects, which may be lazy proxies."""
    if type(value).__name__ not in ("function", "FixtureFunctionDefinition"):
        return None
    return vars(value).get("_fixture_function_marker") or vars(value).get("_pytestfixturefunction")


def not_collected(namespace: Namespace, source: str) -> Iterator[str]:
    """A warning for each thing in a test file that looks like a test, is not run, and has no other use."""

    def is_unused(name: str) -> bool:
        return len(re.findall(rf"\b{re.escape(name)}\b", source)) == 1

    for name, value in namespace.items():
        if name.startswith("merit_") and not callable(value) and f"def {name}(" in source:
            yield f"`{name}` is not run: its decorator returned {type(value).__name__}, not a function"
        elif _is_misnamed(name, value) and f"def {name}(" in source and is_unused(name):
            yield f"`{name}` is not run: the name of a test starts with `merit_`"
        elif name.startswith("merit_") and inspect.isfunction(value):
            inner = (code.co_name for code in value.__code__.co_consts if inspect.iscode(code))
            for nested in filter(is_unused, (each for each in inner if each.startswith("merit_"))):
                yield f"`{nested}` is not run: it is indented inside `{name}`"
        elif isinstance(value, type) and value.__module__ == namespace["__name__"] and not resource_of(value):
            yield from _methods_not_collected(name, value, is_unused)


def _methods_not_collected(name: str, owner: type, is_unused: Callable[[str], bool]) -> Iterator[str]:
    is_collected = _has_collected_heir(owner)
    for inner, value in vars(owner).items():
        if isinstance(value, type) and value.__qualname__ == f"{owner.__qualname__}.{inner}":
            yield from _methods_not_collected(f"{name}.{inner}", value, is_unused)
        elif inner.startswith("merit_") and not is_collected:
            yield f"`{name}.{inner}` is not run: the name of a test class starts with `Merit`"
        elif _is_misnamed(inner, value) and (name.startswith("Test") or is_unused(inner)):
            yield f"`{name}.{inner}` is not run: tests are the `merit_*` methods of `Merit*` classes"


def _has_collected_heir(owner: type) -> bool:
    names = owner.__qualname__.rpartition("<locals>.")[2].split(".")
    is_collected = all(name.startswith("Merit") for name in names)
    return is_collected or any(map(_has_collected_heir, type.__subclasses__(owner)))


def _is_misnamed(name: str, value: object) -> bool:
    is_function = inspect.isfunction(value) and not (resource_of(value) or _fixture_of(value))
    return is_function and not name.startswith("merit_") and bool(_LIKE_A_TEST.match(name))
