#!/usr/bin/env bash
# check_exports.sh LIBRARY HEADER_FOLDER: a shared library must export the functions that its
# headers mark GRAZE_API, and nothing else. Functions are compared by their unqualified names.
set -euo pipefail

declared() {
  find "$1" -type f ! -name export.h -exec cat {} + | tr '\n' ' ' |
    grep -oP 'GRAZE_API [^(;]*?\K(operator\S+?|~?\w+)(?=\()' | sort -u
}

exported() {
  nm --dynamic --defined-only --demangle "$1" | cut -d' ' -f3- |
    sed -E 's/(\[abi:\w+\])?\(.*//; s/^graze::(\w+::)*//' | sort -u
}

diff -U0 --label declared --label exported <(declared "$2") <(exported "$1")
echo "The shared library exports its $(exported "$1" | wc -l) public names and no others"
