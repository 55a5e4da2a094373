#!/usr/bin/env bash
# test [CTEST_ARGUMENT...]: build and run the tests
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

install_packages "${library_packages[@]}" "${cli_packages[@]}" "${test_packages[@]}" \
  "${window_packages[@]}"
configure main -DGRAZE_BUILD_CLI=ON -DGRAZE_BUILD_EXAMPLES=ON -DBUILD_TESTING=ON
build main
ctest --test-dir "$builds/main" --parallel "$jobs" --output-on-failure --no-tests=error --timeout 600 "$@"
