#!/usr/bin/env bash
# example NAME [--help]: play swarm, breakout, platformer or asteroids
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

case ${1:-} in
  swarm | breakout | platformer | asteroids) ;;
  -h | --help)
    echo "usage: tools/dev example swarm|breakout|platformer|asteroids [--headless] [--frames N] [--autopilot]"
    exit
    ;;
  '') die "name a game: swarm, breakout, platformer or asteroids" ;;
  *) die "there is no game '$1'; there are swarm, breakout, platformer and asteroids" ;;
esac

packages=("${library_packages[@]}")
if [[ " $* " != *" --headless "* ]]; then packages+=("${window_packages[@]}"); fi
install_packages "${packages[@]}"
configure main -DGRAZE_BUILD_EXAMPLES=ON
build main "graze_$1"
exec "$builds/main/bin/graze_$1" "${@:2}"
