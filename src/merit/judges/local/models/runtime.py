"""Opens ONNX Runtime sessions that suit the CPUs which this process may use."""

import math
import os
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from merit.core.errors import JudgeError, UsageError

_QUOTA = Path("/sys/fs/cgroup/cpu.max")
# A matrix of a hundred rows gains nothing from more.
_MOST_THREADS = 8


def usable_cpus(quota: Path = _QUOTA) -> int:
    """A container sees all of its host's cores, and threads beyond its quota only wait on each other."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Version 2 of cgroups has the quota and its period in one file, and version 1 in two.
    version_1 = quota.with_name("cpu")
    for files in ([quota], [version_1 / "cpu.cfs_quota_us", version_1 / "cpu.cfs_period_us"]):
        with suppress(OSError, ValueError):
            allowed, period = (int(word) for file in files for word in file.read_text().split())
            if allowed > 0:
                return min(cores, math.ceil(allowed / period))
    return cores


def thread_count() -> int:
    """MERIT_JUDGE_THREADS lets several processes on one machine share its cores."""
    chosen = os.environ.get("MERIT_JUDGE_THREADS", "").strip()
    if not chosen:
        return min(usable_cpus(), _MOST_THREADS)
    if not chosen.isdecimal() or not 1 <= int(chosen) <= 1024:
        raise UsageError(f"MERIT_JUDGE_THREADS must be a whole number from 1 to 1024, not {chosen!r}")
    return int(chosen)


def require_runtime() -> None:
    """Merit installs without these packages on a platform that has no wheels of them."""
    missing = [name for name in ("onnxruntime", "onnx") if find_spec(name) is None]
    if missing:
        raise JudgeError(
            f"the local judge needs {' and '.join(missing)}, which this Python lacks. Install Merit on "
            "Python 3.13 or earlier, which has wheels for more platforms, or choose another judge with "
            "--judge, such as openai:MODEL or the URL of `merit serve` on another machine"
        )


def open_session(graph: Path) -> Any:
    # Its official builds report to their maker, from the moment of import, unless this is set.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = thread_count()
    # Threads that spin would take the cores from the system under test.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Every input has a new length, so plans for memory would pile up unused.
    options.enable_mem_pattern = False
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
