#!/bin/sh
# Builds a second environment, .tools/frameworks, with Merit beside the agent frameworks that tests/frameworks runs.
set -eu

uv=${UV:-uv}
folder=.tools/frameworks

[ -x $folder/bin/python ] || "$uv" venv --quiet --python "${PYTHON:-python3}" $folder
"$uv" pip install --quiet --python $folder/bin/python --requirement tests/frameworks/requirements.txt --editable .
