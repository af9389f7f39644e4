"""Reaches Dask workers: a cluster that exists, or one started here. Beyond this, both are the same."""

import asyncio
import logging
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from merit.backends.shipping import pack
from merit.config import Config
from merit.core.errors import UsageError, import_extra
from merit.core.runtime.platforms import IS_POSIX
from merit.core.version import VERSION
from merit.judges.local.models.runtime import usable_cpus

_SECONDS_TO_CONNECT = 10
_SECONDS_TO_ANSWER = 60
# Given any other host, Dask probes an outside address. Given no address, it serves HTTP on port 8787.
_LOOPBACK = {"host": "127.0.0.1", "protocol": "tcp", "dashboard": False, "dashboard_address": "127.0.0.1:0"}


class Cluster:
    """`project` is what a worker is sent, or None when the workers share this machine's files."""

    def __init__(self, client: Any, project: bytes | None) -> None:
        self._client, self.project = client, project

    async def workers(self) -> list[str]:
        return sorted(await asyncio.wait_for(self._client.nthreads(), _SECONDS_TO_CONNECT))

    async def call(self, worker: str, function: Callable[..., Any], *args: object) -> Any:
        replies = await asyncio.wait_for(
            self._client.run(function, *args, workers=[worker]), _SECONDS_TO_ANSWER
        )
        return replies[worker]

    async def check_version(self, worker: str) -> None:
        # A local function is sent as code, so it also runs where Merit is missing.
        def version() -> str:
            try:
                from merit.core.version import VERSION
            except ImportError:
                return "no Merit"
            return f"Merit {VERSION}"

        if (found := await self.call(worker, version)) != f"Merit {VERSION}":
            raise UsageError(
                f"the worker {worker} has {found}, and this is Merit {VERSION}; install the same on both"
            )

    async def variables(self, worker: str) -> dict[str, str]:
        """Workers on one machine share its cores among their judges."""
        host = worker.rpartition(":")[0]
        neighbours = sum(other.rpartition(":")[0] == host for other in await self.workers())
        cores = await self.call(worker, usable_cpus)
        return {"MERIT_JUDGE_THREADS": str(max(1, cores // max(1, neighbours)))}


@asynccontextmanager
async def open_cluster(settings: Config) -> AsyncIterator[Cluster]:
    if settings.workers and settings.scheduler:
        raise UsageError("--workers starts a cluster and --scheduler joins one; choose one of them")
    if not IS_POSIX:
        raise UsageError("--workers and --scheduler need Linux or macOS")
    dask: Any = import_extra("distributed", "dask", "--scheduler" if settings.scheduler else "--workers")
    # Dask logs a traceback for each lost connection, and Merit reports those itself.
    for name in ("distributed", "tornado"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    project = pack(settings.root) if settings.scheduler else None
    async with AsyncExitStack() as stack:
        address = settings.scheduler or await _start_here(dask, settings.workers, stack)
        try:
            client = dask.Client(
                address, asynchronous=True, set_as_default=False, timeout=_SECONDS_TO_CONNECT
            )
            await stack.enter_async_context(client)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise UsageError(f"no Dask scheduler answers at {address}: {error}") from None
        cluster = Cluster(client, project)
        for worker in await cluster.workers():
            await cluster.check_version(worker)
        yield cluster


async def _start_here(dask: Any, count: int, stack: AsyncExitStack) -> str:
    """These Dask workers only relay messages, so they live in this process. Each starts another."""
    scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="merit-"))
    scheduler = await stack.enter_async_context(dask.Scheduler(port=0, local_directory=scratch, **_LOOPBACK))
    for _ in range(count):
        worker = dask.Worker(
            scheduler.address, nthreads=1, memory_limit=0, local_directory=scratch, **_LOOPBACK
        )
        await stack.enter_async_context(worker)
    return str(scheduler.address)
