#!/usr/bin/env bash
# tidy_together.bash BUILD_TREE SOURCE...: clang-tidy on sources that share their flags.
#
# Nearly all of clang-tidy's time goes on the standard headers, so the sources are checked as one
# unit. Those that do not compile in company, because private names clash, form a further unit.
# The few checks that skip included files, such as that for unused using-declarations, see only a
# unit's first source.
set -euo pipefail

tree=$1

# The tree's flags may be gcc's. A source that it does not build borrows its nearest neighbour's.
tidy() {
  local flags=(-ferror-limit=0 -Wno-unknown-warning-option -Wno-double-promotion) other
  flags+=(-I"$PWD" -I"$PWD/core/include" -I"$PWD/tests" -I"$PWD/tools")
  for other in "${@:2}"; do flags+=("-include$PWD/$other"); done
  clang-tidy-14 --quiet -p "$tree" ${2:+--checks=-bugprone-suspicious-include} \
    "${flags[@]/#/--extra-arg=}" "$1" 2>&1
}

status=0

check() {
  local complaints source clashing=() others=()
  if complaints=$(tidy "$@"); then return; fi
  if (($# == 1)) || [[ $complaints != *'[clang-diagnostic-'* ]]; then
    echo "$complaints"
    status=1
    return
  fi
  for source in "$@"; do
    if grep -q "/$source:[0-9:]* error.*\[clang-diagnostic-" <<<"$complaints"; then
      clashing+=("$source")
    else
      others+=("$source")
    fi
  done
  if ((${#clashing[@]} > 0 && ${#others[@]} > 0)); then
    check "${others[@]}"
    check "${clashing[@]}"
  else
    for source in "$@"; do check "$source"; done
  fi
}

check "${@:2}"
exit "$status"
