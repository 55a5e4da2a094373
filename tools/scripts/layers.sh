#!/usr/bin/env bash
# layers: check that each folder of the library includes only those beneath it
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"
no_arguments "$@"
cd "$root"

status=0

# only FOLDER PATTERN: each of the folder's quoted includes must start with the pattern.
only() {
  if grep -rnE '^\s*#\s*include\s*"' "$1" | grep -vE "include\s*\"($2)" >&2; then
    echo "$1 may not include the above; see docs/architecture.md" >&2
    status=1
  fi
}

only core/include '$'
only simd 'base/tolerances\.hpp|(data/)?[a-z_]+\.hpp|@|isa/'
only core/src/base 'base/|simd/(data/|kernels\.hpp)'
only core/src/shapes '(base|shapes)/'
only core/src/narrow '(base|shapes|narrow)/'
only core/src/broad '(base|broad)/|simd/(data/|kernels\.hpp)'
only core/src/queries '(base|shapes|narrow|broad|queries)/|simd/(data/|kernels\.hpp)'
only core/src/character '(base|shapes|narrow|broad|queries|character)/'
only core/src/bake '(base|bake)/'
only core/src/c_api '(base|shapes|c_api)/'

for folder in core/src/*; do
  grep -q "^only $folder " "$root/tools/scripts/layers.sh" || die "$folder has no rule in layers.sh"
done
if grep -rnE '#\s*include\s*<xsimd' core >&2; then die "only simd/ may include xsimd"; fi
exit "$status"
