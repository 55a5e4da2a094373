# The host's doctest for a cross compiler. Its own package would put all of the host's headers on
# the include path, so the one header is copied.
find_file(GRAZE_HOST_DOCTEST doctest/doctest.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH)
if(NOT GRAZE_HOST_DOCTEST)
  set(doctest_FOUND FALSE)
  return()
endif()
configure_file(${GRAZE_HOST_DOCTEST} ${CMAKE_BINARY_DIR}/host/doctest/doctest.h COPYONLY)
add_library(doctest::doctest INTERFACE IMPORTED)
target_include_directories(doctest::doctest INTERFACE ${CMAKE_BINARY_DIR}/host)
