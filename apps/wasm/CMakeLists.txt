add_executable(sortes_wasm exports.cpp)
sortes_defaults(sortes_wasm)
target_link_libraries(sortes_wasm PRIVATE sortes_api)
set_target_properties(sortes_wasm PROPERTIES OUTPUT_NAME sortes)
# Emscripten's own macros use these extensions.
target_compile_options(sortes_wasm PRIVATE
  -Wno-dollar-in-identifier-extension -Wno-gnu-zero-variadic-macro-arguments)
target_link_options(sortes_wasm PRIVATE
  --no-entry -sMODULARIZE -sENVIRONMENT=worker -sFILESYSTEM=0 -sWASM_BIGINT
  # The page's security policy forbids eval.
  -sDYNAMIC_EXECUTION=0
  # The dice evaluator recurses. Pages of the stack that are never touched cost nothing.
  -sTOTAL_STACK=64MB -sINITIAL_MEMORY=80MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB)
