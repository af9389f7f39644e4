"""Shows how far a download is, past any test's capture, on a terminal and in a log alike."""

from typing import Any

from huggingface_hub.utils.tqdm import tqdm

from merit.core.display import notify
from merit.judges.local.worker_threads import stop_if_abandoned

_MEGABYTE = 1_000_000
_WORTH_SHOWING = 20 * _MEGABYTE


class DownloadProgress(tqdm):
    """Prints a line for each tenth of a large file, since a bar would fight the runner's own."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **{**options, "disable": True})  # type: ignore[no-untyped-call]
        self._size = options.get("total") or 0
        self._received = options.get("initial") or 0

    def update(self, n: float | None = 1) -> None:
        stop_if_abandoned()
        before, self._received = self._received, self._received + (n or 0)
        if self._size >= _WORTH_SHOWING and 10 * self._received // self._size > 10 * before // self._size:
            notify(f"  {self._received / _MEGABYTE:.0f} of {self._size / _MEGABYTE:.0f} MB")

    # Without these two, the hub's client makes a second bar for the bytes on the wire, and both print.
    def update_transfer(self, n: float | None = 1) -> None:
        stop_if_abandoned()

    def set_transfer_postfix_str(self, text: str, refresh: bool = False) -> None:
        pass
