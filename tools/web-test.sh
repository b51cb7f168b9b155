#!/usr/bin/env bash
# Builds the page and tests it in Chromium: all of web/tests, or the files whose names begin with
# one of the arguments.
set -euo pipefail
ROOT=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tools/web/steps.sh
source "$ROOT/tools/web/steps.sh"

"$ROOT/tools/web/prepare-browser.sh"
# Some tests compare the page with the native program.
[[ -n ${SORTES_WASM:-} ]] || build_program
run_script --test-reporter=spec tests/all.ts "$@"
