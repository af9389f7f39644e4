import asyncio
import threading

import numpy as np
import pytest

from merit.core.errors import BeyondJudgeError, JudgeError, UsageError
from merit.core.runtime.clock import clock
from merit.judges.local.models import deberta, runtime
from merit.judges.local.models.checkpoints import choose_checkpoint
from merit.judges.local.models.deberta import Deberta, build
from merit.judges.local.models.loading import Models
from merit.judges.local.models.pair_cache import PairCache
from merit.judges.local.models.protocols import PairScore
from merit.judges.local.worker_threads import Abandoned, in_worker, stop_if_abandoned
from tests.judges.local.tiny import write_checkpoint

PAIR = ("the sky is blue .", "the sky is green .")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("MERIT_MODEL_DIR", str(tmp_path / "models"))
    return write_checkpoint(tmp_path / "tiny")


def load(folder):
    return deberta.load(choose_checkpoint(str(folder)))


def labels(score):
    return score.entailment, score.neutral, score.contradiction


def scored(*probabilities):
    return lambda: PairScore(*probabilities, np.ones(4, np.float16))


def test_eight_bits_score_as_thirty_two_do(folder, tmp_path):
    build(choose_checkpoint(str(folder)), tmp_path, exact=True)
    exact, quantized = Deberta(tmp_path), load(folder)
    for pair in (PAIR, ("the sky . " * 100, "blue")):
        assert labels(quantized.score(*pair)) == pytest.approx(labels(exact.score(*pair)), abs=0.03)
    assert labels(exact.score(*PAIR)) != pytest.approx(
        labels(exact.score("the sky . " * 100, "blue")), abs=0.03
    )


def test_labels_in_another_order_are_put_in_ours(folder, tmp_path):
    names = {"0": "CONTRADICTION", "1": "NEUTRAL", "2": "ENTAILMENT"}
    turned = write_checkpoint(tmp_path / "turned", id2label=names)
    assert labels(load(turned).score(*PAIR)) == pytest.approx(labels(load(folder).score(*PAIR))[::-1])


def test_a_model_with_two_labels_is_refused(folder):
    write_checkpoint(folder, id2label={"0": "entailment", "1": "not_entailment"})
    with pytest.raises(JudgeError, match="has the labels"):
        load(folder)


@pytest.mark.parametrize("name", ["config.json", "tokenizer.json", "model.safetensors"])
def test_a_checkpoint_that_is_cut_short_is_an_error_that_names_it(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:100])
    with pytest.raises(JudgeError, match="tiny"):
        load(folder)


@pytest.mark.parametrize("name", ["graph.onnx", "graph.tensors", "word_vectors.tensor"])
def test_a_damaged_graph_is_built_again(folder, tmp_path, name, capfd):
    expected = labels(load(folder).score(*PAIR))
    [file] = (tmp_path / "models").glob(f"*/{name}")
    file.write_bytes(b"junk")
    assert labels(load(folder).score(*PAIR)) == expected
    assert "made again" in capfd.readouterr().err


def test_a_cache_that_cannot_be_written_names_the_remedy(folder, tmp_path):
    (tmp_path / "models").write_text("a file")
    with pytest.raises(JudgeError, match="Set MERIT_MODEL_DIR"):
        load(folder)


def test_a_pair_past_the_window_is_refused_and_not_cut(folder):
    with pytest.raises(BeyondJudgeError, match="512 tokens"):
        load(folder).score("blue " * 600, "sky")


def test_the_clock_for_timeouts_stands_still_while_a_model_is_built(folder, monkeypatch):
    readings = []

    def timed_build(*args):
        readings.append(clock.now())
        build(*args)
        readings.append(clock.now())

    monkeypatch.setattr(deberta, "build", timed_build)
    assert np.isclose(Models(str(folder)).entail([PAIR]).sum(), 1)
    assert readings[0] == readings[1]


@pytest.mark.parametrize("name", ["", "slow", "./no/such/folder"])
def test_an_unknown_model_is_wrong_usage(name):
    with pytest.raises(UsageError, match="is not `fast`"):
        choose_checkpoint(name)


def test_a_folder_with_no_weights_says_what_it_lacks(folder):
    (folder / "model.safetensors").unlink()
    with pytest.raises(UsageError, match=r"lacks model\.safetensors"):
        choose_checkpoint(str(folder))


@pytest.mark.parametrize(("quota", "expected"), [("150000 100000", 2), ("max 100000", 16), (None, 16)])
def test_threads_follow_the_cpu_quota(tmp_path, monkeypatch, quota, expected):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: set(range(16)), raising=False)
    if quota:
        (tmp_path / "cpu.max").write_text(quota)
    assert runtime.usable_cpus(tmp_path / "cpu.max") == expected


def test_the_thread_count_can_be_set(monkeypatch):
    monkeypatch.setenv("MERIT_JUDGE_THREADS", "3")
    assert runtime.thread_count() == 3
    monkeypatch.setenv("MERIT_JUDGE_THREADS", "many")
    with pytest.raises(UsageError, match="MERIT_JUDGE_THREADS"):
        runtime.thread_count()


def test_a_pair_is_scored_once_and_kept_on_disk_without_its_text(tmp_path):
    file = tmp_path / "pairs.db"
    assert labels(PairCache(str(file)).get("model", *PAIR, scored(0.1, 0.2, 0.7))) == (0.1, 0.2, 0.7)
    again = PairCache(str(file))
    assert labels(again.get("model", *PAIR, scored(1, 0, 0))) == (0.1, 0.2, 0.7)
    assert labels(again.get("other", *PAIR, scored(1, 0, 0))) == (1, 0, 0)
    assert not any(b"sky" in part.read_bytes() for part in tmp_path.iterdir())


def test_a_junk_pair_cache_gives_one_warning(tmp_path, capfd):
    (tmp_path / "pairs.db").write_bytes(b"junk" * 500)
    cache = PairCache(str(tmp_path / "pairs.db"))
    assert [labels(cache.get("model", text, text, scored(1, 0, 0))) for text in "ab"] == [(1, 0, 0)] * 2
    assert capfd.readouterr().err.count("warning") == 1


async def test_work_stays_off_the_event_loop_and_stops_when_its_caller_is_cancelled():
    started, cancelled, stopped = threading.Event(), threading.Event(), threading.Event()

    def work():
        stop_if_abandoned()
        started.set()
        cancelled.wait(60)
        try:
            stop_if_abandoned()
        except Abandoned:
            stopped.set()

    task = asyncio.create_task(in_worker(work))
    assert await asyncio.to_thread(started.wait, 60)
    task.cancel()
    await asyncio.wait([task])
    cancelled.set()
    assert await asyncio.to_thread(stopped.wait, 60)
