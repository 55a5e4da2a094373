#!/usr/bin/env bash
# pin: rewrite the golden hashes after a deliberate change of results
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

no_arguments "$@"
install_packages "${library_packages[@]}" "${test_packages[@]}"
configure main -DBUILD_TESTING=ON
build main graze_golden

golden=$builds/main/tests/golden/graze_golden
pinned=$root/tests/golden/hashes.inc
hashes=$(GRAZE_BACKEND=scalar "$golden" --print)
GRAZE_BACKEND='' "$golden" --print | diff - <(echo "$hashes") || die "the back ends disagree"
if diff "$pinned" - <<<"$hashes"; then
  say "No hash changed"
else
  echo "$hashes" >"$pinned"
fi
