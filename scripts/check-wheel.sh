#!/bin/sh
# Installs Merit outside the checkout, and has it give real verdicts: the wheel in a clean environment, and
# the wheel and the git URL beside an application's packages, whose versions must not change.
# With --all, also installs each extra alone.
set -eu

uv=${UV:-uv}
repository=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

install() {
    echo "== $*"
    cd "$(mktemp -d -p "$scratch")"
    "$uv" venv --quiet --python "${PYTHON:-python3}" .venv
    "$uv" pip install --quiet --python .venv/bin/python "$@"
}

run_tests() {
    .venv/bin/merit test "$@" >output.txt || { cat output.txt; exit 1; }
    cat output.txt
}

beside_an_application() {
    install pydantic-ai 'transformers>=4.57,<5'
    "$uv" pip freeze --quiet --python .venv/bin/python >before.txt
    echo "== and then $1"
    "$uv" pip install --quiet --python .venv/bin/python "$1"
    "$uv" pip freeze --quiet --python .venv/bin/python >after.txt
    if grep --invert-match --line-regexp --fixed-strings --file after.txt before.txt; then
        echo "installing Merit changed the packages above" >&2
        exit 1
    fi
    shift
    .venv/bin/merit init --rag
    run_tests "$@"
}

"$uv" build --quiet --wheel --out-dir "$scratch" "$repository"
wheel=$(echo "$scratch"/*.whl)
install "$wheel"
.venv/bin/merit init
run_tests --no-cache
grep -q 'free gift card' output.txt
.venv/bin/merit test --workers 2 2>&1 | grep -F 'pip install ".[dask]"'
.venv/bin/merit serve 2>&1 | grep -F 'pip install ".[serve]"'

beside_an_application "$wheel" --no-cache
beside_an_application "git+file://$repository"

if [ "${1:-}" = --all ]; then
    for extra in anthropic dask openai otlp serve xlsx; do
        install "$wheel[$extra]"
        .venv/bin/python "$repository/scripts/use_extra.py" "$extra"
    done
fi
