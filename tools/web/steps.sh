# shellcheck shell=bash
# The steps of building the page. Sourced by the other scripts, after ROOT is set.

# shellcheck source=tools/build.sh
source "$ROOT/tools/build.sh"

WEB=$ROOT/web

# Installs the npm packages, unless they are already those of the lock file.
need_node_modules() {
  need_command node nodejs
  need_command npm npm
  local installed=$WEB/node_modules/.installed-lock.json
  cmp -s "$WEB/package-lock.json" "$installed" && return
  (cd "$WEB" && npm ci --loglevel=error >&2 </dev/null)
  cp "$WEB/package-lock.json" "$installed"
}

build_wasm() (
  need_packages "${WASM_PACKAGES[@]}"
  export NODE_PATH=/usr/share/nodejs # Debian's Emscripten looks for its own modules there.
  local libraries
  libraries=$("$ROOT/tools/web/wasm-libraries.sh")
  configure "$BUILD/wasm" "-DSORTES_WASM_LIBRARIES=$libraries" \
    -DCMAKE_TOOLCHAIN_FILE=/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake
  build "$BUILD/wasm" sortes_wasm
)

# Writes build/web/index.html. SORTES_WASM may name a folder with a module that is already built.
build_page() {
  [[ -n ${SORTES_WASM:-} ]] || build_wasm
  need_node_modules
  run_script scripts/build.ts
}

# run_script FILE [ARGS...] runs a TypeScript file of web/.
run_script() {
  (cd "$WEB" && exec node --import tsx "$@")
}
