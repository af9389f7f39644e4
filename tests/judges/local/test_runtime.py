import logging
import sys
from types import SimpleNamespace

import pytest

from merit.core.errors import JudgeError
from merit.judges.local.models import progress, runtime
from merit.judges.local.models.model_cache import load_or_make


@pytest.mark.parametrize(("quota", "expected"), [("250000", 3), ("-1", 16)])
def test_threads_follow_a_quota_of_cgroups_version_1(tmp_path, monkeypatch, quota, expected):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: set(range(16)), raising=False)
    (tmp_path / "cpu").mkdir()
    (tmp_path / "cpu" / "cpu.cfs_quota_us").write_text(f"{quota}\n")
    (tmp_path / "cpu" / "cpu.cfs_period_us").write_text("100000\n")
    assert runtime.usable_cpus(tmp_path / "cpu.max") == expected


def test_a_missing_runtime_is_named_with_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setenv("MERIT_MODEL_DIR", str(tmp_path))
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(JudgeError, match=r"needs onnxruntime, .*--judge"):
        load_or_make("model", make=pytest.fail, load=pytest.fail)


def test_a_download_prints_each_step_once(monkeypatch):
    hub = pytest.importorskip("huggingface_hub.utils._xet_progress_reporting")
    lines = []
    monkeypatch.setattr(progress, "notify", lines.append)
    size = 100_000_000
    with hub.XetDownloadProgressReporter(
        reconstruction_desc="file", total=size, log_level=logging.INFO, tqdm_class=progress.DownloadProgress
    ) as reporter:
        for done in (size // 2, size):
            report = SimpleNamespace(
                total_bytes=size,
                total_bytes_completed=done,
                total_transfer_bytes_completed=done,
                total_bytes_completion_rate=1,
                total_transfer_bytes_completion_rate=1,
            )
            reporter.update_progress(report, {})
    assert lines == ["  50 of 100 MB", "  100 of 100 MB"]
