"""What runs inside a Dask worker: it starts a process for a run's tests, and passes messages to and from it.

A process of its own gives the tests a main thread for timeouts, and leaves a shared worker's modules,
folder and environment as they were.
"""

import asyncio
import io
import multiprocessing
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress

_POLL_SECONDS = 0.1
# A coordinator that has been silent for this long is taken for dead.
_SILENCE_SECONDS = 60.0
_SECONDS_TO_END = 5.0


# Messages and, once the process has ended and all its messages have been given, its exit code.
Reply = tuple[list[bytes], int | None]


class _Relay:
    def __init__(self, project: bytes | None, variables: Mapping[str, str]) -> None:
        self._loop = asyncio.get_running_loop()
        self._folder = tempfile.mkdtemp(prefix="merit-") if project else None
        if project and self._folder:
            zipfile.ZipFile(io.BytesIO(project)).extractall(self._folder)
        self._link, theirs = multiprocessing.Pipe()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "merit.backends.worker", str(theirs.fileno())],
                cwd=self._folder,
                env={**variables, **os.environ, "PYTHONOPTIMIZE": ""},
                stdin=subprocess.DEVNULL,
                # Named, so that a coordinator does not capture them. The worker masks its own output.
                stdout=1,
                stderr=2,
                pass_fds=[theirs.fileno()],
                # Ctrl-C is for the coordinator, which passes it on once.
                start_new_session=True,
            )
        self._messages: deque[bytes] = deque()
        self._arrived = asyncio.Event()
        self._exit_code: int | None = None
        self._asked_at = time.monotonic()
        threading.Thread(target=self._receive, daemon=True).start()

    async def exchange(self, messages: Sequence[bytes]) -> Reply:
        self._asked_at = time.monotonic()
        if messages:
            await asyncio.to_thread(self._send, messages)
        self._arrived.clear()
        if not self._messages and self._exit_code is None:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._arrived.wait(), _POLL_SECONDS)
        exit_code = self._exit_code
        return [self._messages.popleft() for _ in range(len(self._messages))], exit_code

    def _send(self, messages: Sequence[bytes]) -> None:
        with suppress(OSError):
            for message in messages:
                self._link.send_bytes(message)

    def _receive(self) -> None:
        with suppress(EOFError, OSError):
            while time.monotonic() - self._asked_at < _SILENCE_SECONDS:
                if self._link.poll(_POLL_SECONDS):
                    self._messages.append(self._link.recv_bytes())
                    self._wake()
                elif self._process.poll() is not None and not self._link.poll():
                    break
        self._link.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_END)
        self._process.kill()
        exit_code = self._process.wait()
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)
        self._exit_code = exit_code
        self._wake()

    def _wake(self) -> None:
        if not self._arrived.is_set():
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._arrived.set)


_relays: dict[str, _Relay] = {}


async def start(token: str, project: bytes | None, variables: Mapping[str, str]) -> None:
    """`project` is a zip file, or None on the coordinator's machine. The worker's own variables win."""
    _relays[token] = _Relay(project, variables)


async def exchange(token: str, messages: Sequence[bytes]) -> Reply:
    received, exit_code = await _relays[token].exchange(messages)
    if exit_code is not None:
        del _relays[token]
    return received, exit_code
