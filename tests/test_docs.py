"""Runs the examples of each page, top to bottom, in one scratch folder.

A block with `title="NAME"` is written to that file, and any other `python` block is run. In a `console`
block each `$` line is run: it must exit with 0 or with its `# exits N`, and print the lines under it in
order, where digits stand for any digits and `...` for anything. `$ cd DIR` holds for the rest of the page.
"""

import os
import re
import shlex
import shutil
import subprocess
from contextlib import ExitStack

import pytest

from tests.llama import llama_server, vendor_variables
from tests.project import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").glob("*.md"))]
BLOCK = re.compile(r'^(`{3,})(\w*)(?: title="(.+?)")?\n(.*?)^\1$', re.MULTILINE | re.DOTALL)
PROGRAMS = {"merit": ["-m", "merit"], "pytest": ["-m", "pytest"], "python": []}


def pattern_of(line):
    pieces = (re.sub(r"\d+", r"\\d+", re.escape(piece)) for piece in " ".join(line.split()).split("..."))
    return re.compile(".*".join(pieces))


def run_session(project, block, variables):
    for entry in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, *expected = entry.splitlines()
        words = shlex.split(command, comments=True)
        if words[0] == "cd":
            project.root /= words[1]
            continue
        env = dict(variables)
        while "=" in words[0]:
            env.update([words.pop(0).split("=", 1)])
        outcome = project.python(*PROGRAMS[words[0]], *words[1:], env=env)
        exits = re.search(r"# exits (\d+)$", command)
        assert outcome.code == (int(exits[1]) if exits else 0), f"{command}\n{outcome.text}"
        printed = iter(" ".join(line.split()) for line in outcome.text.splitlines())
        for line in expected:
            if line.strip() not in ("", "..."):
                assert any(map(pattern_of(line).search, printed)), f"{command}: {line!r}\n{outcome.text}"


def parameter(page):
    text = page.read_text(encoding="utf-8")
    may_load_model = re.search(r"await (has|matches|follows|answers|is)_|merit init|examples/", text)
    return pytest.param(text, id=page.stem, marks=[pytest.mark.model] if may_load_model else [])


@pytest.mark.parametrize("text", [parameter(page) for page in PAGES if BLOCK.search(page.read_text("utf-8"))])
def test_the_examples_of_a_page_work_as_shown(text, project):
    blocks = BLOCK.findall(text)
    code = "".join(body for _, kind, title, body in blocks if title or kind in ("python", "console"))
    if "examples/" in code:
        shutil.copytree(
            REPOSITORY / "examples", project.root / "examples", ignore=shutil.ignore_patterns(".*")
        )
    with ExitStack() as stack:
        calls_a_vendor = re.search("openai|anthropic|examples/agent", code, re.IGNORECASE)
        variables = vendor_variables(stack.enter_context(llama_server())) if calls_a_vendor else {}
        for _, kind, title, body in blocks:
            if title:
                project.write(title, body)
            elif kind == "python":
                outcome = project.python(project.write("example_block.py", body), env=variables)
                assert outcome.code == 0, f"{body}\n{outcome.text}"
            elif kind == "console":
                run_session(project, body, variables)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_to_files_and_headings_that_exist(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", file.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_workflow_passes_actionlint(project):
    actionlint = REPOSITORY / ".tools" / "actionlint" / "bin" / "actionlint"
    if not actionlint.exists() and os.environ.get("CI") != "true":
        pytest.skip("actionlint is not installed: run scripts/install-test-tools.sh")
    ((_, _, title, body),) = BLOCK.findall((REPOSITORY / "docs" / "ci.md").read_text(encoding="utf-8"))
    checked = subprocess.run([actionlint, project.write(title, body)], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")
