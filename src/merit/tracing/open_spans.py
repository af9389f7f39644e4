"""Merit's own spans while they are open: steps, and calls of a system under test."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import Token
from typing import Any

from opentelemetry import context, trace
from opentelemetry.trace import Span, StatusCode

from merit.core.secrets.masking import remember
from merit.tracing.redaction import LONGEST_TEXT, cut

_SECRET_ARGUMENTS = ("api_key", "apikey", "access_token", "auth_token", "secret", "password")


def leave(token: Token[context.Context]) -> None:
    """Make the earlier span current again. A generator may end in another task, with nothing to undo."""
    with suppress(ValueError):
        token.var.reset(token)


def end(span: Span, error: BaseException | None = None) -> None:
    """End `span`, unless the end of its test already has."""
    if not span.is_recording():
        return
    # The other kinds, such as a skip or a closed generator, steer the program and are no fault.
    if isinstance(error, Exception):
        kind = type(error).__name__
        span.set_attribute("error.type", kind)
        span.set_status(StatusCode.ERROR, f"{kind}: {_shown(error, str)}")
        with suppress(Exception):
            span.record_exception(error)
    span.end()


def _shown(value: object, show: Callable[[object], str] = repr) -> str:
    try:
        return cut(show(value))
    except Exception as error:
        return f"<{type(value).__name__} whose {show.__name__} raised {type(error).__name__}>"


def inputs(name: str, args: tuple[Any, ...], kwargs: dict[str, Any], keep_content: bool) -> dict[str, Any]:
    """The attributes with which the span of a system's call starts."""
    attributes = {"merit.sut": True, "merit.sut.name": name, "sut.input.count": len(args) + len(kwargs)}
    for key, value in kwargs.items():
        if isinstance(value, str) and key.lower().endswith(_SECRET_ARGUMENTS):
            remember(value)
    if keep_content:
        # One by one, so that an argument that cannot be shown hides no other.
        attributes["sut.input.args"] = f"({', '.join(map(_shown, args))}{',' if len(args) == 1 else ''})"
        pairs = (f"{key!r}: {_shown(value)}" for key, value in kwargs.items())
        attributes["sut.input.kwargs"] = f"{{{', '.join(pairs)}}}"
    return attributes


class SutCall:
    """The span of one call. Between a generator's items the caller's span is current, not this one."""

    def __init__(self, span: Span, keep_content: bool) -> None:
        self._span = span
        self._keep_content = keep_content
        self._context = trace.set_span_in_context(span)
        self._items: list[str] | None = None
        self._room = 2 * LONGEST_TEXT
        self._all_text = True

    @contextmanager
    def running(self) -> Iterator[None]:
        token = context.attach(self._context)
        try:
            yield
        except BaseException as error:
            self.end(None if isinstance(error, StopIteration | StopAsyncIteration) else error)
            raise
        finally:
            self._context = context.get_current()
            leave(token)

    def yielded(self, item: object) -> None:
        if self._items is None:
            self._items = []
        if self._keep_content and self._room > 0:
            self._all_text &= isinstance(item, str)
            self._items.append(item if isinstance(item, str) else _shown(item))
            self._room -= len(self._items[-1]) or 1

    def returned(self, value: object) -> None:
        self._set_output(type(value).__name__, lambda: value if isinstance(value, str) else _shown(value))
        self.end()

    def end(self, error: BaseException | None = None) -> None:
        if (items := self._items) is not None:
            self._set_output("generator", lambda: ("" if self._all_text else "\n").join(items))
        end(self._span, error)

    def _set_output(self, kind: str, text: Callable[[], str]) -> None:
        if self._span.is_recording():
            self._span.set_attribute("sut.output.type", kind)
            if self._keep_content:
                self._span.set_attribute("sut.output", cut(text()))
