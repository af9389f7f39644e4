"""Checks how the server is set up, and runs it."""

import os
import socket
from urllib.parse import urlsplit

import uvicorn

from merit.core.display import notify
from merit.core.errors import JudgeError, UsageError
from merit.judges.budget import check_price
from merit.judges.llm.judge import LLMJudge
from merit.judges.names import stages_of
from merit.judges.remote.api import ApiClient
from merit.judges.remote.server import is_loopback
from merit.judges.selection import resolve_judge
from merit.server.app import make_app

# Longer than a client keeps an idle connection, so that none is closed under a request.
_KEEP_ALIVE_SECONDS = 30
_SHUTDOWN_SECONDS = 10


def serve(judge_name: str, host: str, port: int, named_by_flag: bool) -> None:
    """Answer requests until a signal comes."""
    key = os.environ.get("MERIT_API_KEY", "").strip()
    if not key and not is_loopback(host):
        raise UsageError(
            f"listening on {host!r} would open the judge to other machines; set MERIT_API_KEY first"
        )
    if not (key.isascii() and key.isprintable()):
        raise UsageError("MERIT_API_KEY holds a character that HTTP cannot carry")
    _check_judge(judge_name, port, named_by_flag)
    judge = resolve_judge(judge_name)
    settings = uvicorn.Config(
        make_app(judge, key),
        log_level="warning",
        access_log=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    with _listen(host, port) as listener:
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        notify(f"serving the judge {judge.name} at {url} ({'clients need the key' if key else 'no key'})")
        uvicorn.Server(settings).run([listener])


def _check_judge(name: str, port: int, named_by_flag: bool) -> None:
    for stage in stages_of(name):
        if isinstance(stage, ApiClient):
            target = urlsplit(stage.base_url)
            # A project's settings name the server for its clients, and that is most likely this one.
            if not named_by_flag or (target.port == port and is_loopback(target.hostname or "")):
                raise UsageError(
                    f"the judge {stage.name} may be this very server; choose one with --judge, such as local"
                )
        if isinstance(stage, LLMJudge):
            check_price(stage.model)
            try:
                stage.check()
            except JudgeError as error:
                raise UsageError(str(error)) from None


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise UsageError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    # asyncio sets this only on sockets of its own making. Without it each reply waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
