# The flags for graze's own code. All are private, so none reaches a game.
function(graze_compile_options target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /fp:precise /utf-8 /W4 $<$<BOOL:${GRAZE_WERROR}>:/WX>)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS NOMINMAX)
  else()
    # Every operation must round as written, whatever flags the enclosing project sets.
    target_compile_options(${target} PRIVATE
      -fno-fast-math -ffp-contract=off -fno-math-errno -fexceptions
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion $<$<CXX_COMPILER_ID:GNU>:-Wdouble-promotion>
      $<$<BOOL:${GRAZE_WERROR}>:-Werror>)
  endif()
endfunction()

# The same, for code that ends up in libgraze.
function(graze_library_options target)
  graze_compile_options(${target})
  # Merging files would mix instruction sets, and the game's float flags with ours.
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
    UNITY_BUILD OFF INTERPROCEDURAL_OPTIMIZATION OFF)
  if(NOT graze_IS_TOP_LEVEL AND NOT GRAZE_WERROR)
    # A game's own warning flags, and its -Werror, are not meant for this code.
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/W0,-w>)
  endif()
endfunction()
