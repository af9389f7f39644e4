"""The resources that every test can ask for."""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from merit.core.runtime.running import current_test
from merit.runner.resources.capture import output_of
from merit.runner.resources.declarations import Resource, Scope
from merit.runner.resources.monkeypatch import MonkeyPatch
from merit.tracing.hooks import trace_context_of


def _part_of_test(name: str, of_test: Callable[[Any], object]) -> Resource:
    return Resource(name, lambda: of_test(current_test.get()), Scope.CASE, "value")


def _tmp_path() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="merit-", ignore_cleanup_errors=True) as folder:
        yield Path(folder).resolve()


def _monkeypatch() -> Iterator[MonkeyPatch]:
    with MonkeyPatch.context() as patch:
        yield patch


TRACE_CONTEXT = _part_of_test("trace_context", trace_context_of)
MONKEYPATCH = Resource("monkeypatch", _monkeypatch, Scope.CASE)
BUILT_IN = {
    resource.name: resource
    for resource in (
        TRACE_CONTEXT,
        MONKEYPATCH,
        _part_of_test("captured_output", output_of),
        Resource("tmp_path", _tmp_path, Scope.CASE),
    )
}
