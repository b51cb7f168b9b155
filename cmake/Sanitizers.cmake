# Builds everything with AddressSanitizer and UndefinedBehaviorSanitizer, and with the counters that
# libFuzzer steers by, so that one tree serves the tests and the fuzzers. See tools/sanitize.sh.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  message(FATAL_ERROR "SORTES_SANITIZE needs clang, because the fuzzers use libFuzzer.")
endif()

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_options(${sanitizers} -fno-omit-frame-pointer -gline-tables-only -gdwarf-4
  # Not all of -fsanitize=fuzzer-no-link: tracing comparisons slows the arithmetic several times.
  -fsanitize-coverage=inline-8bit-counters,pc-table)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(${sanitizers})

# Only the layers that compute are optimised. For the rest it would cost more time than it saves.
set(computing base exact random dice draw lockers)
list(TRANSFORM computing PREPEND sortes_)
add_compile_options("$<IF:$<IN_LIST:$<TARGET_PROPERTY:NAME>,${computing}>,-O1,-O0>")

# Reading the libraries' headers is half of the work of this build, so each large target does it
# once. The ordinary build does not, and so still notices a missing #include.
function(sortes_precompile_headers)
  set(common <algorithm> <array> <chrono> <cmath> <functional> <map> <memory> <optional> <span>
    <string> <unordered_map> <variant> <vector> <fmt/format.h>)
  foreach(target sortes_exact sortes_dice sortes_draw sortes_lockers)
    target_precompile_headers(${target} PRIVATE ${common})
  endforeach()
  foreach(target sortes_api sortes)
    target_precompile_headers(${target} PRIVATE ${common} <filesystem> <nlohmann/json.hpp>)
  endforeach()
endfunction()
cmake_language(DEFER CALL sortes_precompile_headers)
# For ccache, which tools/sanitized.sh lets accept precompiled headers.
add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
