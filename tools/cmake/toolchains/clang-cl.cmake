# Debian's clang-cl, with mingw-w64's headers in place of Microsoft's. It compiles the library with
# the flags and the code that are meant for MSVC, but can link nothing.
# CMAKE_SYSTEM_PROCESSOR is x86_64 or i686.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_SYSTEM_PROCESSOR)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_CXX_COMPILER /usr/lib/llvm-14/bin/clang-cl)
set(CMAKE_CXX_COMPILER_TARGET ${CMAKE_SYSTEM_PROCESSOR}-pc-windows-msvc)

set(mingw ${CMAKE_SYSTEM_PROCESSOR}-w64-mingw32)
set(cxx_headers /usr/lib/gcc/${mingw}/12-posix/include/c++)
string(JOIN " " CMAKE_CXX_FLAGS_INIT /X /clang:-fgnuc-version=4.2.1
  -imsvc${cxx_headers} -imsvc${cxx_headers}/${mingw} -imsvc/usr/share/mingw-w64/include
  "\"/FI${CMAKE_CURRENT_LIST_DIR}/mingw_for_clang_cl.h\"")
