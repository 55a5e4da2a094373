#!/usr/bin/env bash
# example NAME [--help]: play swarm, breakout, platformer, asteroids or pinball
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

case ${1:-} in
  swarm | breakout | platformer | asteroids | pinball) ;;
  -h | --help)
    echo "usage: tools/dev example swarm|breakout|platformer|asteroids|pinball [--headless] [--frames N] [--autopilot]"
    echo "       tools/dev example platformer --level FILE [--solid SELECTOR] [--one-way SELECTOR]"
    exit
    ;;
  '') die "name a game: swarm, breakout, platformer, asteroids or pinball" ;;
  *) die "there is no game '$1'; there are swarm, breakout, platformer, asteroids and pinball" ;;
esac

packages=("${library_packages[@]}" "${levels_packages[@]}")
if [[ " $* " != *" --headless "* ]]; then packages+=("${window_packages[@]}"); fi
install_packages "${packages[@]}"
configure main -DGRAZE_BUILD_EXAMPLES=ON
build main "graze_$1"
exec "$builds/main/bin/graze_$1" "${@:2}"
