"""Notices the ways to reach a model that capture cannot see: gRPC, WebSockets and child processes."""

import re
from collections.abc import Callable
from pathlib import PurePath
from typing import Any

from merit.capture.imports import when_imported
from merit.core.runtime import patches
from merit.core.runtime.events import notice
from merit.core.runtime.running import current_test, judging

Function = Callable[..., Any]

_MODEL_SERVICES = re.compile(
    r"generativelanguage\.|aiplatform\..*PredictionService|xai_api\.|GRPCInferenceService"
)
_MODEL_SOCKETS = re.compile(r"/realtime|/responses|/interactions|BidiGenerateContent")
# Programs that may be an application of their own. Most children, such as `git`, are not.
_INTERPRETERS = re.compile(r"(?:python[\d.]*|uvx?|node|npx|deno|bun|claude|codex|gemini)(?:\.exe)?")


class ChildProcess:
    """Its class is a key in the `parts` of a test that has started one."""


def watch() -> None:
    when_imported(
        {
            "grpc._channel": lambda grpc: _watch_grpc(grpc.Channel),
            "grpc.aio._channel": lambda grpc: _watch_grpc(grpc.Channel),
            "websockets.client": lambda client: patches.wrap(client.ClientProtocol, "__init__", _connect),
            "subprocess": lambda subprocess: patches.wrap(subprocess.Popen, "__init__", _run_program),
            "multiprocessing.process": lambda process: patches.wrap(process.BaseProcess, "start", _start),
        }
    )


def _unseen(way: str) -> str:
    return f"the application calls a model over {way}: Merit does not trace, record or replay those calls"


def _watch_grpc(channel: type) -> None:
    for name in ("unary_unary", "unary_stream", "stream_stream"):
        patches.wrap(channel, name, _make_stub)


def _make_stub(make: Function, channel: object, method: str, *args: Any, **options: Any) -> Any:
    if _MODEL_SERVICES.search(str(method)):
        notice(_unseen("gRPC"))
    return make(channel, method, *args, **options)


def _connect(connect: Function, protocol: object, *args: Any, **options: Any) -> None:
    uri = args[0] if args else options.get("uri", options.get("wsuri"))
    note_websocket(getattr(uri, "path", ""))
    connect(protocol, *args, **options)


def note_websocket(path: str) -> None:
    if _MODEL_SOCKETS.search(path):
        notice(_unseen("a WebSocket"))


def _run_program(start: Function, process: Any, *args: Any, **options: Any) -> None:
    start(process, *args, **options)
    words = process.args if isinstance(process.args, list | tuple) else str(process.args).split()
    if words and _INTERPRETERS.fullmatch(PurePath(str(words[0])).name):
        _note_child()


def _start(start: Function, process: object) -> None:
    start(process)
    _note_child()


def _note_child() -> None:
    if (test := current_test.get()) and not judging.get():
        test.parts[ChildProcess] = True
