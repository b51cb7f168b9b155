#!/usr/bin/env bash
# Builds build/web/index.html and serves it on 127.0.0.1.
set -euo pipefail
ROOT=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tools/web/steps.sh
source "$ROOT/tools/web/steps.sh"

if ! [[ $* =~ ^(|--no-serve|--port[\ =][0-9]+)$ ]]; then
  echo "Usage: ./run web [--no-serve | --port NUMBER]" >&2
  [[ $* == --help || $* == -h ]] && exit
  exit 2
fi

build_page
[[ $* == --no-serve ]] || run_script scripts/serve.ts "$@"
