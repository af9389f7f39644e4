import ntpath
import os
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from merit.core.runtime import paths
from merit.core.runtime.platforms import sqlite_uri

LIKE_WINDOWS = """
    import asyncio, concurrent.futures.thread, logging, os, random, signal, subprocess, sys, threading
    for name in ("register_at_fork", "fork", "execv", "getuid", "killpg", "setsid", "sched_getaffinity"):
        delattr(os, name)
    for name in ("SIGURG", "SIGALRM", "SIGKILL", "SIGHUP", "pthread_kill", "setitimer", "alarm"):
        delattr(signal, name)
    sys.modules.update(fcntl=None, resource=None, termios=None)
    from merit.core.runtime import platforms
    platforms.IS_POSIX = False
    from merit.cli.main import main
    main()
"""
SUITE = """
    import asyncio, time
    from merit import timeout
    def check(): assert False
    def merit_passes(): ...
    def merit_fails(): check()
    @timeout(0.1)
    async def merit_waits(): await asyncio.sleep(60)
    @timeout(0.1)
    def merit_sleeps(): time.sleep(60)
    @timeout(0.1)
    async def merit_blocks(): time.sleep(1)
"""


@pytest.mark.parametrize("python_flags", [[], ["-O"]])
def test_a_run_needs_none_of_the_posix_calls(project, python_flags):
    project.write("launch.py", LIKE_WINDOWS)
    project.write("merit_it.py", SUITE)
    outcome = project.python(*python_flags, "launch.py", "test", "--trace", "--html", "report.html")
    assert (outcome.code, outcome.totals) == (1, "1 passed, 1 failed, 3 timeouts")


def test_workers_are_refused_there(project):
    project.write("launch.py", LIKE_WINDOWS)
    project.write("merit_it.py", SUITE)
    outcome = project.python("launch.py", "test", "--workers", "2")
    assert (outcome.code, "Linux or macOS" in outcome.err) == (2, True)


def test_sqlite_is_given_no_host_for_a_network_path(tmp_path):
    assert sqlite_uri(PureWindowsPath(r"\\server\share\a b\runs.db")) == "file:////server/share/a%20b/runs.db"
    assert sqlite_uri(PureWindowsPath(r"C:\what?\runs.db")) == "file:///C:/what%3F/runs.db"
    with closing(sqlite3.connect(sqlite_uri(PureWindowsPath(f"/{tmp_path}/#1.db")), uri=True)) as database:
        database.execute("CREATE TABLE runs (id)")
    assert (tmp_path / "#1.db").exists()


def test_a_file_on_another_drive_keeps_its_whole_path(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "path", ntpath)
        patch.setattr(os, "sep", "\\")
        spelled = [paths.relative(file, r"C:\shop") for file in (r"C:\shop\a\b.py", r"D:\out\report.html")]
    assert spelled == ["a/b.py", "D:/out/report.html"]
