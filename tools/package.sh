#!/usr/bin/env bash
# Builds a .deb and a tarball in build/packages, and prints their paths.
set -euo pipefail
ROOT=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tools/build.sh
source "$ROOT/tools/build.sh"

if (($#)); then
  echo "Usage: ./run package" >&2
  [[ $* == --help || $* == -h ]] && exit
  exit 2
fi

need_packages "${BUILD_PACKAGES[@]}" "${PACKAGING_PACKAGES[@]}"
umask 022 # The packaged folders take their modes from it.

# Debian's zsh does not look in the usual folder under /usr.
configure "$BUILD" -DSORTES_ZSH_COMPLETIONS=share/zsh/vendor-completions
build "$BUILD" sortes_manuals
"$ROOT/tools/web.sh" --no-serve
python3 "$ROOT/tools/package_notices.py" "$BUILD/web/index.html" \
  >"$BUILD/packaging/third-party-notices.txt"

rm -rf "$BUILD/packages"
cpack --config "$BUILD/CPackConfig.cmake" -B "$BUILD/packages" >&2 </dev/null
rm -rf "$BUILD/packages/_CPack_Packages"
printf '%s\n' "$BUILD"/packages/*
