#!/usr/bin/env bash
# check_exports.sh HEADER_FOLDER LIBRARY...: the shared libraries must export the functions that the
# headers mark for it, and nothing else. Functions are compared by their unqualified names.
set -euo pipefail

declared() {
  find "$1" -type f ! -name '*export.h' -exec cat {} + | tr '\n' ' ' |
    grep -oP 'GRAZE_(LEVELS_)?API [^(;]*?\K(operator\S+?|~?\w+)(?=\()' | sort -u
}

exported() {
  nm --dynamic --defined-only --demangle "$@" | cut -s -d' ' -f3- |
    sed -E 's/(\[abi:\w+\])?\(.*//; s/<.*//; s/^[a-z ]*graze::(\w+::)*//' | sort -u
}

diff -U0 --label declared --label exported <(declared "$1") <(exported "${@:2}")
echo "The shared libraries export their $(exported "${@:2}" | wc -l) public names and no others"
