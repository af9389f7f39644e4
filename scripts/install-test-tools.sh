#!/bin/sh
# Installs the real programs that some tests need: Chromium, Firefox, a llama.cpp server and actionlint.
# Where one cannot be installed its tests are skipped, except with CI=true, where they fail.
set -eu

for browser in chromium firefox-esr; do
    command -v $browser >/dev/null && continue
    if command -v apt-get >/dev/null && [ "$(id -u)" = 0 ]; then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends $browser >/dev/null
    else
        echo "$browser is not on PATH, so its tests cannot run" >&2
    fi
done

if command -v micromamba >/dev/null; then
    sh "$(dirname "$0")/install-llama.sh"
    [ -x .tools/actionlint/bin/actionlint ] ||
        micromamba create --yes --quiet --prefix "$PWD/.tools/actionlint" --override-channels --channel conda-forge \
            actionlint
else
    echo "micromamba is not on PATH, so the tests against llama.cpp and actionlint cannot run" >&2
fi
