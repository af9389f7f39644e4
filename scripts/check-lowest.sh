#!/bin/sh
# Runs the quickstart and the quick tests with every dependency at its floor, and with pytest 7.4.
set -eu

uv=${UV:-uv}
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
python=$scratch/venv/bin/python

"$uv" venv --quiet --python "${PYTHON:-python3}" "$scratch/venv"
"$uv" pip compile --quiet --python "$python" --resolution lowest-direct --only-binary :all: pyproject.toml \
    --extra anthropic --extra dask --extra openai --extra otlp --extra serve --extra xlsx >"$scratch/floors.txt"
"$uv" pip install --quiet --python "$python" --requirement "$scratch/floors.txt" --editable . \
    'pytest==7.4.*' pytest-asyncio pytest-xdist aiohttp freezegun hypothesis openpyxl

# A folder of its own, so that the oldest onnx builds the model that the oldest runtime loads.
MERIT_MODEL_DIR=$scratch/models "$python" -m merit test examples/quickstart --no-cache --no-db --trace \
    --trace-output "$scratch/traces.jsonl"

# A real download, since the models above may have come from the hub's cache.
HF_HUB_CACHE=$scratch/hub "$python" -c \
    'from merit.judges.local.models.checkpoints import BASE; BASE.fetch(["config.json"], announce=False)'

# The parts that lean on a dependency. What is left out needs llama.cpp, or tests what only newer SDKs do.
"$python" -m pytest -q -p no:cacheprovider --numprocesses auto -m "not model" \
    -k "not the_sdks_own_server_gets_its_headers" \
    tests/capture tests/protocols tests/tracing/test_spans.py tests/tracing/test_otlp.py tests/released \
    tests/judges/llm tests/server tests/text tests/datasets/test_spreadsheet.py tests/test_config.py \
    tests/test_pytest_plugin.py --ignore tests/judges/llm/test_llama_server.py
