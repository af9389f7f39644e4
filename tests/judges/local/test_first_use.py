"""Downloading and building a model, in real processes. The hub is a loopback server, so that it can fail."""

import threading

import pytest

from tests.judges.local.tiny import Hub, write_checkpoint

SCORE = """
from merit.judges.local.models.loading import Models
print(Models("acme/tiny").entail([("the sky is blue", "the sky is green")]).sum().round(3))
"""


@pytest.fixture
def hub(tmp_path, monkeypatch):
    server = Hub(write_checkpoint(tmp_path / "published"))
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setenv("MERIT_MODEL_DIR", str(tmp_path / "models"))
    yield server
    server.flowing.set()
    server.shutdown()
    server.server_close()


def test_the_first_use_says_what_it_does_and_the_second_needs_no_network(project, hub):
    first = project.python("-c", SCORE)
    assert first.out == "1.0\n", first.text
    assert "downloading acme/tiny" in first.err
    assert "preparing acme/tiny" in first.err

    second = project.python("-c", SCORE, env={"HF_HUB_OFFLINE": "1"})
    assert (second.out, second.err) == ("1.0\n", "")


def test_the_runtime_keeps_no_device_id_and_no_telemetry(project, hub, monkeypatch):
    # ONNX Runtime also keeps quiet where it sees a CI system.
    for name in ("ORT_DISABLE_TELEMETRY", "CI", "GITHUB_ACTIONS"):
        monkeypatch.delenv(name, raising=False)
    home = project.root / "home"
    home.mkdir()
    assert project.python("-c", SCORE, env={"HOME": str(home), "XDG_CACHE_HOME": str(home)}).out == "1.0\n"
    assert not list(home.rglob("*onnxruntime*"))


def test_a_download_that_was_killed_leaves_the_next_run_working(project, hub):
    hub.flowing.clear()
    process = project.start("-c", SCORE)
    assert hub.stalled.wait(120)
    process.kill()
    project.finish(process)
    hub.flowing.set()

    assert project.python("-c", SCORE).out == "1.0\n"
    assert not list((project.root / "models").glob("*.partial"))


def test_two_processes_that_start_together_download_once(project, hub):
    hub.flowing.clear()
    first = project.start("-c", SCORE)
    assert hub.stalled.wait(120)
    second = project.start("-c", SCORE)
    assert "waiting for another process" in second.stderr.readline()
    hub.flowing.set()

    assert [project.finish(process).out for process in (first, second)] == ["1.0\n", "1.0\n"]
    assert hub.fetched.count("model.safetensors") == 1


def test_with_no_network_and_no_model_the_error_says_what_to_do(project, hub):
    outcome = project.merit("judge", "download", env={"HF_HUB_OFFLINE": "1"})
    assert outcome.code == 1
    assert "cannot download" in outcome.err
    assert "merit judge download" in outcome.err
    assert "MERIT_MODEL_DIR" in outcome.err
    assert "Traceback" not in outcome.text


def test_a_model_of_another_kind_is_refused_before_its_weights_are_fetched(project, hub):
    write_checkpoint(hub.folder, model_type="bert")
    assert "is not a DeBERTa-v3 model" in project.python("-c", SCORE).err
    assert "model.safetensors" not in hub.fetched
