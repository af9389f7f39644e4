#!/bin/sh
# Installs the real programs that some tests need: Chromium, a llama.cpp server and actionlint.
# Where one cannot be installed its tests are skipped, except with CI=true, where they fail.
set -eu

if ! command -v chromium >/dev/null; then
    if command -v apt-get >/dev/null && [ "$(id -u)" = 0 ]; then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends chromium >/dev/null
    else
        echo "chromium is not on PATH, so the browser tests cannot run" >&2
    fi
fi

if command -v micromamba >/dev/null; then
    sh "$(dirname "$0")/install-llama.sh"
    [ -x .tools/actionlint/bin/actionlint ] ||
        micromamba create --yes --quiet --prefix "$PWD/.tools/actionlint" --override-channels --channel conda-forge \
            actionlint
else
    echo "micromamba is not on PATH, so the tests against llama.cpp and actionlint cannot run" >&2
fi
