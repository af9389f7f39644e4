import json
import re
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from merit import config
from merit.replay import files
from merit.replay.bodies import body_chunks, masked, sent_body, stored_body
from merit.replay.files import Exchange, Recording, RecordingError
from merit.replay.recorder import unused

RECORDING = Recording("f.py::merit_a", [Exchange({"path": "/v1", "body": "é"}, {"events": [{"data": [1]}]})])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text() | st.just("events"), inner),
    max_leaves=8,
)


@pytest.fixture
def file(tmp_path):
    files.write(tmp_path / "one.json", RECORDING)
    return tmp_path / "one.json"


@given(st.text(st.characters()))
@example("../../etc/passwd::../x")
@example("con.py::nul")
@example("f.py::merit_a[" + "long/" * 500 + "]")
def test_any_id_gets_a_short_plain_name_inside_the_folder(test_id):
    path = files.path_for_test(Path("recordings"), test_id).as_posix()
    assert re.fullmatch(r"recordings/[a-z0-9_-]{1,60}/[a-z0-9_-]{1,77}\.json", path)
    assert not re.search("/(con|nul|prn|aux)/", path)


def test_ids_that_look_alike_get_names_that_differ_in_more_than_case():
    suffixes = ["a", "A", "a/b", "a-b", "a b", "é", "e\u0301", "\ud800", "x" * 300 + "1", "x" * 300 + "2"]
    ids = [f"{source}::t[{suffix}]" for suffix in suffixes for source in ("a/b.py", "a-b.py", "A/b.py")]
    assert len({str(files.path_for_test(Path(), test_id)).lower() for test_id in ids}) == len(ids)


@given(value=JSON)
@example(value="\ud800\n<<<<<<< not a conflict\u2028")
def test_what_is_written_is_read_back(tmp_path_factory, value):
    path = tmp_path_factory.getbasetemp() / "any.json"
    recording = Recording(None, [Exchange({"body": value}, {"json": value})])
    files.write(path, recording)
    assert files.read(path) == recording


def conversation(turns, *more):
    messages = [{"role": "user", "content": f"Message number {number}."} for number in range(2 * turns)]
    requests = [{"predicate": "has_facts", "conversation": [*messages[: 2 * n], *more]} for n in range(turns)]
    requests += [{"path": "/v1", "body": {"messages": messages[: 2 * n]}} for n in range(turns)]
    return [Exchange(request, {}) for request in requests]


def test_a_conversation_is_stored_once_and_read_back_whole(tmp_path):
    sizes = []
    for turns in (20, 200):
        recording = Recording("a", conversation(turns) + conversation(turns, "a branch"))
        files.write(tmp_path / "long.json", recording)
        assert files.read(tmp_path / "long.json") == recording
        sizes.append((tmp_path / "long.json").stat().st_size)
    assert sizes[1] < 11 * sizes[0]


def test_a_call_that_continues_a_missing_one_is_named(file):
    files.write(file, Recording("a", conversation(6)))
    file.write_text(file.read_text().replace('"call": 4', '"call": 40'))
    with pytest.raises(RecordingError, match="call 5 continues one that is not there"):
        files.read(file)


def test_a_file_checked_out_on_windows_reads_the_same(file):
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert files.read(file) == RECORDING


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: "", "cut short"),
        (lambda text: f"<<<<<<< HEAD\n{text}=======\n{text}>>>>>>> other\n", "merge conflict"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "version 2.*Upgrade"),
        (lambda text: text.replace('"reply"', '"answer"'), "call 1 lacks"),
        (lambda text: text.replace(",", "", 1), r"not valid JSON \(line 3\)"),
        (lambda text: "[]", "lacks the `version`"),
        (lambda text: "[" * 100_000, "nested too deeply"),
    ],
)
def test_a_damaged_file_is_named_with_the_cause(file, damage, cause):
    file.write_text(damage(file.read_text()))
    with pytest.raises(RecordingError, match=rf"one\.json.*{cause}"):
        files.read(file)


def test_a_write_that_fails_leaves_the_old_file_and_no_litter(file, monkeypatch):
    def fill_disk(path, content):
        path.write_text("half")
        raise OSError("no space left")

    monkeypatch.setattr(Path, "write_bytes", fill_disk)
    with pytest.raises(RecordingError, match="no space left"):
        files.write(file, Recording("other", []))
    assert files.read(file) == RECORDING
    assert list(file.parent.iterdir()) == [file]


@given(st.binary())
def test_a_body_that_is_not_json_comes_back_byte_for_byte(content):
    content = b"RIFF" + content
    assert b"".join(body_chunks(stored_body(content, "audio/wav"))) == content


def test_a_stream_keeps_its_events_and_loses_its_keep_alives():
    sent = (
        ': ping\r\n\r\nevent: a\r\ndata: {"t":"\u2028"}\r\n\r\ndata:x\ndata: y\n\ndata: [DONE]\n\ndata: {"cu'
    )
    reply = stored_body(sent.encode(), "text/event-stream; charset=utf-8")
    assert reply["events"] == [{"event": "a", "data": {"t": "\u2028"}}, {"data": "x\ny"}, {"data": "[DONE]"}]
    assert stored_body(b"".join(body_chunks(json.loads(json.dumps(reply)))), "text/event-stream") == reply


def test_a_reply_is_masked_but_for_its_binary_data():
    key = "AIza" + "x1" * 20
    assert masked({"data": [{"text": key, "embedding": key}]}) == {
        "data": [{"text": "*" * 44, "embedding": key}]
    }


def test_an_upload_is_matched_by_its_content_whatever_its_boundary():
    def upload(boundary, content):
        return sent_body(f"--{boundary}\r\n{content}".encode(), f"multipart/form-data; boundary={boundary}")

    assert upload("a1b2", "same") == upload("c3d4", "same") != upload("a1b2", "other")


def test_unused_are_those_whose_test_or_file_is_gone(project, monkeypatch):
    monkeypatch.setattr(config, "_active", config.Config(project.root))
    project.write("test_other_runner.py", "")
    ids = ["f.py::kept", "f.py::renamed", "deleted.py::a", "test_other_runner.py::a"]
    paths = [files.path_for_test(project.root / "recordings", test_id) for test_id in ids]
    for path, test_id in zip(paths, ids, strict=True):
        files.write(path, Recording(test_id, []))
    assert unused(project.root / "recordings", ["f.py::kept"]) == sorted(paths[1:3])
