# Runs one game's program. Takes -Dprogram=PATH and -Dhas_window=0 or 1.

# expect(<status> <pattern> <argument>...) leaves the pattern's first group in `found`.
function(expect wanted pattern)
  execute_process(COMMAND ${program} ${ARGN} TIMEOUT 120
    RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
  if(NOT status STREQUAL wanted OR NOT output MATCHES "${pattern}")
    message(FATAL_ERROR "'${ARGN}' should exit ${wanted} and print '${pattern}'; "
      "it gave ${status} and printed:\n${output}")
  endif()
  set(found ${CMAKE_MATCH_1} PARENT_SCOPE)
endfunction()

expect(0 "^30 frames.*\n(state hash [0-9a-f]+)\n$" --headless --frames 30)
set(ending "\n${found}\n$")
set(ENV{GRAZE_BACKEND} scalar)
expect(0 "back end scalar${ending}" --frames=30 --headless)
set(ENV{GRAZE_BACKEND} abacus)
expect(1 "abacus" --headless)
unset(ENV{GRAZE_BACKEND})

if(has_window)
  # Drawing must not disturb the game.
  set(ENV{SDL_VIDEODRIVER} dummy)
  set(ENV{SDL_RENDER_DRIVER} software)
  expect(0 "${ending}" --autopilot --frames 30)
  set(ENV{SDL_VIDEODRIVER} none-such)
endif()
expect(1 "--headless")

expect(0 "^usage: " --help)
expect(2 "unexpected argument '--fast'" --fast)
expect(2 "--frames takes a whole number" --headless --frames)
foreach(count -1 ten 1.5 99999999999999999999)
  expect(2 "not '${count}'" --headless --frames ${count})
endforeach()
