# Finds pugixml, zlib, zstd and RapidJSON. One that is not installed is fetched as plain sources and
# compiled into libgraze_levels, which then needs nothing of it where it is installed.
graze_find_rapidjson(rapidjson_include_dir)
find_package(pugixml QUIET)
find_package(ZLIB QUIET)
find_package(zstd CONFIG QUIET)

set(reader_libraries "")
set(installed_libraries "")
set(fetched_objects "")
set(GRAZE_LEVELS_PACKAGES "")
set(GRAZE_LEVELS_MODULES "")

# graze_use(<package> <pkg-config name> <target> <git url> <tag> <folder of headers> <sources>...)
macro(graze_use package module target url tag headers)
  if(TARGET ${target})
    list(APPEND reader_libraries ${target})
    list(APPEND installed_libraries ${target})
    list(APPEND GRAZE_LEVELS_PACKAGES ${package})
    list(APPEND GRAZE_LEVELS_MODULES ${module})
  else()
    FetchContent_Declare(graze_${module}
      GIT_REPOSITORY ${url} GIT_TAG ${tag} GIT_SHALLOW ON SOURCE_SUBDIR no-cmake)
    FetchContent_MakeAvailable(graze_${module})
    set(patterns ${ARGN})
    list(TRANSFORM patterns PREPEND ${graze_${module}_SOURCE_DIR}/)
    file(GLOB fetched_sources ${patterns})
    add_library(graze_${module} OBJECT ${fetched_sources})
    set_target_properties(graze_${module} PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
    # pugixml defines its string_view overloads only from C++17, which not every compiler defaults to.
    target_compile_features(graze_${module} PRIVATE cxx_std_20)
    target_compile_definitions(graze_${module} PRIVATE ZSTD_DISABLE_ASM)
    target_include_directories(graze_${module} SYSTEM PUBLIC ${graze_${module}_SOURCE_DIR}/${headers})
    list(APPEND reader_libraries graze_${module})
    list(APPEND fetched_objects $<TARGET_OBJECTS:graze_${module}>)
  endif()
endmacro()

set(zstd_target zstd::libzstd_shared)
if(NOT TARGET ${zstd_target})
  set(zstd_target zstd::libzstd_static)
endif()
graze_use(pugixml pugixml pugixml::pugixml https://github.com/zeux/pugixml.git v1.15 src src/*.cpp)
graze_use(ZLIB zlib ZLIB::ZLIB https://github.com/madler/zlib.git v1.3.1 .
  adler32.c crc32.c inf*.c zutil.c)
graze_use(zstd libzstd ${zstd_target} https://github.com/facebook/zstd.git v1.5.7 lib
  lib/common/*.c lib/decompress/*.c)
