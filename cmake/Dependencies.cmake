# The libraries that the core needs, as the targets PkgConfig::gmp, PkgConfig::sodium,
# PkgConfig::utf8proc and sortes_headers. The command line and the tests find their own.
add_library(sortes_headers INTERFACE)

find_package(PkgConfig REQUIRED)
pkg_check_modules(gmp REQUIRED IMPORTED_TARGET gmp)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

if(EMSCRIPTEN)
  target_compile_definitions(sortes_headers INTERFACE FMT_HEADER_ONLY)
else()
  find_package(fmt REQUIRED)
  target_link_libraries(sortes_headers INTERFACE fmt::fmt)
endif()

if(SORTES_THREADS)
  find_package(Threads REQUIRED)
  target_link_libraries(sortes_headers INTERFACE Threads::Threads)
endif()
