"""Decides which environment variables hold secrets, and in which spellings those may turn up."""

import functools
import json
import os
import re
from urllib.parse import quote, unquote

SHORTEST_SECRET = 6

_NAME_WORD = re.compile("[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_SECRET_WORD = re.compile(
    r"\w*(?:(?:API|ACCESS|SECRET|PRIVATE)KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL)S?"
    "|KEYS?|PASS|PWD|PAT|AUTH|AUTHORIZATION"
)
# With one of these last, the variable is about a secret and does not hold one: TOKEN_URL, API_KEY_HEADER.
_ABOUT_A_SECRET = re.compile(
    "PATH|FILE|DIR|SOCK|URL|URI|ENDPOINT|HOST|DOMAIN|NAME|USER|USERNAME|EMAIL|TYPE|MODE|METHOD|PROVIDER|BACKEND"
    "|STORE|HELPER|HEADER|FIELD|PREFIX|FORMAT|ENCODING|ALGORITHM|MODEL|REGION|VERSION|SCOPES?|ENV|VAR|POLICY"
)
# These give KEY or TOKEN another sense: SORT_KEY, MAX_TOKENS, EOS_TOKEN.
_OTHER_SENSE = frozenset(
    {"SORT", "PARTITION", "FOREIGN", "ROUTING", "MAX", "MIN", "EOS", "BOS", "PAD", "STOP"}
)
_CERTAIN = re.compile("API|ACCESS|SECRET|PASS|PWD|TOKEN")
# To mask a stock password would blot out an ordinary word wherever it stands.
_ORDINARY = frozenset(
    {
        "password",
        "postgres",
        "changeme",
        "disabled",
        "required",
        "optional",
        "undefined",
        "localhost",
        "anything",
    }
)
_IDENTIFIER = re.compile(r"[A-Za-z][a-z_.]{0,14}")
_PATH = re.compile(r"(?:~|\.{0,2})/|[A-Za-z]:\\")
_PASSWORD_INSIDE = re.compile(
    r"://[^\s:/@]{0,200}+:([^\s/]{1,200})@|\b(?:password|pwd|accountkey|api[_-]?key|authorization)=([^\s;,&]+)",
    re.IGNORECASE,
)


@functools.lru_cache(maxsize=4096)
def secrets_in(name: str, value: str) -> frozenset[str]:
    """The texts to mask on account of one variable. For most there are none."""
    value = value.strip().strip("'\"")
    found = [part for match in _PASSWORD_INSIDE.finditer(value) for part in match.groups() if part]
    found += [unquote(part) for part in found]
    if _holds_secret(name, value):
        # One variable may hold a list of keys, or a key of several lines.
        found += [value, *(part for part in re.split(r"[\s,;]+", value) if len(part) >= 16)]
    return frozenset(
        spelling for secret in found if _is_distinctive(secret) for spelling in _spellings(secret)
    )


def _holds_secret(name: str, value: str) -> bool:
    words = [word.upper() for word in _NAME_WORD.findall(name)]
    if not any(map(_SECRET_WORD.fullmatch, words)) or words == ["PWD"]:
        return False
    if _ABOUT_A_SECRET.fullmatch(words[-1]) or _OTHER_SENSE.intersection(words) or _is_path(value):
        return False
    if re.fullmatch(r"[\d.,_]+", value):
        return bool(_SECRET_WORD.fullmatch(words[-1])) and words[-1] != "TOKENS" and value.isdecimal()
    # A bare KEY is as often the name of a field, such as TEXT_KEY=question.
    return bool(_CERTAIN.search(name.upper())) or not _IDENTIFIER.fullmatch(value)


def _is_path(value: str) -> bool:
    """A key in base 64 may begin with a slash too, but it has no dot, mixes its cases, and names no file."""
    return bool(_PATH.match(value)) and ("." in value or value.islower() or os.path.exists(value))  # noqa: PTH110


def _is_distinctive(secret: str) -> bool:
    mixed = any(map(str.isdigit, secret)) and any(map(str.isalpha, secret))
    return len(secret) >= (SHORTEST_SECRET if mixed else 8) and secret.lower() not in _ORDINARY


def _spellings(secret: str) -> set[str]:
    """The secret as it is, in a repr, in JSON, in a repr within JSON, and in a URL."""
    shown = repr(secret)[1:-1]
    in_json = (
        json.dumps(text, ensure_ascii=only)[1:-1] for text in (secret, shown) for only in (True, False)
    )
    return {secret, shown, *in_json, quote(secret, safe="", errors="replace")}
