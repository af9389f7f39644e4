"""Decides which server a chat client calls, and which credentials may go there."""

import os
import re
from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass
from urllib.parse import urlsplit

from merit.core.secrets.masking import remember
from merit.judges.remote.server import Server

OWN_URL = "MERIT_JUDGE_BASE_URL"
_OWN_KEY = "MERIT_JUDGE_API_KEY"

# What the protocols need. The SDKs add others from the environment, such as a gateway's token.
_PROTOCOL_HEADER = re.compile(
    r"host|connection|accept(-encoding)?|content-(type|length)|user-agent|anthropic-version|x-stainless-.*"
)
_KEY_HEADERS = ("authorization", "x-api-key", "api-key")
_SECRET_HEADER = re.compile(r"^[^:\n]*(?:auth|key|token|secret)[^:\n]*:(?:.*\s)?(\S+)\s*$", re.I | re.M)


@dataclass(frozen=True, slots=True)
class Vendor:
    """`name` is also that of its SDK. `key_variables` are those that the SDK reads, in its order."""

    name: str
    url: str
    key_variables: tuple[str, ...]

    def variable(self, suffix: str) -> str:
        return os.environ.get(f"{self.name.upper()}_{suffix}", "")


@dataclass(frozen=True, slots=True)
class Account:
    """A server, and how to sign in to it."""

    server: Server
    # Where the key came from, or where to put one.
    key_variable: str
    # The server is the vendor's own.
    at_vendor: bool
    # The SDK would call this server by itself, so the headers in its environment are meant for it.
    at_sdk_default: bool
    # The key was meant for this client, so nothing in the SDK's environment replaces it.
    own_key: bool

    def restrict(self, headers: MutableMapping[str, str], key_headers: Mapping[str, str]) -> None:
        """Take out of a request's headers all that was not meant for this server."""
        if self.at_sdk_default and not self.own_key:
            return
        for name in list(headers):
            allowed = self.at_sdk_default or _PROTOCOL_HEADER.fullmatch(name.lower())
            if not allowed or name.lower() in _KEY_HEADERS:
                del headers[name]
        headers.update(key_headers)


def account_for(vendor: Vendor, base_url: str | None, api_key: str | None, *, is_judge: bool) -> Account:
    sdk_url = _plain(vendor.variable("BASE_URL")) or vendor.url
    judge_url = _plain(os.environ.get(OWN_URL))
    named_url = _plain(base_url) or judge_url
    url = named_url or sdk_url

    # With no URL beside it, the judge's key is for whichever server the judge calls.
    judge_key_applies = _origin(url) == _origin(judge_url) if judge_url else is_judge
    if not api_key and judge_key_applies:
        api_key = os.environ.get(_OWN_KEY)
    own_key = bool(api_key)

    if named_url and url != vendor.url:
        key_variable = _OWN_KEY if judge_key_applies else "`api_key=`"
    elif own_key and api_key == os.environ.get(_OWN_KEY):
        key_variable = _OWN_KEY
    else:
        key_variable = next(filter(os.environ.get, vendor.key_variables), vendor.key_variables[0])
        api_key = api_key or os.environ.get(key_variable)

    for token in _SECRET_HEADER.findall(vendor.variable("CUSTOM_HEADERS")):
        remember(token)
    server = Server.at(url, api_key, key_variable)
    return Account(server, key_variable, url == vendor.url, url == sdk_url, own_key)


def _plain(url: str | None) -> str:
    return (url or "").strip().rstrip("/")


def _origin(url: str) -> tuple[str, ...]:
    try:
        return urlsplit(url.lower())[:2]
    except ValueError:
        return (url,)
