# How games link to the library, whether it is installed or a subproject.
function(graze_version_and_exports target)
  # A minor release keeps source code working, but may change the C++ symbols.
  set_target_properties(${target} PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  if(BUILD_SHARED_LIBS AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    # Hidden visibility does not cover the standard library's templates.
    set(exports ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map)
    target_link_options(${target} PRIVATE "LINKER:--version-script=${exports}")
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${exports})
  endif()
endfunction()
graze_version_and_exports(graze)

if(NOT PROJECT_IS_TOP_LEVEL)
  # Like installed headers, these must raise no warnings in the game's code.
  target_include_directories(graze SYSTEM INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core/include>)
  if(NOT game_has_cxx)
    # CMake cannot ask for C++20 in a project that enables only C.
    set_property(TARGET graze PROPERTY INTERFACE_COMPILE_FEATURES $<INSTALL_INTERFACE:cxx_std_20>)
  endif()
endif()

# What a C compiler leaves out when it links the static library.
set(graze_cxx_runtime "")
if(NOT BUILD_SHARED_LIBS)
  set(graze_cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(FILTER graze_cxx_runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
  list(REMOVE_DUPLICATES graze_cxx_runtime)
  foreach(library IN LISTS graze_cxx_runtime)
    target_link_libraries(graze INTERFACE $<$<LINK_LANGUAGE:C>:${library}>)
  endforeach()
endif()
