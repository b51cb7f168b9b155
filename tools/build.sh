# shellcheck shell=bash
# Configures and builds with CMake. Sourced by the other scripts, after ROOT is set.

# shellcheck source=tools/packages.sh
source "$ROOT/tools/packages.sh"

BUILD=$ROOT/build
# shellcheck disable=SC2034
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/sortes

# Lets checkouts in different folders share compiled files.
export CCACHE_BASEDIR=${CCACHE_BASEDIR:-$ROOT}

# configure FOLDER [CMAKE OPTIONS...]
configure() {
  local folder=$1 options=(-G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_EXPORT_COMPILE_COMMANDS=ON)
  shift
  options+=("-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG")
  if command -v ccache >/dev/null; then options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
  cmake -S "$ROOT" -B "$folder" --log-level=WARNING "${options[@]}" "$@" >/dev/null </dev/null
}

# The build that contributors use: with tests and benchmarks, and warnings as errors.
configure_for_development() {
  need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
  configure "$BUILD" -DSORTES_TESTS=ON -DSORTES_BENCH=ON -DSORTES_WERROR=ON
}

# build FOLDER TARGET...
build() {
  local folder=$1
  shift
  cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$@" \
    >&2 </dev/null
}

# Builds build/sortes if anything that goes into it has changed; silent and quick otherwise.
build_program() {
  local stamp=$BUILD/program.stamp
  local inputs=("$ROOT"/{CMakeLists.txt,cmake,src,apps/cli,locale})
  if [[ -x $BUILD/sortes && -e $stamp && -z $(find "${inputs[@]}" -newer "$stamp" -print -quit) ]]
  then
    return
  fi
  need_packages "${BUILD_PACKAGES[@]}"
  mkdir -p "$BUILD"
  (
    # Both ends of a pipe may find the program missing at once.
    if command -v flock >/dev/null; then flock 9; fi
    touch "$stamp.new"
    [[ -e $BUILD/build.ninja ]] || configure "$BUILD"
    build "$BUILD" sortes
    mv "$stamp.new" "$stamp"
  ) 9>"$BUILD/program.lock"
}
