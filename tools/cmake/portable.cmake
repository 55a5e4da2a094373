# The settings of a release's archive, for `cmake -C`. Its command and libraries must work on a
# machine that has none of their dependencies, so each is fetched at its pinned tag and compiled in.
foreach(package CLI11 PNG ZLIB pugixml xsimd zstd)
  set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON CACHE BOOL "")
endforeach()
set(GRAZE_RAPIDJSON_INCLUDE_DIR OFF CACHE STRING "")

set(GRAZE_BUILD_BENCH OFF CACHE BOOL "")
set(GRAZE_BUILD_EXAMPLES OFF CACHE BOOL "")
# Otherwise CPack would first build every test, where the generator writes Makefiles.
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON CACHE BOOL "")

if(CMAKE_HOST_WIN32)
  set(GRAZE_INSTALL_RUNTIME ON CACHE BOOL "")
elseif(CMAKE_HOST_APPLE)
  set(CMAKE_OSX_ARCHITECTURES "x86_64;arm64" CACHE STRING "")
  # The first version with std::to_chars of a float.
  set(CMAKE_OSX_DEPLOYMENT_TARGET 13.3 CACHE STRING "")
  set(CPACK_SYSTEM_NAME macOS-universal CACHE STRING "")
endif()
