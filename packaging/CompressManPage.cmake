# Debian's policy asks for compressed man pages. CPack runs this on the staged files.
file(GLOB_RECURSE page ${CPACK_TEMPORARY_DIRECTORY}/sortes.1)
execute_process(COMMAND gzip -9n ${page} COMMAND_ERROR_IS_FATAL ANY)
