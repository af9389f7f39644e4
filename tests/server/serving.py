"""A real `merit serve` process on loopback."""

import re
from contextlib import contextmanager


@contextmanager
def serving(project, *flags, env=None):
    """Yields the process, with its address as `url`."""
    with project.start("-m", "merit", "serve", "--port", 0, *flags, env=env) as process:
        try:
            line = process.stderr.readline()
            found = re.search(r"at (http://127\S+) \(", line)
            assert found, line + process.stderr.read()
            process.url = found[1]
            yield process
        finally:
            process.kill()
