"""Parses JSON, Python literals and YAML into nodes that know their offsets."""

import json
import re
from collections.abc import Iterator

import yaml

from merit.text.limits import check_depth
from merit.text.structure import Node

_TOKEN = re.compile(
    r"""\s*+(?:([{}\[\],:])|("(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')"""
    r"|(-?\d++(?:\.\d++)?(?:[eE][-+]?\d++)?|[Tt]rue|[Ff]alse|null|None))"
)
_YAML_KEY = re.compile(r"(?:- +)?[\"']?[A-Za-z_][\w.-]*+[\"']?:(?: |$)")
_NULLS = ("null", "None", "~", "")


class NotARecordError(ValueError):
    """The text stops being a record at `position`."""

    def __init__(self, position: int) -> None:
        self.position = position


def parse_json(text: str, start: int, end: int) -> Node:
    """The JSON value or Python literal that begins at `start`. A trailing comma is let through."""
    return _JsonParser(text, start, end).value("", None, 0)


class _JsonParser:
    def __init__(self, text: str, start: int, end: int) -> None:
        self.text, self.position, self.end = text, start, end

    def take(self) -> tuple[str, int]:
        match = _TOKEN.match(self.text, self.position, self.end)
        if not match:
            raise NotARecordError(self.position)
        self.position = match.end()
        token = match[match.lastindex or 0]
        return token, match.end() - len(token)

    def skip(self, mark: str) -> bool:
        match = _TOKEN.match(self.text, self.position, self.end)
        if match and match[1] == mark:
            self.position = match.end()
            return True
        return False

    def value(self, key: str, start: int | None, depth: int) -> Node:
        check_depth(depth)
        token, at = self.take()
        start = at if start is None else start
        if token in "}],:":
            raise NotARecordError(at)
        if token not in "{[":
            return Node("scalar", key, start, self.position, None if token in _NULLS else _unquoted(token))
        closer = "}" if token == "{" else "]"
        children = []
        while not self.skip(closer):
            children.append(self.member(depth + 1) if token == "{" else self.value("", None, depth + 1))
            if self.skip(closer):
                break
            if not self.skip(","):
                raise NotARecordError(self.position)
        return Node("object" if token == "{" else "array", key, start, self.position, None, tuple(children))

    def member(self, depth: int) -> Node:
        key, start = self.take()
        if key in "{}[],:" or not self.skip(":"):
            raise NotARecordError(start)
        return self.value(_unquoted(key), start, depth)


def _unquoted(token: str) -> str:
    if token[0] not in "\"'":
        return token
    body = token[1:-1]
    if "\\" not in body:
        return body
    if token[0] == "'":
        body = body.replace("\\'", "'").replace('"', '\\"')
    try:
        return str(json.loads(f'"{body}"', strict=False))
    except ValueError:
        return body


def looks_like_yaml(text: str) -> bool:
    """Nearly any text parses as YAML, so ask for what only YAML has: nesting under keys with no spaces."""
    lines = [line.rstrip() for line in text.splitlines() if line.strip()]
    lines = [line for line in lines if not line.lstrip().startswith("#") and line.strip() != "---"]
    if len(lines) < 2:
        return False
    margin = min(len(line) - len(line.lstrip()) for line in lines)
    lines = [line[margin:] for line in lines]
    top = [line for line in lines if not line.startswith((" ", "- "))]
    if not _YAML_KEY.match(lines[0]) or not all(_YAML_KEY.match(line) for line in top):
        return False
    nested_keys = any(
        line[0] == " " and _YAML_KEY.match(line.lstrip(), 0) and line.lstrip()[0] != "-" for line in lines
    )
    return nested_keys or (0 < len(top) < len(lines) and all(line[0].islower() for line in top))


def parse_yaml(text: str, start: int, end: int) -> list[Node]:
    """The root of each YAML document. An alias stays a name, so that it cannot multiply the text."""
    try:
        events = yaml.parse(text[start:end], Loader=yaml.SafeLoader)
        return [
            _yaml_node(event, events, "", None, start, 0)
            for event in events
            if isinstance(event, yaml.NodeEvent)
        ]
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise NotARecordError(start) from error


def _yaml_node(
    event: yaml.Event, events: Iterator[yaml.Event], key: str, start: int | None, offset: int, depth: int
) -> Node:
    check_depth(depth)
    assert event.start_mark and event.end_mark
    start = offset + event.start_mark.index if start is None else start
    end = offset + event.end_mark.index
    if isinstance(event, yaml.ScalarEvent):
        return Node("scalar", key, start, end, None if event.value in _NULLS else event.value)
    if isinstance(event, yaml.AliasEvent):
        return Node("scalar", key, start, end, f"the same as {event.anchor}")
    is_object = isinstance(event, yaml.MappingStartEvent)
    children = []
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        child = _yaml_node(inner, events, "", None, offset, depth + 1)
        if is_object:
            child = _yaml_node(next(events), events, child.value or "", child.start, offset, depth + 1)
        children.append(child)
    end = children[-1].end if children else end
    return Node("object" if is_object else "array", key, start, end, None, tuple(children))
