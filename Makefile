PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt

# The tests start hundreds of processes, and each would compile every library again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test lint wheel-check install-check

demo: .venv/core
	$(BIN)/merit test examples/quickstart --trace

# The tests that load a model run in one process, and the others on every core.
test: .venv/dev
	PYTHON=$(BIN)/python sh scripts/install-test-tools.sh
	UV=$(BIN)/uv PYTHON=$(BIN)/python sh scripts/install-frameworks.sh
	$(BIN)/merit judge download
	$(BIN)/pytest -q --numprocesses auto --dist loadgroup --durations 10

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/lint-imports

wheel-check: .venv/core
	UV=$(CURDIR)/$(BIN)/uv sh scripts/check-wheel.sh

install-check: .venv/core
	UV=$(BIN)/uv $(BIN)/python scripts/check_resolutions.py
	UV=$(CURDIR)/$(BIN)/uv sh scripts/check-lowest.sh

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check uv

.venv/core: $(BIN)/uv pyproject.toml constraints.txt
	$(INSTALL) --editable .
	touch $@

.venv/dev: $(BIN)/uv pyproject.toml constraints.txt
	$(INSTALL) --editable ".[dev]"
	touch $@
