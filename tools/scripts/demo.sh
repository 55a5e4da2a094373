#!/usr/bin/env bash
# demo [PICTURE.svg]: play a scene on scalar and on SIMD, and draw its last frame
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

no_arguments "${@:2}"
install_packages "${library_packages[@]}" "${cli_packages[@]}"
configure main -DGRAZE_BUILD_CLI=ON
build main graze_demo graze_command
"$builds/main/bin/graze_demo" "${1:-$builds/demo.svg}"
echo "The graze command is $builds/main/bin/graze"
