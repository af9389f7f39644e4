"""Silences the markup inside a line, and keeps its length."""

import html
import re

from merit.text.structure import SILENT

# In each pattern the groups are the markup. Every repeat stops at the next opener, which keeps it linear.
_MARKUP = [
    re.compile(pattern)
    for pattern in (
        r"(!?\[)[^\[\]\n]*(\]\([^()\s\[]*(?: \"[^\"\n]{0,200}\")?\))",
        r"(?<!`)(`{1,3})[^`\n]+(`{1,3})",
        r"(?<![\w*])(\*{2,3})(?=[^\s*])|(?<=[^\s*])(\*{2,3})(?![\w*])",
        r"(?<![\w*])(\*)(?=[^\s*])[^*\n]*(?<=\S)(\*)(?![\w*])",
        r"(?<!\w)(_{1,2})(?=[^\s_])[^_\n]*(?<=\S)(_{1,2})(?!\w)",
        r"(</?(?:a|b|i|u|em|strong|span|code|sup|sub|mark|small)(?:\s[^<>]*)?>)",
        r"(\\)[*_#|$\[\]]",
        r"(?<=[\w.,\"”)])( ?(?:\[\^?\d{1,2}(?:, ?\d{1,2}){0,9}\]){1,9})(?=[.,;]|\s|$)(?!\s*=)",
        r"(?im)^(\[\^?\d{1,2}\]:? |passage \d{1,2}:(?=\S))",
        r"(?i)( ?[(\[](?:see )?(?:passage|source|doc|document)s?:? ?\d{1,2}"
        r"(?:(?:,| and|, and| &) (?:[a-z]{3,8} )?\d{1,2}){0,9}[)\]])",
        r"(?i)( ?\[source: [^\[\]\n]{1,80}\]| ?【[^【】\n]{1,60}】)",
        r"([\ufeff\u200b\u00ad]|\x1b\[[\d;]{0,20}m)",
    )
]
_ENTITY = re.compile(r"&#?\w{1,10};|<br ?/?>|-[lr]rb-", re.IGNORECASE)
_SPELLED = {"-lrb-": "(", "-rrb-": ")"}


def silence_markup(text: str) -> str:
    for pattern in _MARKUP:
        text = pattern.sub(_silence_groups, text)
    return decode_entities(text)


def decode_entities(text: str) -> str:
    return _ENTITY.sub(_decode, text)


def _decode(match: re.Match[str]) -> str:
    found = match[0]
    decoded = " " if found[0] == "<" else _SPELLED.get(found.lower()) or html.unescape(found)
    return decoded.ljust(len(found), SILENT)


def _silence_groups(match: re.Match[str]) -> str:
    text = match[0]
    for group in range(1, match.re.groups + 1):
        if match[group]:
            start, end = match.start(group) - match.start(), match.end(group) - match.start()
            text = text[:start] + SILENT * (end - start) + text[end:]
    return text
