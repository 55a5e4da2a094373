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
only simd/data '[a-z_]+\.hpp'
only simd/lanes 'lanes/|kernels\.hpp|base/tolerances\.hpp'
only simd/load '(lanes|load)/'
only simd/predicates '(lanes|load|predicates)/'
only simd/kernels '(lanes|load|predicates|kernels)/'
only simd/groups 'kernels/'
only simd/isa 'lanes/'

# Each folder may include itself and those before it, and the kernels' interface.
layers=(base shapes geometry search bvh tiles level narrow queries casts response pairs mover)
beneath=
for layer in "${layers[@]}"; do
  beneath+=${beneath:+|}$layer
  only "core/src/$layer" "($beneath)/|simd/(data/|kernels\.hpp)"
done
only core/src/bake '(base|bake)/'
only core/src/c_api '(base|shapes|c_api)/'
only levels/include '$'
only levels/src/files 'files/'
only levels/src/scene '(files|scene)/'

for folder in core/src/*; do
  [[ " ${layers[*]} bake c_api " == *" ${folder##*/} "* ]] || die "$folder has no rule in layers.sh"
done
if grep -rnE '#\s*include\s*<xsimd' core >&2; then die "only simd/ may include xsimd"; fi
exit "$status"
