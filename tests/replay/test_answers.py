"""Verdicts and a simulated user's replies, under `replay-ignore`."""

import pytest

from merit.core.errors import JudgeError
from merit.core.records.question import Question
from merit.core.records.verdicts import Evidence, PredicateResult
from merit.core.runtime import patches
from merit.replay.recorder import Recorder, recorded_text

DATE, OTHER_DATE = "2030-01-31", "2031-07-04"


async def judged(mode, folder, date):
    async def ask():
        assert mode == "record"
        evidence = Evidence(f"It ships {DATE}.", "present", 1.0, "reference", actual_span=(0, 19))
        return PredicateResult(True, evidence=(evidence,))

    with patches.owned():
        recorder = Recorder(mode, folder, ["date"]).install()
        return await recorder.intercept(Question("has_facts", f"Shipping {date}.", f"It ships {DATE}."), ask)


async def test_a_verdict_stands_only_for_its_own_text(tmp_path, capfd):
    await judged("record", tmp_path, DATE)
    assert await judged("replay", tmp_path, DATE)
    assert capfd.readouterr().err == ""
    with pytest.raises(JudgeError, match="no recording"):
        await judged("replay", tmp_path, OTHER_DATE)


async def test_a_verdict_that_was_stored_without_its_dates_replays_unless_its_evidence_differs(
    tmp_path, capfd
):
    await judged("record", tmp_path, DATE)
    (file,) = tmp_path.rglob("*.json")
    file.write_text(file.read_text().replace(DATE, "<ignored>", 2))
    assert await judged("replay", tmp_path, DATE)
    assert "record again" in capfd.readouterr().err
    with pytest.raises(JudgeError, match="on another text"):
        await judged("replay", tmp_path, OTHER_DATE)


async def test_a_simulated_users_replies_replay_in_order_whatever_the_date(tmp_path):
    replies = iter(["Hello.", "Hi."])

    async def ask():
        return next(replies)

    for mode, date in (("record", DATE), ("replay", OTHER_DATE)):
        with patches.owned():
            Recorder(mode, tmp_path, ["date"]).install()
            said = [await recorded_text("simulated user", {"goal": date}, ask) for _ in range(2)]
        assert said == ["Hello.", "Hi."]
