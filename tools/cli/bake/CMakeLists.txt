include(libpng.cmake)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(graze_cli PRIVATE ${sources})
# libpng is public so that the tests can write PNGs of every kind.
target_link_libraries(graze_cli PUBLIC PNG::PNG PRIVATE Threads::Threads)
