# shellcheck shell=bash
# The build with ASan and UBSan, which sanitize.sh and fuzz.sh share. Sourced after ROOT is set.

# shellcheck source=tools/build.sh
source "$ROOT/tools/build.sh"

SANITIZED=$ROOT/build-sanitize

# A report aborts, because status 1 could pass for a receipt that is not valid.
export ASAN_OPTIONS=abort_on_error=1:handle_abort=1:detect_stack_use_after_return=0
export UBSAN_OPTIONS=abort_on_error=1:print_stacktrace=1
export CCACHE_SLOPPINESS=pch_defines,time_macros
# The tests then leave out their cap on address space, of which ASan reserves terabytes.
export SORTES_SANITIZED=1

# build_sanitized TARGET...
build_sanitized() {
  need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${SANITIZE_PACKAGES[@]}"
  configure "$SANITIZED" -DCMAKE_CXX_COMPILER=clang++-16 -DCMAKE_BUILD_TYPE=Sanitize \
    -DSORTES_SANITIZE=ON -DSORTES_TESTS=ON
  build "$SANITIZED" "$@"
}
