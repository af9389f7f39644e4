#!/bin/sh
# Installs a llama.cpp server and a tiny chat model into .tools/, for the tests that need a real server.
# Needs micromamba, and a Python with the `dev` extra: PYTHON names it. A second run does nothing.
set -eu

scripts=$(cd "$(dirname "$0")" && pwd)
tools=$(dirname "$scripts")/.tools
mkdir -p "$tools"

if [ ! -x "$tools/llama/bin/llama-server" ]; then
    if ! command -v micromamba >/dev/null; then
        echo "install-llama.sh needs micromamba, which installs llama.cpp from conda-forge" >&2
        exit 1
    fi
    rm -rf "$tools/llama"
    micromamba create --yes --quiet --prefix "$tools/llama" --override-channels --channel conda-forge \
        'llama.cpp=9222=cpu*'
fi

if [ ! -f "$tools/smollm2.gguf" ]; then
    "${PYTHON:-python3}" "$scripts/make_gguf.py" HuggingFaceTB/SmolLM2-135M-Instruct "$tools/smollm2.gguf"
fi
