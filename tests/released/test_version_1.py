"""`version_1/` is a project as commit fc9075d left it: a run, its reports, recordings and a calibration."""

import json
import shutil
from pathlib import Path

import pytest

RUN = "00000000-0000-4000-8000-000000000001"
FAULT = "Every order has a gift card."


@pytest.fixture
def shop(project):
    shutil.copytree(Path(__file__).with_name("version_1"), project.root, dirs_exist_ok=True)
    return project


def holds(whole, part):
    """Whether `whole` has every value of `part`. Later releases may add fields."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("run", [RUN, "run.json"])
def test_a_stored_run_opens_whole(shop, run):
    outcome = shop.merit("report", run, "--json", "again.json")
    assert outcome.code == 0, outcome.text
    before, after = (json.loads(shop.read(name)) for name in ("run.json", "again.json"))
    del before["version"]
    assert holds(after, before)


def test_recordings_replay_with_no_server_and_no_model(shop):
    no_models = {"MERIT_MODEL_DIR": str(shop.root / "models"), "HF_HUB_OFFLINE": "1"}
    outcome = shop.merit("test", "--replay", env={"OPENAI_BASE_URL": "http://127.0.0.1:9/v1", **no_models})
    assert outcome.totals == "4 passed, 1 failed"
    assert FAULT in outcome.out


def test_a_new_run_compares_with_a_stored_one(shop):
    shop.merit("test", "--replay", "--json", "new.json", env={"OPENAI_BASE_URL": "http://127.0.0.1:9/v1"})
    outcome = shop.merit("compare", RUN, "new.json")
    assert outcome.code == 0, outcome.text


def test_the_trace_file_opens(shop):
    outcome = shop.merit("trace", "traces.jsonl")
    assert outcome.code == 0, outcome.text
    assert "gpt-4o-mini" in outcome.out


def test_the_calibration_file_moves_a_score_and_is_called_stale(shop):
    shop.write(
        "score.py",
        """
        import asyncio, merit
        texts = "# Plan\\n\\n- one\\n- two\\n\\nThat is all.", "# Menu\\n\\n- tea\\n- milk\\n- water"
        print(asyncio.run(merit.matches_writing_layout.evaluate(*texts)).score)
        """,
    )
    plain = float(shop.python("score.py").out)
    calibrated = shop.python("score.py", env={"MERIT_CALIBRATION": "calibration.json"})
    assert float(calibrated.out) < plain
    assert "is stale" in calibrated.err
