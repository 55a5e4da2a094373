# Each dependency comes from the system where it is installed, and otherwise from a pinned tag.
include(FetchContent)

# Only xsimd's headers are needed. Its CMake package accepts no other major version than the one
# asked for, so it is found unversioned and compared afterwards.
function(graze_find_xsimd out_include_dirs)
  set(oldest 8.1)
  set(tag 14.2.0)
  if(WIN32 AND GRAZE_TARGET_ARM64)
    # Earlier versions lack NEON there.
    set(oldest 14.3)
    set(tag 14.3.0)
  endif()
  if(NOT TARGET xsimd)
    find_package(xsimd CONFIG QUIET)
  endif()
  if(TARGET xsimd AND NOT (xsimd_VERSION AND xsimd_VERSION VERSION_LESS oldest))
    get_target_property(dirs xsimd INTERFACE_INCLUDE_DIRECTORIES)
  else()
    FetchContent_Declare(graze_xsimd
      GIT_REPOSITORY https://github.com/xtensor-stack/xsimd.git GIT_TAG ${tag} GIT_SHALLOW ON
      SOURCE_SUBDIR include)
    FetchContent_MakeAvailable(graze_xsimd)
    set(dirs ${graze_xsimd_SOURCE_DIR}/include)
  endif()
  set(${out_include_dirs} ${dirs} PARENT_SCOPE)
endfunction()

# graze_require(<package> <target> <git url> <tag>) makes <target> available.
function(graze_require package target url tag)
  if(NOT TARGET ${target})
    find_package(${package} QUIET)
  endif()
  if(NOT TARGET ${target})
    # It is not installed, so it must be linked in. The policy keeps its option() from undoing this.
    set(BUILD_SHARED_LIBS OFF)
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    FetchContent_Declare(${package} GIT_REPOSITORY ${url} GIT_TAG ${tag} GIT_SHALLOW ON)
    FetchContent_MakeAvailable(${package})
    # Keeps the package's own files out of our install.
    FetchContent_GetProperties(${package} SOURCE_DIR graze_fetched)
    if(EXISTS ${graze_fetched}/CMakeLists.txt)
      set_property(DIRECTORY ${graze_fetched} PROPERTY EXCLUDE_FROM_ALL ON)
    endif()
  endif()
endfunction()

# Whether our RapidJSON headers compile, when they are taken from <dir>.
function(graze_rapidjson_compiles dir out_compiles)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/rapidjson_check)
  file(WRITE ${folder}/check.cpp
    "#include \"${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../levels/src/files/rapidjson.hpp\"\n")
  # An imported target makes them system headers, whose warnings no -Werror turns into errors.
  add_library(graze_installed_rapidjson INTERFACE IMPORTED)
  set_property(TARGET graze_installed_rapidjson PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${dir})
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  try_compile(GRAZE_RAPIDJSON_COMPILES ${folder} ${folder}/check.cpp
    LINK_LIBRARIES graze_installed_rapidjson CXX_STANDARD 20 CXX_EXTENSIONS OFF)
  set(${out_compiles} ${GRAZE_RAPIDJSON_COMPILES} PARENT_SCOPE)
endfunction()

# RapidJSON 1.1.0 has no target, so it is found by its header. It is also the last release, and new
# compilers such as clang 19 reject it unpatched, so the pin is a later commit.
function(graze_find_rapidjson out_include_dir)
  find_path(GRAZE_RAPIDJSON_INCLUDE_DIR rapidjson/document.h)
  set(dir ${GRAZE_RAPIDJSON_INCLUDE_DIR})
  set(usable OFF)
  if(dir)
    graze_rapidjson_compiles(${dir} usable)
    if(NOT usable)
      message(STATUS "The RapidJSON in ${dir} does not compile, so a later one is fetched")
    endif()
  endif()
  if(NOT usable)
    FetchContent_Declare(graze_rapidjson
      GIT_REPOSITORY https://github.com/Tencent/rapidjson.git
      GIT_TAG 24b5e7a8b27f42fa16b96fc70aade9106cf7102f GIT_SUBMODULES "" SOURCE_SUBDIR include)
    FetchContent_MakeAvailable(graze_rapidjson)
    set(dir ${graze_rapidjson_SOURCE_DIR}/include)
  endif()
  set(${out_include_dir} ${dir} PARENT_SCOPE)
endfunction()
