import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from merit.core.errors import UsageError
from merit.core.runtime.events import RunFinished
from merit.store import connection
from merit.store.connection import StoreError
from merit.store.database import Store
from tests.store.sample import RUN, result, run_of, start_of, write


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "LOCK_WAIT_SECONDS", 0.05)
    with Store.open(tmp_path / "merit.db") as store:
        write(store, RUN)
    return tmp_path / "merit.db"


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(statement)


def patch(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def make_foreign(path):
    path.unlink()
    execute(path, "CREATE TABLE customers (name)")


DAMAGE = {
    "newer": (lambda path: execute(path, "PRAGMA user_version = 2"), "newer Merit .* upgrade"),
    "foreign": (make_foreign, "another program's database"),
    "text": (lambda path: path.write_text("question,answer\n" * 50), "no database"),
    "one byte": (lambda path: path.write_text("x"), "no database"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:6000]), "damaged"),
    "overwritten": (lambda path: patch(path, 8192, b"\xa5" * 30_000), "damaged"),
    "bad record": (lambda path: execute(path, "UPDATE results SET data = '{}'"), "damaged"),
}


@pytest.mark.parametrize(("damage", "message"), DAMAGE.values(), ids=DAMAGE)
def test_a_file_that_cannot_be_used_is_named_and_left_as_it_is(path, damage, message):
    damage(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=message) as caught, Store.open(path) as store:
        store.load(RUN.info.id)
    assert str(path) in str(caught.value)
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", [".", "merit.db/below.db", "x" * 300])
def test_a_path_that_can_hold_no_file_is_explained(path, name):
    with pytest.raises(StoreError, match="--db-path"):
        Store.open(path.parent / name)


def test_looking_for_runs_creates_nothing(tmp_path):
    with pytest.raises(UsageError, match="no runs are stored"):
        Store.open(tmp_path / ".merit" / "merit.db", create=False)
    assert not list(tmp_path.iterdir())


def test_a_read_only_database_can_be_read_and_refuses_a_run_before_it_starts(path):
    # File modes do not stop root. With a high write version in its header, SQLite only reads a file.
    patch(path, 18, b"\x03")
    with Store.open(path, create=False) as store:
        assert store.load(RUN.info.id) == RUN
        with pytest.raises(StoreError, match="read-only"):
            store.writer()


def test_a_locked_database_can_be_read_and_refuses_a_run_before_it_starts(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with Store.open(path, create=False) as store:
            assert store.load(RUN.info.id) == RUN
            with pytest.raises(StoreError, match="holds a lock"):
                store.writer()


@pytest.mark.parametrize("released", [True, False])
def test_a_lock_in_the_middle_of_a_run_loses_no_result(path, capfd, released):
    record = run_of(*map(result, "abc"))
    with Store.open(path) as store, closing(sqlite3.connect(path, isolation_level=None)) as other:
        writer = store.writer()
        writer(start_of(record))
        other.execute("BEGIN IMMEDIATE")
        for each in record.results:
            writer(each)
        if released:
            other.execute("ROLLBACK")
        writer(RunFinished(record))
        assert (writer.failed is None) == released
    with Store.open(path) as store:
        stored = store.load("run")
    assert (stored.results, stored.exit_code) == (record.results, 0 if released else None)
    assert capfd.readouterr().err.count("holds a lock") == 1


def test_a_full_database_is_reported_once_and_loses_no_result(path, capfd):
    record = run_of(*(result(name, output="x" * 100_000) for name in "abc"))
    with Store.open(path) as store:
        store._database.execute("PRAGMA max_page_count = 20")
        assert "the disk is full" in write(store, record).failed
    with Store.open(path) as store:
        assert (store.load(RUN.info.id), store.load("run").results) == (RUN, record.results)
    assert capfd.readouterr().err.count("the disk is full") == 1


def test_a_database_that_is_deleted_during_a_run_is_missed(path):
    with Store.open(path) as store:
        writer = store.writer()
        writer(start_of(run_of()))
        Path(path).unlink()
        writer(RunFinished(run_of()))
    assert "deleted during the run" in writer.failed
