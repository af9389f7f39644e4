"""A scratch project on which tests run the real command."""

import os
import re
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

REPOSITORY = Path(__file__).parent.parent


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err

    @property
    def totals(self):
        """The closing line without its time, such as `2 passed, 1 failed`."""
        found = re.findall(r"^(.+) in [\d.]+s$", self.out, re.MULTILINE)
        assert found, self.text
        return found[-1]


class Project:
    def __init__(self, root):
        self.root = root

    def write(self, name, text):
        file = self.root / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return file

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def start(self, *args, env=None, cwd="."):
        """Start `python ARGS` in the project."""
        return subprocess.Popen(
            [sys.executable, *map(str, args)],
            cwd=self.root / cwd,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )

    def finish(self, process, timeout=240):
        try:
            out, err = process.communicate(timeout=timeout)
        finally:
            process.kill()
        return Outcome(process.returncode, out, err)

    def python(self, *args, **options):
        return self.finish(self.start(*args, **options))

    def merit(self, *args, **options):
        return self.python("-m", "merit", *args, **options)

    def statuses(self, source, *args, **options):
        """Run `source`, and give the outcome with each test's status by its name."""
        outcome = self.test(source, *args, **options)
        found = re.findall(r"^([A-Z]+) merit_it.py::(\S+)", outcome.out, re.MULTILINE)
        return outcome, {name: status for status, name in reversed(found)}

    def test(self, source, *args, **options):
        """Write `merit_it.py` and run `merit test`."""
        self.write("merit_it.py", source)
        return self.merit("test", *args, **options)
