"""Aligns two outlines, and lists how they differ."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from merit.core.display import counted, one_line
from merit.judges.local.layout.outline import Outline
from merit.judges.local.layout.parts import Difference, Fault, Part, share_names
from merit.judges.local.layout.records import RecordComparison

_LONGEST_SECTION = 8
# Aligning takes more than linear time, so a longer stretch between equal ends is one difference.
_MAX_ALIGNED = 120
_SHOWN_PARTS = 4


def differences(actual: Outline, reference: Outline) -> Iterator[Difference]:
    if actual.format != reference.format or not actual.parts:
        expected, found = (_describe_whole(outline) for outline in (reference, actual))
        yield Difference("format", expected, found, _span(reference.parts), _span(actual.parts))
        return
    if actual.elements != reference.elements:
        only = (reference.elements - actual.elements, actual.elements - reference.elements)
        expected, found = (" ".join(f"<{name}>" for name in sorted(names)) for names in only)
        yield Difference("block", expected, found)
    mine, theirs = ([part for part in side.parts if part.kind != "rule"] for side in (actual, reference))
    rules = len(reference.parts) - len(theirs), len(actual.parts) - len(mine)
    if rules[0] != rules[1]:
        yield Difference("markup", counted(rules[0], "dividing line"), counted(rules[1], "dividing line"))
    yield from _named_sections(mine, theirs)
    if _kinds(mine) != _kinds(theirs):
        shorter = _without_repeats(mine), _without_repeats(theirs)
        if len(mine) - len(shorter[0]) != len(theirs) - len(shorter[1]):
            yield Difference("repeats", _count_sections(theirs), _count_sections(mine))
        mine, theirs = shorter
    yield from _aligned(mine, theirs)


def _aligned(mine: Sequence[Part], theirs: Sequence[Part]) -> Iterator[Difference]:
    pairs, gaps = _align(mine, theirs)
    # A chat answer puts a line both before and after its list.
    structures = sum(part.kind != "text" for part, _ in pairs)
    is_mostly_alike = structures > 0 and len(gaps) <= structures + 1
    for found, expected in gaps:
        fault: Fault = "caption" if is_mostly_alike and _is_caption(found, expected, theirs) else "block"
        yield Difference(fault, describe(expected), describe(found), _span(expected), _span(found))
    records = RecordComparison()
    for part, model in pairs:
        if part.root and model.root:
            yield from records.differences(part.root, model.root)
        if detail := _detail(part, model, is_alone=len(theirs) == 1):
            named = detail in ("names", "order")
            shown = (_list_names(p.names) if named else str(p) for p in (model, part))
            yield Difference(detail, next(shown), next(shown), model.span, part.span)


_Stretch = Sequence[Part]


def _align(
    mine: _Stretch, theirs: _Stretch
) -> tuple[list[tuple[Part, Part]], list[tuple[_Stretch, _Stretch]]]:
    """The parts that correspond, and the stretches that do not."""
    head = _common_start(mine, theirs)
    tail = _common_start(mine[head:][::-1], theirs[head:][::-1])
    pairs = list(zip(mine[:head], theirs, strict=False))
    ending = list(zip(mine[len(mine) - tail :], theirs[len(theirs) - tail :], strict=True))
    mine, theirs = mine[head : len(mine) - tail], theirs[head : len(theirs) - tail]
    if max(len(mine), len(theirs)) > _MAX_ALIGNED:
        return pairs + ending, [(mine, theirs)]
    gaps = []
    for step, a, b, c, d in SequenceMatcher(None, _kinds(mine), _kinds(theirs), autojunk=False).get_opcodes():
        if step == "equal":
            pairs += zip(mine[a:b], theirs[c:d], strict=True)
        else:
            gaps.append((mine[a:b], theirs[c:d]))
    return pairs + ending, gaps


def _common_start(first: _Stretch, second: _Stretch) -> int:
    unlike = (i for i, (a, b) in enumerate(zip(first, second, strict=False)) if a.kind != b.kind)
    return next(unlike, min(len(first), len(second)))


def _is_caption(found: _Stretch, expected: _Stretch, reference: _Stretch) -> bool:
    """Whether one side has only a paragraph more, or a plain title where the other has a lead-in."""
    parts = [*found, *expected]
    is_text = all(part.kind == "text" and part.size <= len(reference) for part in parts)
    is_slight = is_text or {part.markup or part.kind for part in parts} == {"plain", "text"}
    # Prose around code or data is what a program that reads the answer would choke on.
    is_data = any(part.root or part.kind == "code block" for part in reference) and len(reference) <= 3
    return is_slight and len(found) < 2 and len(expected) < 2 and not is_data


def _detail(part: Part, model: Part, is_alone: bool) -> Fault | None:
    """The gravest way in which two parts of one kind differ."""
    if part.shape != model.shape:
        return "shape"
    if part.kind == "form" and len(part.names) != len(model.names):
        return "names" if share_names(set(part.names), set(model.names)) else "fields"
    if part.size != model.size:
        one_or_many = part.kind == "text" and is_alone and 1 in (part.size, model.size)
        return "paragraphs" if one_or_many else "length"
    if part.names != model.names and sorted(part.names) == sorted(model.names):
        return "order"
    return "markup" if part.markup != model.markup else None


def _named_sections(mine: _Stretch, theirs: _Stretch) -> Iterator[Difference]:
    """Headings are free, but a text that follows the reference's own must not leave one out."""
    found, expected = ({p.names[0]: p for p in side if p.kind.endswith("heading")} for side in (mine, theirs))
    if len(found.keys() & expected.keys()) < 2 or not share_names(found, expected):
        return
    missing = [name for name in expected if name not in found]
    if len(found) < len(expected):
        yield Difference("names", f"section {_list_names(missing)}", "", expected[missing[-1]].span)
    elif not missing and len(found) == len(expected) and list(found) != list(expected):
        yield Difference("order", _list_names(list(expected)), _list_names(list(found)))


def _without_repeats(parts: _Stretch) -> list[Part]:
    """The parts, with each run of like sections cut to two: enough to tell several from one."""
    kept: list[Part] = []
    kinds: list[str] = []
    for part in parts:
        kept.append(part)
        kinds.append(part.kind)
        for n in range(1, min(_LONGEST_SECTION, len(kinds) // 3) + 1):
            if kinds[-n:] == kinds[-2 * n : -n] == kinds[-3 * n : -2 * n]:
                del kept[-n:], kinds[-n:]
                break
    return kept


def _kinds(parts: _Stretch) -> list[str]:
    return [part.kind for part in parts]


def _span(parts: _Stretch) -> tuple[int, int] | None:
    return (parts[0].span[0], parts[-1].span[1]) if parts else None


def describe(parts: _Stretch) -> str:
    more = f", and {len(parts) - _SHOWN_PARTS:,} more" if len(parts) > _SHOWN_PARTS else ""
    return ", ".join(map(str, parts[:_SHOWN_PARTS])) + more


def _describe_whole(outline: Outline) -> str:
    described = describe(outline.parts) or "nothing"
    return f"HTML with {described}" if outline.format == "HTML" else described


def _count_sections(parts: _Stretch) -> str:
    headings = sum(part.kind.endswith("heading") for part in parts)
    return counted(headings, "heading") if headings else counted(len(parts), "block")


def _list_names(names: Sequence[str]) -> str:
    return one_line(", ".join(f'"{name}"' for name in names[:20]), 120)
