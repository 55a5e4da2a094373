#!/usr/bin/env bash
# setup: only install what building and testing need
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

no_arguments "$@"
install_packages "${library_packages[@]}" "${cli_packages[@]}" "${test_packages[@]}" \
  "${window_packages[@]}"
say "Ready"
