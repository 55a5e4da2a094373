# Makes PNG::PNG available. libpng's own build accepts only an installed zlib, and both add install
# rules, so where libpng is missing the two are fetched as plain sources and compiled here.
if(NOT TARGET PNG::PNG)
  find_package(PNG 1.6 QUIET)
endif()
if(TARGET PNG::PNG)
  return()
endif()

FetchContent_Declare(graze_zlib
  GIT_REPOSITORY https://github.com/madler/zlib.git GIT_TAG v1.3.1 GIT_SHALLOW ON
  SOURCE_SUBDIR doc)
FetchContent_Declare(graze_libpng
  GIT_REPOSITORY https://github.com/pnggroup/libpng.git GIT_TAG v1.6.59 GIT_SHALLOW ON
  SOURCE_SUBDIR arm)
FetchContent_MakeAvailable(graze_zlib graze_libpng)
FetchContent_GetProperties(graze_zlib)

file(GLOB png_sources ${graze_zlib_SOURCE_DIR}/*.c ${graze_libpng_SOURCE_DIR}/png*.c)
list(FILTER png_sources EXCLUDE REGEX "/(gz[a-z]+|pngtest)\\.c$")
configure_file(${graze_libpng_SOURCE_DIR}/scripts/pnglibconf.h.prebuilt png/pnglibconf.h COPYONLY)

add_library(graze_png STATIC ${png_sources})
add_library(PNG::PNG ALIAS graze_png)
# zlib's private headers have no include guards.
set_target_properties(graze_png PROPERTIES UNITY_BUILD OFF)
target_include_directories(graze_png SYSTEM PUBLIC
  ${graze_libpng_SOURCE_DIR} ${graze_zlib_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR}/png)
target_compile_definitions(graze_png PRIVATE
  PNG_ARM_NEON_OPT=0 PNG_POWERPC_VSX_OPT=0 PNG_LOONGARCH_LSX_OPT=0)
