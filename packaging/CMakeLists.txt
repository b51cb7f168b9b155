# The install rules. The component "library" is for C++ projects; "program" is what the packages
# hold.
include(GNUInstallDirs)
include(Library.cmake)
if(SORTES_CLI)
  include(Program.cmake)
  include(Packages.cmake)
endif()
