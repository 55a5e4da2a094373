# A universal macOS build with Debian's clang, and Linux's headers in place of Apple's. It compiles
# both slices of the library, but can link nothing.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_OSX_ARCHITECTURES "x86_64;arm64" CACHE STRING "")
set(CMAKE_OSX_SYSROOT / CACHE PATH "")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_CXX_COMPILER /usr/lib/llvm-14/bin/clang++)
set(CMAKE_CXX_COMPILER_TARGET x86_64-apple-macos11)

set(host ${CMAKE_BINARY_DIR}/host)
# xsimd includes this, and needs nothing from it here.
file(CONFIGURE OUTPUT ${host}/AvailabilityMacros.h CONTENT "")
# Apple's int64_t is long long, where glibc's is long.
set(integers "#pragma once\n")
foreach(bits 8 16 32 64)
  string(APPEND integers "typedef __INT${bits}_TYPE__ int${bits}_t;\n"
    "typedef __UINT${bits}_TYPE__ uint${bits}_t;\n")
endforeach()
file(CONFIGURE OUTPUT ${host}/bits/stdint-intn.h CONTENT "${integers}")
file(CONFIGURE OUTPUT ${host}/bits/stdint-uintn.h CONTENT "#include <bits/stdint-intn.h>")
# clang joins the slices with a program that must be named lipo.
file(CREATE_LINK /usr/lib/llvm-14/bin/llvm-lipo ${host}/lipo SYMBOLIC)

string(JOIN " " CMAKE_CXX_FLAGS_INIT "\"-B${host}\"" "\"-isystem${host}\""
  -nostdlibinc -D_GNU_SOURCE -U__nonnull -isystem/usr/include/c++/12
  -Xarch_x86_64 -isystem/usr/include/x86_64-linux-gnu/c++/12
  -Xarch_x86_64 -isystem/usr/include/x86_64-linux-gnu
  -Xarch_arm64 -isystem/usr/aarch64-linux-gnu/include/c++/12/aarch64-linux-gnu
  -Xarch_arm64 -isystem/usr/aarch64-linux-gnu/include
  -idirafter/usr/include)
