# Real sprites are read as the graze command reads them.
if(GRAZE_BUILD_CLI)
  target_link_libraries(graze_bench PRIVATE graze_cli)
  set_source_files_properties(bake.cpp PROPERTIES
    COMPILE_DEFINITIONS GRAZE_BENCH_SPRITES="${PROJECT_SOURCE_DIR}/../shared/data/sprites")
endif()
