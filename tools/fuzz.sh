#!/usr/bin/env bash
# Runs one fuzzer of tests/fuzz until it finds a fault or its time is up:
#   tools/fuzz.sh NAME [SECONDS [FOLDERS OF MORE SEEDS, OR LIBFUZZER OPTIONS...]]
# What it learns is kept in build-sanitize/corpus/NAME, and faults in build-sanitize/faults.
set -euo pipefail
ROOT=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=tools/sanitized.sh
source "$ROOT/tools/sanitized.sh"

name=${1:-}
seconds=${2:-600}
seeds=$ROOT/tests/fuzz/inputs
if [[ -z $name || ! -d $seeds/$name ]]; then
  echo "Name a fuzzer: $(cd "$seeds" && echo *)" >&2
  exit 2
fi

build_sanitized "fuzz_$name"
mkdir -p "$SANITIZED/corpus/$name" "$SANITIZED/faults"
# Every input runs under a small budget, so one that is slow or large has got round it.
exec "$SANITIZED/fuzz/$name" -max_total_time="$seconds" -max_len=2000 -timeout=30 \
  -malloc_limit_mb=512 -close_fd_mask=3 -print_final_stats=1 \
  -dict="$ROOT/tests/fuzz/dictionaries/$name.dict" -artifact_prefix="$SANITIZED/faults/$name-" \
  "$SANITIZED/corpus/$name" "$seeds/$name" "${@:3}"
