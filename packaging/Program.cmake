# The command line, and all that is installed with it.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(SORTES_ZSH_COMPLETIONS ${CMAKE_INSTALL_DATADIR}/zsh/site-functions
  CACHE STRING "Where to install the completions for zsh")

install(TARGETS sortes)

# Installs what the program prints for the arguments that follow, as FOLDER/NAME.
add_custom_target(sortes_manuals ALL)
function(sortes_install_printed folder name)
  add_custom_command(OUTPUT ${name} COMMAND sortes ${ARGN} > ${name} DEPENDS sortes VERBATIM)
  target_sources(sortes_manuals PRIVATE ${name})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${folder})
endfunction()
sortes_install_printed(${CMAKE_INSTALL_MANDIR}/man1 sortes.1 manual)
sortes_install_printed(${CMAKE_INSTALL_DATADIR}/bash-completion/completions sortes.bash
  completions bash)
sortes_install_printed(${SORTES_ZSH_COMPLETIONS} _sortes completions zsh)
sortes_install_printed(${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d sortes.fish
  completions fish)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/sortes)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)

# These need Emscripten and Debian, so tools/package.sh makes them and CMake does not.
install(FILES ${PROJECT_BINARY_DIR}/web/index.html
  DESTINATION ${CMAKE_INSTALL_DATADIR}/sortes OPTIONAL)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/third-party-notices.txt TYPE DOC OPTIONAL)
