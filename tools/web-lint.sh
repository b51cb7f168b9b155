#!/usr/bin/env bash
# Checks web/ with Prettier, the TypeScript compiler and ESLint.
set -euo pipefail
ROOT=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tools/web/steps.sh
source "$ROOT/tools/web/steps.sh"

need_node_modules
npm --prefix "$WEB" run --silent lint
