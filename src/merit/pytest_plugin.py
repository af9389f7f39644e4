"""Merit for pytest. It loads nothing more until a project turns out to use Merit."""

from __future__ import annotations

import inspect
import sys
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from merit.tracing import TraceContext

_ACTIVE = "merit-tests"
_TOO_OLD = "Merit's plugin needs pytest 7.4 and pluggy 1.2, or later"
_SWITCHES = {
    "trace": "write spans to .merit/traces.jsonl",
    "record": "save each test's model calls and verdicts",
    "replay": "answer model calls and verdicts from the recordings",
    "store": "keep the results, for `merit compare` and `merit report`",
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("merit")
    group.addoption("--merit-judge", metavar="NAME", help="the judge of Merit's predicates")
    for name, meaning in _SWITCHES.items():
        group.addoption(f"--merit-{name}", action="store_true", help=meaning)


def _flags(config: pytest.Config) -> dict[str, Any]:
    return {name: value for name in ("judge", *_SWITCHES) if (value := config.getoption(f"merit_{name}"))}


def _is_supported() -> bool:
    has_wrappers = "wrapper" in inspect.signature(pytest.hookimpl).parameters
    return has_wrappers and getattr(pytest, "version_tuple", ()) >= (7, 4)


def _activate(config: pytest.Config) -> None:
    if not _is_supported():
        if _flags(config):
            raise pytest.UsageError(_TOO_OLD)
        print(f"merit: warning: {_TOO_OLD}, so it is off", file=sys.stderr)
    elif not config.pluginmanager.has_plugin(_ACTIVE):
        from merit.session.pytest_run import start

        start(config, _flags(config), _ACTIVE)


def pytest_configure(config: pytest.Config) -> None:
    if _flags(config):
        _activate(config)


@pytest.hookimpl(tryfirst=True)
def pytest_runtestloop(session: pytest.Session) -> None:
    if _is_imported() or any(map(_names_merit, session.items)):
        _activate(session.config)


def _is_imported() -> bool:
    """Whether anything but this plugin has imported Merit."""
    package = sys.modules["merit"]
    namespaces = (vars(module) for module in list(sys.modules.values()) if type(module) is type(package))
    return "merit.core.records" in sys.modules or any(names.get("merit") is package for names in namespaces)


def _names_merit(item: pytest.Item) -> bool:
    code = getattr(getattr(item, "function", None), "__code__", None)
    imports_it = any(name.partition(".")[0] == "merit" for name in getattr(code, "co_names", ()))
    fixtures = getattr(getattr(item, "_fixtureinfo", None), "name2fixturedefs", {}).get("trace_context", ())
    return imports_it or any(fixture.func.__module__ == __name__ for fixture in fixtures[-1:])


def pytest_make_parametrize_id(val: object) -> str | None:
    cases = sys.modules.get("merit.core.records.case")
    return str(val.id) if cases and isinstance(val, cases.Case) else None


@pytest.fixture
def trace_context(request: pytest.FixtureRequest) -> TraceContext:
    """The spans, LLM calls, tool calls and token usage of this test."""
    tests: Any = request.config.pluginmanager.get_plugin(_ACTIVE)
    if tests is None:
        advice = "name `trace_context` among the test's parameters, or run with --merit-trace"
        pytest.fail(advice if _is_supported() else _TOO_OLD)
    context: TraceContext = tests.trace_context()
    return context
