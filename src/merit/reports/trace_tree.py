"""Draws the traces of a trace file as trees."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import click

from merit.core.display import one_line
from merit.core.secrets.masking import mask
from merit.tracing.reading import SpanLine

# Past this depth the lines would be nothing but indentation.
_DEEPEST_INDENT = 40
_WIDEST_NAME = 60


def tree_lines(spans: Sequence[SpanLine]) -> Iterator[str]:
    """One trace, under its test's id. A span whose parent never ended stands at the top."""
    rows = list(_rows(spans))
    width = min(max(len(label) for label, _ in rows), _WIDEST_NAME)
    if test := next((span.test for span in spans if span.test), None):
        yield click.style(_shown(test, 1000), bold=True)
    elif all(span.parent for span in spans):
        yield click.style("(a trace whose root span did not end, or is in another file)", dim=True)
    for label, span in rows:
        yield f"{label:<{width}}  {click.style(f'{_duration(span.seconds):>8}', dim=True)}{_notes(span)}"


def _rows(spans: Sequence[SpanLine]) -> Iterator[tuple[str, SpanLine]]:
    ordered = sorted(spans, key=lambda span: span.start)
    ids = {span.id for span in spans}
    children: dict[str | None, list[SpanLine]] = defaultdict(list)
    for span in ordered:
        if span.parent in ids:
            children[span.parent].append(span)
    drawn: set[int] = set()
    # The second pass finds the spans of a damaged file that are their own ancestors.
    for top in [*(span for span in ordered if span.parent not in ids), *ordered]:
        stack = [(top, "", "")]
        while stack:
            span, branch, trunk = stack.pop()
            if id(span) in drawn:
                continue
            drawn.add(id(span))
            yield branch + _shown(span.name, 120), span
            trunk = trunk[: 4 * _DEEPEST_INDENT]
            for index, child in enumerate(reversed(children.pop(span.id, []))):
                branch, below = ("├── ", "│   ") if index else ("└── ", "    ")
                stack.append((child, trunk + branch, trunk + below))


def _notes(span: SpanLine) -> str:
    notes = []
    if span.model is not None:
        notes.append(click.style(_shown(span.model), fg="cyan"))
    if span.tokens is not None:
        notes.append("{:,} in, {:,} out".format(*span.tokens))
    if span.replayed:
        notes.append("replayed")
    elif span.cost:
        notes.append(f"${span.cost:.6f}")
    if span.error is not None:
        notes.append(click.style(f"error: {_shown(span.error)}".removesuffix(": "), fg="red"))
    return "".join(f"  {note}" for note in notes)


def _duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.1f} ms"


def _shown(text: str, limit: int = 200) -> str:
    return one_line(mask(text), limit)
