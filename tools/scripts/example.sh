#!/usr/bin/env bash
# example NAME [--help]: play swarm, breakout or platformer
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

case ${1:-} in
  swarm | breakout | platformer) ;;
  -h | --help)
    echo "usage: tools/dev example swarm|breakout|platformer [--headless] [--frames N] [--autopilot]"
    exit
    ;;
  '') die "name a game: swarm, breakout or platformer" ;;
  *) die "there is no game '$1'; there are swarm, breakout and platformer" ;;
esac

packages=("${library_packages[@]}")
if [[ " $* " != *" --headless "* ]]; then packages+=("${window_packages[@]}"); fi
install_packages "${packages[@]}"
configure main -DGRAZE_BUILD_EXAMPLES=ON
build main "graze_$1"
exec "$builds/main/bin/graze_$1" "${@:2}"
