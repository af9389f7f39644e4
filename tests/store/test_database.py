import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from merit.core.errors import UsageError
from merit.core.records.runs import Status
from merit.core.runtime.events import RunFinished
from merit.store.database import Store
from tests.store.sample import HOSTILE, LATER_RUN, RUN, result, run_of, start_of, write


@pytest.fixture
def path(tmp_path):
    return tmp_path / ".merit" / "merit.db"


@pytest.fixture
def store(path):
    with Store.open(path) as store:
        yield store


def abandon(path, record, finished):
    """Leave a run as a kill would, with its first result committed and the others in its spool."""
    with Store.open(path) as store:
        writer = store.writer()
        for event in (start_of(record), *record.results[:finished]):
            writer(event)


def test_a_run_comes_back_as_it_was_written(store):
    assert write(store, RUN).failed is None
    assert store.load(RUN.info.id) == RUN


def test_any_text_comes_back_unchanged(store):
    record = run_of(result(f"merit_x[{HOSTILE}]", Status.FAILED, output=HOSTILE + "\r\n\u2028"))
    write(store, record)
    assert store.load("run") == record
    assert store.last_failed() == {record.results[0].spec.id}


def test_the_folder_ignores_itself_in_git_and_keeps_no_stray_file(path):
    with Store.open(path) as store:
        write(store, RUN)
    assert sorted(file.name for file in path.parent.iterdir()) == [".gitignore", "merit.db"]
    assert (path.parent / ".gitignore").read_text() == "*\n"


def test_a_folder_of_the_users_is_not_hidden_from_git(tmp_path):
    Store.open(tmp_path / "evals" / "odd ?#%20 name.db").close()
    assert [file.name for file in (tmp_path / "evals").iterdir()] == ["odd ?#%20 name.db"]


def test_another_reader_sees_each_result_at_once_in_collection_order(store, path):
    writer = store.writer()
    writer(start_of(RUN))
    with Store.open(path, create=False) as reader:
        for done, each in enumerate(reversed(RUN.results), 1):
            writer(each)
            assert reader.load(RUN.info.id).results == RUN.results[-done:]
        assert reader.summaries()[0].state == "running"


def test_a_killed_run_is_unfinished_and_knows_what_is_left(path):
    abandon(path, RUN, finished=4)
    with Store.open(path) as store:
        record, (summary,) = store.load(RUN.info.id), store.summaries()
        assert store.last_failed() == {each.spec.id for each in RUN.results[1:4]}
    assert (record.results, record.exit_code) == (RUN.results[:4], None)
    assert record.not_run == start_of(RUN).selected[4:]
    assert (summary.state, summary.not_run, sum(summary.counts.values())) == ("unfinished", 6, 4)


def test_a_run_that_is_killed_twice_resumes_to_the_whole_run(path):
    abandon(path, RUN, finished=3)
    abandon(path, replace(RUN, results=RUN.results[3:] + RUN.results[:3]), finished=3)
    with Store.open(path) as store:
        assert set(store.resume("latest").results) == set(RUN.results[:6])
        writer = store.writer()
        for event in (start_of(RUN), *RUN.results[6:], RunFinished(RUN)):
            writer(event)
        assert (store.ids(), store.load(RUN.info.id)) == ([RUN.info.id], RUN)


@pytest.mark.parametrize("tail", [b'4294967305 {"spec":{"id', b"\0" * 64, b"\xff\n"])
def test_a_half_written_result_costs_no_other(path, tail):
    abandon(path, RUN, finished=4)
    with Path(f"{path}-1.spool").open("ab") as spool:
        spool.write(tail)
    with Store.open(path) as store:
        assert store.load(RUN.info.id).results == RUN.results[:4]


def test_a_new_database_takes_no_results_from_a_deleted_one(path):
    abandon(path, RUN, finished=9)
    path.unlink()
    abandon(path, run_of(result("merit_new")), finished=0)
    with Store.open(path) as store:
        assert store.load("run").results == ()


def test_the_final_record_settles_statuses_and_takes_no_span_away(store):
    failed, gone, late = result("a", Status.FAILED, spans=("{}",)), result("gone"), result("late")
    final = run_of(result("a", Status.TOLERATED), late)
    writer = store.writer()
    for event in (start_of(run_of(failed, gone)), failed, gone, RunFinished(final)):
        writer(event)
    assert store.load("run").results == (replace(failed, status=Status.TOLERATED), late)
    assert store.last_failed() == set()


def test_a_run_in_progress_cannot_be_resumed(store, path):
    store.writer()(start_of(RUN))
    with Store.open(path) as other, pytest.raises(UsageError, match="still running"):
        other.resume("latest")


def test_a_run_is_named_by_id_prefix_or_age(store):
    for run_id in ("ab", "abc1", "abc2", "x"):
        write(store, run_of(run_id=run_id))
    names = {"ab": "ab", "abc1": "abc1", "x": "x", "latest": "x", "latest~1": "abc2", "latest~3": "ab"}
    assert {name: store.resolve(name) for name in names} == names
    write(store, run_of(run_id="nightly"))
    assert store.resolve("n") == "nightly"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("abc", r"2 runs \(abc2, abc1\)"),
        ("lastest", "did you mean `latest`"),
        ("latest~2", "the oldest is `latest~1`"),
        ("%", "no run `%`"),
        ("", "no run ``"),
    ],
)
def test_a_name_that_fits_no_one_run_says_why(store, name, message):
    write(store, run_of(run_id="abc1"))
    write(store, run_of(run_id="abc2"))
    with pytest.raises(UsageError, match=message):
        store.resolve(name)


@pytest.mark.parametrize("run_id", ["run", "", "latest", "a\nb", "x" * 201, "base.json"])
def test_an_id_that_is_taken_or_could_not_be_named_is_refused(store, run_id):
    write(store, run_of())
    with pytest.raises(UsageError, match="--run-id"):
        store.reserve(run_id)


def test_last_failed_goes_by_the_last_time_that_each_test_ran(store):
    write(store, run_of(*(result(name, Status.FAILED) for name in "abc"), result("d"), run_id="1"))
    write(store, run_of(result("a"), result("c", Status.TOLERATED), result("d", Status.TIMEOUT), run_id="2"))
    assert store.last_failed() == {"merit_shop.py::b", "merit_shop.py::d"}


def test_last_failed_has_a_file_that_did_not_import_until_it_does(store):
    def tried(run_id, file, problems):
        info = replace(RUN.info, id=run_id, files={file: "digest"})
        write(store, replace(run_of(problems=problems), info=info))
        return store.last_failed()

    assert tried("1", "merit_broken.py", RUN.problems) == {"merit_broken.py"}
    assert tried("2", "merit_other.py", ()) == {"merit_broken.py"}
    assert tried("3", "merit_broken.py", ()) == set()


def test_history_has_the_earlier_runs_oldest_first(store):
    for run_id in "abcd":
        write(store, replace(RUN, info=replace(RUN.info, id=run_id)))
    assert [run.info.id for run in store.history("c")] == ["a", "b"]
    assert [(run.info.id, run.metrics) for run in store.history("d", limit=1)] == [("c", RUN.metrics)]


def test_pruning_shrinks_the_file_and_spares_a_run_in_progress(path):
    with Store.open(path) as live:
        live.writer()(start_of(run_of(run_id="live")))
        abandon(path, RUN, finished=9)
        with Store.open(path) as store:
            write(store, run_of(result("a", output="x" * 2_000_000), run_id="big"))
            write(store, run_of(result("a"), run_id="new"))
        with Store.open(path) as store:
            deleted, freed = store.prune(keep=1)
            assert (deleted, store.ids()) == (2, ["new", "live"])
            assert store.load("new").results == (result("a"),)
    assert freed > 1_900_000
    assert path.stat().st_size < 100_000
    assert not list(path.parent.glob("*.spool"))


def test_a_database_of_version_1_is_read_and_added_to(tmp_path):
    with Store.open(shutil.copy(Path(__file__).with_name("version_1.db"), tmp_path / "old.db")) as store:
        write(store, run_of(result("a")))
        assert store.load(RUN.info.id) == RUN
        assert [run.state for run in store.summaries()] == ["finished", "unfinished", "unfinished"]
        assert store.resume("killed").results == RUN.results[:1]


def test_the_fields_of_later_releases_are_stored_too(store):
    write(store, LATER_RUN)
    assert repr(store.load(LATER_RUN.info.id)) == repr(LATER_RUN)
