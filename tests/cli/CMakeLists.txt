file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(graze_cli_tests ${sources} ../kit/main.cpp)
graze_compile_options(graze_cli_tests)
graze_join_sources(graze_cli_tests)
set_source_files_properties(../kit/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(graze_cli_tests PRIVATE
  GRAZE_COMMAND="$<TARGET_FILE:graze_command>" GRAZE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(graze_cli_tests PRIVATE graze_cli doctest::doctest)
add_dependencies(graze_cli_tests graze_command)

# Tests in the suite "data" read ../shared/data, and count as skipped where it is absent.
# `tools/dev tiled` runs the suite "tiled".
add_test(NAME command_line COMMAND graze_cli_tests --test-suite-exclude=data,long,tiled)
add_test(NAME command_line_long COMMAND graze_cli_tests --test-suite=long)
add_test(NAME command_line_data COMMAND graze_cli_tests --test-suite=data)
set_tests_properties(command_line_data PROPERTIES SKIP_REGULAR_EXPRESSION "test cases: +0 ")

add_test(NAME fetched_libraries_are_linked_in COMMAND ${CMAKE_COMMAND}
  -S ${CMAKE_CURRENT_SOURCE_DIR}/fetched -B fetched -G ${CMAKE_GENERATOR} -DBUILD_SHARED_LIBS=ON
  -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER})

foreach(installed working broken)
  add_test(NAME installed_rapidjson_${installed} COMMAND ${CMAKE_COMMAND}
    -S ${CMAKE_CURRENT_SOURCE_DIR}/rapidjson -B rapidjson_${installed} -G ${CMAKE_GENERATOR}
    -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DWORKING=${rapidjson_include_dir} -DINSTALLED=${installed})
endforeach()
