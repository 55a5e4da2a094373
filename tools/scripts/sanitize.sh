#!/usr/bin/env bash
# sanitize [quick]: run the tests under ASan and UBSan, and the threaded ones under TSan
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

[[ ${1:-} == quick ]] || no_arguments "$@"
install_packages "${library_packages[@]}" "${cli_packages[@]}" "${test_packages[@]}"

# sanitized_tree NAME FLAGS [CMAKE_ARGUMENT...]: -Og compiles as fast as -O0, and runs faster.
sanitized_tree() {
  configure "$1" -DBUILD_TESTING=ON -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="-Og -g1 $2" "${@:3}"
}

# Older sanitizers crash at start-up where the kernel randomises many address bits.
fixed_addresses=()
if setarch -R true 2>/dev/null; then fixed_addresses=(setarch -R); fi

checks="-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"
if [[ ${1:-} == quick ]]; then
  sanitized_tree asan "$checks -D_GLIBCXX_ASSERTIONS"
  build asan graze_tests
  GRAZE_TEST_PERCENT=${GRAZE_TEST_PERCENT:-2} "${fixed_addresses[@]}" \
    ctest --test-dir "$builds/asan" --parallel "$jobs" --output-on-failure --no-tests=error -R ^library_
  exit
fi

export GRAZE_TEST_PERCENT=${GRAZE_TEST_PERCENT:-10}
sanitized_tree asan "$checks -D_GLIBCXX_ASSERTIONS" -DGRAZE_BUILD_CLI=ON
build asan
# The long test makes the calls of the property tests again, on larger scenes.
"${fixed_addresses[@]}" \
  ctest --test-dir "$builds/asan" --parallel "$jobs" --output-on-failure --no-tests=error -E _long

sanitized_tree tsan -fsanitize=thread
build tsan graze_thread_tests
"${fixed_addresses[@]}" \
  ctest --test-dir "$builds/tsan" --output-on-failure --no-tests=error -R '^threads$'
