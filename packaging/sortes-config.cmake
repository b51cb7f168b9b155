# Defines sortes::sortes. It is a static library, so its users link what it depends on.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(Threads)
find_dependency(PkgConfig)

pkg_check_modules(gmp QUIET IMPORTED_TARGET gmp)
pkg_check_modules(sodium QUIET IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc QUIET IMPORTED_TARGET libutf8proc)
if(NOT (gmp_FOUND AND sodium_FOUND AND utf8proc_FOUND))
  set(sortes_FOUND FALSE)
  set(sortes_NOT_FOUND_MESSAGE "sortes needs pkg-config to find gmp, libsodium and libutf8proc.")
  return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/sortes-targets.cmake)
