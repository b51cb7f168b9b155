#!/usr/bin/env bash
# Gets Chromium and the built page ready for the scripts that drive them.
set -euo pipefail
ROOT=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tools/web/steps.sh
source "$ROOT/tools/web/steps.sh"

[[ -n ${CHROMIUM:-} ]] || need_command chromium chromium
build_page
