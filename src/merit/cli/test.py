"""`merit test`."""

import atexit
import gc
import os
import sys
import threading
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from merit import config
from merit.cli.project import open_project
from merit.config import Config
from merit.core.errors import UsageError
from merit.core.records.runs import Filters, Selection
from merit.core.runtime import patches
from merit.core.runtime.platforms import restart_as
from merit.runner.collection.discovery import target_of
from merit.runner.scheduling.unhandled import end_process
from merit.session.run import Run

_SECONDS_TO_EXIT = 2.0
_LONGEST_LABEL = 1000
_EXIT_CODES = """\b
Exit codes:
  0         every selected test ran, and none failed
  1         a failure, an error, a timeout or a failed gate
  2         wrong usage
  5         no test was selected
  130, 143  interrupted"""


@click.command(epilog=_EXIT_CODES, short_help="Run tests.")
@click.argument("paths", nargs=-1, metavar="[PATH_OR_ID]...")
@click.option(
    "-k", "--keyword", metavar="EXPR", help="Run tests whose id or tags match: 'refund and not slow'."
)
@click.option(
    "-t", "--tag", "include_tags", metavar="TAG", multiple=True, help="Run tests with any such tag."
)
@click.option(
    "--skip-tag", "exclude_tags", metavar="TAG", multiple=True, help="Leave out tests with this tag."
)
@click.option("--collect-only", is_flag=True, help="List the selected tests, and run none.")
@click.option("--maxfail", metavar="N", help="Start no more tests after N failures.")
@click.option("-x", "exit_first", is_flag=True, help="The same as --maxfail 1.")
@click.option("--fail-fast", is_flag=True, help="Stop each test at its first failed assert.")
@click.option("--concurrency", metavar="N", help="Tests in flight at once; 0 means 10. [default: 1]")
@click.option("--timeout", metavar="SECONDS", help="A time limit for the whole run.")
@click.option("--test-timeout", metavar="SECONDS", help="A time limit for each test.")
@click.option(
    "--judge", metavar="NAME", help="local, local:fast, openai:MODEL, anthropic:MODEL, A+B or a URL."
)
@click.option("--no-cache", is_flag=True, help="Ask the judge again for verdicts that it has given before.")
@click.option("--max-cost", metavar="USD", help="Stop paid judge calls at this sum, and exit 1.")
@click.option("--trace", is_flag=True, help="Write spans to .merit/traces.jsonl.")
@click.option("--trace-output", metavar="PATH", help="Write spans to this file.")
@click.option("--record", is_flag=True, help="Save each test's model calls and verdicts.")
@click.option("--replay", is_flag=True, help="Answer model calls and verdicts from the recordings.")
@click.option("--db-path", metavar="PATH", help="The database of runs. [default: .merit/merit.db]")
@click.option("--no-db", is_flag=True, help="Do not store this run.")
@click.option("--run-id", metavar="ID", help="Name this run. [default: a UUID]")
@click.option("--label", metavar="KEY=VALUE", multiple=True, help="Store a note on this run: prompt=v2.")
@click.option(
    "--resume", metavar="[RUN]", is_flag=False, flag_value="latest", help="Finish an unfinished run."
)
@click.option("--last-failed", is_flag=True, help="Run the tests that failed the last time that they ran.")
@click.option("--junit-xml", metavar="PATH", help="Write a JUnit report.")
@click.option("--json", metavar="PATH", help="Write the run as JSON.")
@click.option("--html", metavar="PATH", help="Write a report for the browser.")
@click.option("--workers", metavar="N", help="Run tests in N local processes.")
@click.option("--scheduler", metavar="ADDRESS", help="Run tests on a Dask cluster.")
@click.option("-s", "--no-capture", is_flag=True, help="Show what tests print, as they print it.")
@click.option("-v", "--verbose", count=True, help="Show times and all evidence; twice, passing verdicts too.")
@click.option("-q", "--quiet", count=True, help="Show only failures and totals.")
@click.pass_context
def command(context: click.Context, /, **options: Any) -> None:
    """Run the merit_* functions in merit_*.py files, under the given paths or the working folder."""
    if sys.flags.optimize:
        # Under `python -O` the asserts in helpers would vanish, and their tests would pass.
        os.environ.pop("PYTHONOPTIMIZE", None)
        restart_as([sys.executable, "-m", "merit", *sys.argv[1:]])
    threads_before = set(threading.enumerate())
    with patches.owned():
        settings = _settings(options)
        added = command.make_context("test", list(settings.addopts), context.parent).params
        if settings.addopts:
            arguments = [*settings.addopts, *context.meta["merit.arguments"][1:]]
            options = command.make_context("test", arguments, context.parent).params
            settings = _settings(options)
        selection = replace(
            _selection(options["paths"], settings), usual=_usual_filters(added, settings.root)
        )
        code = Run(settings).run(selection, _labels(options["label"]))
    _secure_exit(code, set(threading.enumerate()) - threads_before)
    context.exit(code)


def _secure_exit(code: int, new_threads: set[threading.Thread]) -> None:
    """What the tests left behind must neither hold up the end of the process, nor change its exit code."""

    def keep_code() -> None:
        patches.wrap(os, "_exit", lambda exit_now, status: exit_now(status or code))

    atexit.register(keep_code)
    # Python's last collection of garbage would scan every test and result.
    atexit.register(gc.freeze)
    if waited_for := [thread for thread in new_threads if not thread.daemon]:
        keep_code()
        threading.Thread(target=_end_unless_joined, args=(waited_for, code), daemon=True).start()


def _end_unless_joined(threads: list[threading.Thread], code: int) -> None:
    time.sleep(_SECONDS_TO_EXIT)
    if any(thread.is_alive() for thread in threads):
        end_process(code)


def _settings(options: dict[str, Any]) -> Config:
    flags = dict(options)
    del flags["label"]
    paths, verbose, quiet = flags.pop("paths"), flags.pop("verbose"), flags.pop("quiet")
    if flags.pop("exit_first") and flags["maxfail"] is None:
        flags["maxfail"] = 1
    if verbose or quiet:
        flags["verbosity"] = verbose - quiet
    return open_project(flags, Path(paths[0].partition("::")[0]).resolve() if paths else None)


def _labels(given: tuple[str, ...]) -> dict[str, str]:
    labels = {}
    for label in given:
        key, equals, value = label.partition("=")
        if not (equals and key.strip() and len(label) <= _LONGEST_LABEL):
            raise UsageError(
                f"--label must be KEY=VALUE, of at most {_LONGEST_LABEL:,} characters, not {label[:100]!r}"
            )
        labels[key.strip()] = value
    return labels


def _selection(paths: tuple[str, ...], settings: Config) -> Selection:
    here, root = Path.cwd(), settings.root
    if paths:
        # Ids are printed from the root, and can be pasted back from any folder.
        targets = [target_of(path, here, root) for path in paths]
    elif settings.resume is not None:
        targets = []
    elif settings.test_paths and here == root:
        targets = [target_of(path, root) for path in settings.test_paths]
    else:
        targets = [target_of(".", here)]
    spelled = tuple(target.spelled(root) for target in targets)
    return Selection(spelled, settings.keyword, settings.include_tags, settings.exclude_tags)


def _usual_filters(addopts: dict[str, Any], root: Path) -> Filters:
    """What a bare `merit test` at the root selects by."""
    flags = {key: addopts[key] for key in ("keyword", "include_tags", "exclude_tags") if addopts[key]}
    settings = config.load(root, flags)
    return Filters(
        addopts["paths"] or settings.test_paths,
        settings.keyword,
        settings.include_tags,
        settings.exclude_tags,
    )
