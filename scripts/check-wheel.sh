#!/bin/sh
# Builds the wheel, installs it in a clean environment outside the checkout, and has it give real verdicts.
# With --all, does the same from a git URL, and installs each extra alone.
set -eu

uv=${UV:-uv}
repository=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

install() {
    echo "== $1"
    cd "$(mktemp -d -p "$scratch")"
    "$uv" venv --quiet --python "${PYTHON:-python3}" .venv
    "$uv" pip install --quiet --python .venv/bin/python "$1"
}

first_run() {
    .venv/bin/merit init
    .venv/bin/merit test --no-cache >output.txt || { cat output.txt; exit 1; }
    cat output.txt
    grep -q 'free gift card' output.txt
}

"$uv" build --quiet --wheel --out-dir "$scratch" "$repository"
wheel=$(echo "$scratch"/*.whl)
install "$wheel"
first_run
.venv/bin/merit test --workers 2 2>&1 | grep -F 'pip install ".[dask]"'
.venv/bin/merit serve 2>&1 | grep -F 'pip install ".[serve]"'

if [ "${1:-}" = --all ]; then
    install "git+file://$repository"
    first_run
    for extra in anthropic dask openai otlp serve xlsx; do
        install "$wheel[$extra]"
        .venv/bin/python "$repository/scripts/use_extra.py" "$extra"
    done
fi
