include(libpng.cmake)
set(PUGIXML_INSTALL OFF)
graze_require(pugixml pugixml::pugixml https://github.com/zeux/pugixml.git v1.15)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(graze_cli PRIVATE ${sources})
# libpng is public so that the tests can write PNGs of every kind.
target_link_libraries(graze_cli PUBLIC PNG::PNG PRIVATE pugixml::pugixml Threads::Threads)
