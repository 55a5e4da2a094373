# The flags for graze's own code. All are private, so none reaches a game.
function(graze_compile_options target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  # Every operation must round as written, whatever flags the enclosing project sets.
  if(MSVC)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
      target_compile_options(${target} PRIVATE
        /fp:precise /FI${CMAKE_CURRENT_FUNCTION_LIST_DIR}/msvc_no_contraction.h)
    else()
      # clang-cl fuses under /fp:precise.
      target_compile_options(${target} PRIVATE /clang:-fno-fast-math /clang:-ffp-contract=off)
    endif()
    # Without /bigobj, joined sources may hold more sections than an object file can.
    target_compile_options(${target} PRIVATE /EHsc /utf-8 /bigobj /W4 $<$<BOOL:${GRAZE_WERROR}>:/WX>)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS NOMINMAX)
  else()
    if(NOT CMAKE_CXX_FLAGS MATCHES "-fwasm-exceptions")
      # Emscripten takes this for its other, slower kind of exceptions.
      target_compile_options(${target} PRIVATE -fexceptions)
    endif()
    target_compile_options(${target} PRIVATE
      -fno-fast-math -ffp-contract=off -fno-math-errno
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion $<$<CXX_COMPILER_ID:GNU>:-Wdouble-promotion>
      $<$<BOOL:${GRAZE_WERROR}>:-Werror>)
  endif()
endfunction()

# Joined, the sources of a tool or a test build in half the time.
function(graze_join_sources target)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 14)
  endif()
endfunction()

# Link-time optimisation would compile the library's functions again, with the game's float flags.
# A game can ask for it in general, for one configuration, or with a flag of its own.
function(graze_forbid_lto target)
  set_property(TARGET ${target} PROPERTY INTERPROCEDURAL_OPTIMIZATION OFF)
  foreach(config IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER ${config} config)
    set_property(TARGET ${target} PROPERTY INTERPROCEDURAL_OPTIMIZATION_${config} OFF)
  endforeach()
  target_compile_options(${target} PRIVATE $<IF:$<CXX_COMPILER_ID:MSVC>,/GL-,-fno-lto>)
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # clang refuses these features without it.
    set(flags -fno-whole-program-vtables -fno-virtual-function-elimination -fno-sanitize=cfi)
    if(MSVC)
      list(TRANSFORM flags PREPEND /clang:)
    endif()
    target_compile_options(${target} PRIVATE ${flags})
  endif()
endfunction()

# The flags for code that ends up in libgraze.
function(graze_library_options target)
  graze_compile_options(${target})
  graze_forbid_lto(${target})
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(NOT graze_IS_TOP_LEVEL AND NOT GRAZE_WERROR)
    # A game's own warning flags, and its -Werror, are not meant for this code.
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/W0,-w>)
  endif()
endfunction()
