# WebAssembly with Debian's emscripten, for programs that ctest runs in node. A game uses
# emscripten's own toolchain file instead.
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)

# Programs get node's environment variables.
set(environment ${CMAKE_BINARY_DIR}/environment.js)
file(CONFIGURE OUTPUT ${environment} CONTENT "Module.preRun = () => Object.assign(ENV, process.env);")

set(CMAKE_CXX_FLAGS_INIT -DDOCTEST_CONFIG_NO_POSIX_SIGNALS)
set(CMAKE_EXE_LINKER_FLAGS_INIT
  "-fexceptions -sSINGLE_FILE -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH --pre-js \"${environment}\"")
set(CMAKE_CROSSCOMPILING_EMULATOR node)
set(doctest_DIR ${CMAKE_CURRENT_LIST_DIR})
