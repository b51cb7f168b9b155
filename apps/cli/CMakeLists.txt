pkg_check_modules(files REQUIRED IMPORTED_TARGET GLOBAL libzip pugixml uchardet xlsxwriter)
find_library(CSV_LIBRARY csv REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(sortes ${sources})
sortes_defaults(sortes)
target_include_directories(sortes PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(sortes PRIVATE sortes_api PkgConfig::files ${CSV_LIBRARY})
target_compile_options(sortes PRIVATE $<$<CONFIG:Release>:-O1>)
set_source_files_properties(main.cpp manual/man_page.cpp PROPERTIES
  COMPILE_DEFINITIONS SORTES_VERSION="${PROJECT_VERSION}")

include(GNUInstallDirs)
file(RELATIVE_PATH data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/sortes)
set_source_files_properties(web_page.cpp PROPERTIES COMPILE_DEFINITIONS SORTES_DATA="${data}")
set_target_properties(sortes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
