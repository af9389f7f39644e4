"""Turns capture on. A client is patched only once the application imports it."""

from merit.capture import aiohttp_client, blind_spots, httpx_client, stdlib_client, urllib3_client
from merit.capture.imports import when_imported
from merit.capture.listeners import Listener, listeners
from merit.core.runtime import patches
from merit.core.runtime.threads import follow_context_everywhere


def listen(listener: Listener) -> None:
    """Offer `listener` every request until the run ends, also from clients that exist already."""
    _patch_clients()
    listeners.append(listener)
    patches.on_undo(listeners.remove, listener)


@patches.once
def _patch_clients() -> None:
    follow_context_everywhere()
    blind_spots.watch()
    when_imported(
        {
            "httpx": httpx_client.patch,
            "httpx2": httpx_client.patch,
            "urllib3": urllib3_client.patch,
            "aiohttp": aiohttp_client.patch,
            "http.client": stdlib_client.patch,
        }
    )
