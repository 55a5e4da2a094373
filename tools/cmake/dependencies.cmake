# Each dependency comes from the system where it is installed, and otherwise from a pinned tag.
include(FetchContent)

# Only xsimd's headers are needed. Its CMake package accepts no other major version than the one
# asked for, so it is found unversioned and compared afterwards.
function(graze_find_xsimd out_include_dirs)
  if(NOT TARGET xsimd)
    find_package(xsimd CONFIG QUIET)
  endif()
  if(TARGET xsimd AND NOT (xsimd_VERSION AND xsimd_VERSION VERSION_LESS 8.1))
    get_target_property(dirs xsimd INTERFACE_INCLUDE_DIRECTORIES)
  else()
    FetchContent_Declare(graze_xsimd
      GIT_REPOSITORY https://github.com/xtensor-stack/xsimd.git GIT_TAG 14.2.0 GIT_SHALLOW ON
      SOURCE_SUBDIR include)
    FetchContent_MakeAvailable(graze_xsimd)
    set(dirs ${graze_xsimd_SOURCE_DIR}/include)
  endif()
  set(${out_include_dirs} ${dirs} PARENT_SCOPE)
endfunction()

# graze_require(<package> <target> <git url> <tag>) makes <target> available.
macro(graze_require package target url tag)
  if(NOT TARGET ${target})
    find_package(${package} QUIET)
  endif()
  if(NOT TARGET ${target})
    FetchContent_Declare(${package} GIT_REPOSITORY ${url} GIT_TAG ${tag} GIT_SHALLOW ON)
    FetchContent_MakeAvailable(${package})
    # Keeps the package's own files out of our install.
    FetchContent_GetProperties(${package} SOURCE_DIR graze_fetched)
    if(EXISTS ${graze_fetched}/CMakeLists.txt)
      set_property(DIRECTORY ${graze_fetched} PROPERTY EXCLUDE_FROM_ALL ON)
    endif()
  endif()
endmacro()

# utfcpp's target has a different name in each major version, so it is found by its header.
function(graze_find_utfcpp out_include_dir)
  find_path(GRAZE_UTFCPP_INCLUDE_DIR utf8/checked.h PATH_SUFFIXES utf8cpp)
  set(dir ${GRAZE_UTFCPP_INCLUDE_DIR})
  if(NOT dir)
    FetchContent_Declare(graze_utfcpp
      GIT_REPOSITORY https://github.com/nemtrif/utfcpp.git GIT_TAG v4.0.6 GIT_SHALLOW ON
      GIT_SUBMODULES "" SOURCE_SUBDIR source)
    FetchContent_MakeAvailable(graze_utfcpp)
    set(dir ${graze_utfcpp_SOURCE_DIR}/source)
  endif()
  set(${out_include_dir} ${dir} PARENT_SCOPE)
endfunction()
