#!/usr/bin/env bash
# tiled: hold the level reader to Tiled's own renderer
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

no_arguments "$@"
install_packages "${library_packages[@]}" "${cli_packages[@]}" "${test_packages[@]}" tiled
configure main -DGRAZE_BUILD_CLI=ON -DBUILD_TESTING=ON
build main graze_cli_tests
"$builds/main/tests/cli/graze_cli_tests" --test-suite=tiled
