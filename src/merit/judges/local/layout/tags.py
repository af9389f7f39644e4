"""What the tags of HTML and XML say about a text's structure."""

import re
from collections import Counter
from dataclasses import replace

from merit.text.html_blocks import TAG
from merit.text.limits import check_depth
from merit.text.structure import Node

_HTML = re.compile(r"(?i)<(?:html|body|div|p|h[1-6]|[uod]l|li|table|span|br|form|section|a|b|img|pre)[\s/>]")
_ELEMENTS = frozenset(("img", "form", "input", "textarea", "select", "button", "nav", "video", "iframe"))
_ALWAYS_CLOSED = ("div", "section", "article", "ul", "ol", "table", "form", "h1", "h2", "h3")
_FENCED = re.compile(r"\s*+(?:```(?:xml)?\s++)?")


def html_elements(text: str) -> frozenset[str]:
    return _ELEMENTS & {(tag[2] or "").lower() for tag in TAG.finditer(text)}


def is_broken_html(text: str) -> bool:
    """Whether an element that must be closed is not, as when an answer is cut short."""
    tags = Counter(((tag[2] or "").lower(), tag[1]) for tag in TAG.finditer(text))
    return any(tags[name, ""] != tags[name, "/"] for name in _ALWAYS_CLOSED)


def parse_xml(text: str) -> Node | None:
    """The tree of a text that is all XML elements, with tags as keys. None if it is HTML, or broken."""
    opening = _FENCED.match(text)
    if not opening or not TAG.match(text, opening.end()) or _HTML.search(text):
        return None
    open_elements: list[tuple[str, int, list[Node]]] = [("", opening.end(), [])]
    for tag in TAG.finditer(text):
        if tag[2] and not tag[1]:
            open_elements.append((tag[2], tag.start(), []))
            check_depth(len(open_elements) - 1)
        if tag[1] or (tag[2] and tag[0].endswith("/>")):
            name, start, children = open_elements.pop()
            if name != tag[2]:
                return None
            open_elements[-1][2].append(_element(name, start, tag.end(), children))
    _, start, children = open_elements.pop()
    if open_elements or not children or text[children[-1].end :].strip().strip("`"):
        return None
    return _element("", start, children[-1].end, children)


def _element(name: str, start: int, end: int, children: list[Node]) -> Node:
    """Children with one tag become an array, as they would be in JSON."""
    if not children:
        return Node("scalar", name, start, end, "")
    by_tag: dict[str, list[Node]] = {}
    for child in children:
        by_tag.setdefault(child.key, []).append(child)
    arrays = (
        Node("array", tag, like[0].start, like[-1].end, None, tuple(replace(n, key="") for n in like))
        for tag, like in by_tag.items()
    )
    return Node("object", name, start, end, None, tuple(arrays))
