"""The benchmarks and the fits are too slow to run here, but their imports must keep up with Merit."""

import pytest

from tests.project import REPOSITORY

NEEDS_TORCH = {"facts_speed"}


@pytest.mark.parametrize("folder", ["benchmarks", "training"])
def test_every_script_imports(folder, project):
    names = {file.stem for file in (REPOSITORY / folder).glob("*.py")} - NEEDS_TORCH
    imports = "; ".join(f"import {folder}.{name}" for name in sorted(names))
    outcome = project.python("-c", f"{imports}; print('imported')", cwd=REPOSITORY)
    assert (outcome.code, outcome.out) == (0, "imported\n"), outcome.text
