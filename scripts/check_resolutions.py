"""Checks that Merit and its extras install beside current stacks, and from wheels on each platform.

Usage: python scripts/check_resolutions.py
"""

import os
import re
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PYPROJECT = Path(__file__).resolve().parent.parent / "pyproject.toml"
EXTRAS = sorted(tomllib.loads(PYPROJECT.read_text())["project"]["optional-dependencies"].keys() - {"dev"})
MERIT = [str(PYPROJECT), *(f"--extra={extra}" for extra in EXTRAS)]

STACKS = (
    *("pydantic-ai", "logfire", "google-adk", "crewai", "litellm", "langchain"),
    *("transformers==4.57.*", "sentence-transformers==4.*", "numpy<2", "pytest==7.4.*"),
)
# uv takes a Mac to have macOS 13.
PLATFORMS = (
    *("x86_64-manylinux_2_28", "aarch64-manylinux_2_28"),
    *("x86_64-apple-darwin", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"),
)
PYTHONS = ("3.11", "3.14")


def compiled(*arguments, given=None):
    """The pinned versions, one to a line. Raises `CalledProcessError` if there are none that fit."""
    command = [os.environ.get("UV", "uv"), "pip", "compile", "--quiet", "--no-header", "--no-annotate"]
    return subprocess.run(
        [*command, *arguments], input=given, capture_output=True, text=True, check=True
    ).stdout


def beside(stack):
    """The stack keeps its version if both come at once, and all its packages if Merit comes later."""
    alone = compiled("-", "--python-version=3.11", given=stack)
    merit = f"merit-testing[{','.join(EXTRAS)}] @ {PYPROJECT.parent.as_uri()}"
    together = compiled("-", "--python-version=3.11", given=f"{merit}\n{stack}")
    name = re.split("[=<]", stack)[0]
    (pin,) = (line for line in alone.splitlines() if line.startswith(f"{name}=="))
    if pin not in together.splitlines():
        raise LookupError(f"it is held back from {pin}")
    compiled("-", "--python-version=3.11", given=f"{merit}\n{alone}")


def on(platform, python):
    options = (f"--python-platform={platform}", f"--python-version={python}", "--only-binary=:all:")
    has_runtime = "onnxruntime==" in compiled(*MERIT, *options)
    if not (has_runtime or ("darwin" in platform and python == "3.14")):
        raise LookupError("the local judge's runtime is left out")


def main():
    with ThreadPoolExecutor(4) as pool:
        checks = {f"beside {stack}": pool.submit(beside, stack) for stack in STACKS}
        for platform in PLATFORMS:
            checks |= {
                f"on {platform}, Python {python}": pool.submit(on, platform, python) for python in PYTHONS
            }
    for name, check in checks.items():
        error = check.exception()
        print(f"FAILED {name}: {getattr(error, 'stderr', error)}" if error else f"resolves {name}")
    sys.exit(any(check.exception() for check in checks.values()))


if __name__ == "__main__":
    main()
