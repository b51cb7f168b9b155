#!/usr/bin/env bash
# Runs the C++ and command-line tests under ASan and UBSan, and replays the fuzzers' saved inputs.
set -euo pipefail
ROOT=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=tools/sanitized.sh
source "$ROOT/tools/sanitized.sh"

build_sanitized tests fuzzers
ctest --test-dir "$SANITIZED" --output-on-failure --parallel "$(nproc)" "$@"
