option(GRAZE_BENCH_PEERS "Benchmark the packaged peers that are installed" ON)

set(BENCHMARK_ENABLE_TESTING OFF)
set(BENCHMARK_ENABLE_INSTALL OFF)
graze_require(benchmark benchmark::benchmark https://github.com/google/benchmark.git v1.9.1)

find_package(Threads REQUIRED)

# Each source file in this folder registers its own benchmarks.
file(GLOB sources CONFIGURE_DEPENDS *.cpp harness/*.cpp workloads/*.cpp)
add_executable(graze_bench ${sources} baselines/grid.cpp baselines/tuning.cpp
  baselines/specialist_loops.cpp baselines/tuned_grid.cpp)
graze_compile_options(graze_bench)
target_include_directories(graze_bench PRIVATE . ${PROJECT_SOURCE_DIR}/tools ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(graze_bench PRIVATE graze::graze graze_games benchmark::benchmark Threads::Threads)
target_compile_definitions(graze_bench PRIVATE
  GRAZE_BENCH_BUILD="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}, $<CONFIG>")

# Only the suites, which each have a namespace, can be joined. `tools/dev lint` does so.
file(GLOB apart main.cpp harness/runner.cpp workloads/*.cpp baselines/*.cpp peers/*.cpp)
set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT MSVC AND NOT CMAKE_UNITY_BUILD)
  # The plain loops are built as games usually are.
  set_source_files_properties(kernels_each.cpp kernels_query.cpp motion.cpp structs.cpp small.cpp
    lines.cpp survivors.cpp turning.cpp
    PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
endif()
if(NOT MSVC)
  # gcc 12 sees an overrun that cannot happen where Boost sorts a small node.
  set_source_files_properties(peers/boost.cpp PROPERTIES COMPILE_OPTIONS -Wno-array-bounds)
endif()

# graze_bench_vectorise(<back end> <flags>...) adds a copy of the compiler-vectorised loops.
function(graze_bench_vectorise isa)
  set(loops graze_bench_${isa})
  add_library(${loops} OBJECT baselines/vectorised.cpp)
  graze_compile_options(${loops})
  target_compile_options(${loops} PRIVATE -O3 -fno-trapping-math ${ARGN})
  target_compile_definitions(${loops} PRIVATE GRAZE_BENCH_ISA=${isa})
  target_include_directories(${loops} PRIVATE . ${PROJECT_SOURCE_DIR}/core/include)
  target_link_libraries(graze_bench PRIVATE ${loops})
  string(TOUPPER ${isa} name)
  target_compile_definitions(graze_bench PRIVATE GRAZE_BENCH_${name})
endfunction()

if(NOT MSVC AND NOT EMSCRIPTEN AND NOT CMAKE_OSX_ARCHITECTURES)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    # The generic tuning splits unaligned loads and avoids gathers.
    graze_bench_vectorise(avx2 -mavx2 -mtune=skylake)
    set_source_files_properties(baselines/specialist_loops.cpp
      PROPERTIES COMPILE_OPTIONS "-O3;-mavx2;-mbmi2;-mpopcnt")
    graze_bench_vectorise(avx512 -mavx512f -mavx512bw -mavx512dq -mavx512vl -mtune=icelake-server
      -mprefer-vector-width=512)
  elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
    graze_bench_vectorise(neon)
  endif()
endif()

# graze_bench_peer(<name> HEADERS <header>... [LIBRARY <name>]) adds peers/<name>*.cpp if the peer is
# installed. Only headers and one library are needed, not the peers' own CMake packages.
function(graze_bench_peer peer)
  cmake_parse_arguments(PARSE_ARGV 1 needs "" LIBRARY HEADERS)
  set(directories)
  foreach(header IN LISTS needs_HEADERS)
    string(MAKE_C_IDENTIFIER GRAZE_BENCH_PATH_${header} path)
    find_path(${path} ${header})
    list(APPEND directories ${${path}})
  endforeach()
  set(library)
  if(needs_LIBRARY)
    find_library(GRAZE_BENCH_LIBRARY_${peer} ${needs_LIBRARY})
    set(library ${GRAZE_BENCH_LIBRARY_${peer}})
  endif()
  if("${directories};${library}" MATCHES NOTFOUND)
    message(STATUS "graze: benchmarks leave out ${peer}, which is not installed")
    return()
  endif()
  string(TOUPPER ${peer} name)
  file(GLOB peer_sources CONFIGURE_DEPENDS peers/${peer}*.cpp)
  target_sources(graze_bench PRIVATE ${peer_sources})
  target_include_directories(graze_bench SYSTEM PRIVATE ${directories})
  target_link_libraries(graze_bench PRIVATE ${library})
  target_compile_definitions(graze_bench PRIVATE GRAZE_BENCH_${name})
endfunction()

if(GRAZE_BENCH_PEERS)
  graze_bench_peer(boost HEADERS boost/geometry/index/rtree.hpp)
  graze_bench_peer(box2d HEADERS box2d/b2_dynamic_tree.h LIBRARY box2d)
  graze_bench_peer(cgal HEADERS CGAL/box_intersection_d.h boost/version.hpp)
  graze_bench_peer(chipmunk HEADERS chipmunk/chipmunk.h LIBRARY chipmunk)
endif()

include(bake.cmake)

# The report reads and writes its files as the graze command does.
if(GRAZE_BUILD_CLI)
  file(GLOB report_sources CONFIGURE_DEPENDS report/*.cpp)
  add_executable(graze_bench_report ${report_sources})
  graze_compile_options(graze_bench_report)
  graze_join_sources(graze_bench_report)
  target_include_directories(graze_bench_report PRIVATE .)
  target_link_libraries(graze_bench_report PRIVATE graze_cli)
endif()
