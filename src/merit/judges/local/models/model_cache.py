"""The folder in the user's cache where models lie ready to load."""

import os
import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from merit.core.display import notify, one_line, warn
from merit.core.errors import JudgeError, MeritError
from merit.judges.local.models.runtime import require_runtime
from merit.judges.local.worker_threads import stop_if_abandoned

Model = TypeVar("Model")


def model_folder() -> Path:
    chosen = os.environ.get("MERIT_MODEL_DIR")
    return Path(chosen).expanduser().absolute() if chosen else user_cache_path("merit") / "models"


def load_or_make(name: str, make: Callable[[Path], None], load: Callable[[Path], Model]) -> Model:
    """Load the folder `name`. If it is missing or damaged, `make` fills a new one first.

    A folder gets its name only when it is whole, so an interrupted process leaves nothing that looks ready.
    """
    require_runtime()
    folder = model_folder() / name
    damaged = None
    if folder.is_dir():
        damaged = folder.stat().st_mtime_ns
        try:
            return load(folder)
        except MeritError:
            raise
        # ONNX Runtime and tokenizers raise classes that derive straight from Exception.
        except Exception as error:
            warn(f"the model in {folder} does not load, so it is made again: {one_line(str(error))}")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with _turn(FileLock(folder.with_name(f"{name}.lock"))):
            if not folder.is_dir() or folder.stat().st_mtime_ns == damaged:
                _make_anew(folder, make)
        return load(folder)
    except MeritError:
        raise
    except OSError as error:
        raise JudgeError(
            f"cannot keep the judge's model in {folder.parent}: {error}. "
            "Set MERIT_MODEL_DIR to a folder that can be written and has 1 GB free."
        ) from error
    except Exception as error:
        raise JudgeError(f"cannot load the judge's model {name}: {one_line(str(error))}") from error


def _turn(lock: FileLock) -> AbstractContextManager[object]:
    """Take the lock, saying so if another process holds it."""
    with suppress(Timeout):
        return lock.acquire(timeout=2)
    notify("waiting for another process that is fetching the judge's model")
    while True:
        stop_if_abandoned()
        with suppress(Timeout):
            return lock.acquire(timeout=0.5)


def _make_anew(folder: Path, make: Callable[[Path], None]) -> None:
    partial = folder.with_name(f"{folder.name}.partial")
    for old in (partial, folder):
        shutil.rmtree(old, ignore_errors=True)
    partial.mkdir()
    try:
        make(partial)
        partial.rename(folder)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
