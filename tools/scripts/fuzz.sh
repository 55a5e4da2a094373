#!/usr/bin/env bash
# fuzz [SECONDS [TARGET...]]: fuzz the readers and the back ends under sanitizers
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

seconds=${1:-60}
[[ $seconds =~ ^[1-9][0-9]*$ ]] || die "the time for each target must be whole seconds, not '$seconds'"

install_packages "${library_packages[@]}" "${cli_packages[@]}" clang-14 libclang-rt-14-dev llvm-14
flags="-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
# Tracing comparisons would slow the kernels several times over.
flags+=" -fno-sanitize-coverage=trace-cmp,stack-depth"
configure fuzz -DGRAZE_BUILD_FUZZ=ON -DCMAKE_CXX_COMPILER="$(command -v clang++-14 || echo clang++)" \
  -DCMAKE_BUILD_TYPE=Fuzz -DCMAKE_CXX_FLAGS_FUZZ="$flags"
build fuzz graze_fuzz

fuzzer=("$builds/fuzz/tests/fuzz/graze_fuzz")
# This ASan can crash at start-up unless addresses are fixed.
if setarch -R true 2>/dev/null; then fuzzer=(setarch -R "${fuzzer[@]}"); fi
mapfile -t known < <("${fuzzer[@]}")
((${#known[@]} > 0)) || die "the fuzzer does not start"
targets=("${@:2}")
((${#targets[@]} > 0)) || targets=("${known[@]}")

for target in "${targets[@]}"; do
  [[ " ${known[*]} " == *" $target "* ]] || die "there is no target '$target'; try: ${known[*]}"
  # What a run learns stays in the build tree, for the next one.
  found=$builds/fuzz/found/$target
  corpora=("$found/corpus")
  [[ ! -d $root/tests/fuzz/seeds/$target ]] || corpora+=("$root/tests/fuzz/seeds/$target")
  mkdir -p "$found/corpus"
  # libFuzzer takes the seed 0 as a request for a random one.
  if ! "${fuzzer[@]}" --target="$target" -max_total_time="$seconds" -seed="${GRAZE_FUZZ_SEED:-0}" \
    -max_len=1024 -len_control=0 -timeout=25 -artifact_prefix="$found/" "${corpora[@]}" \
    2>"$found/log"; then
    tail -n 60 "$found/log" >&2
    die "$target failed. To see it again: ${fuzzer[*]} --target=$target FILE"
  fi
  say "$target: $(tail -n 1 "$found/log")"
done
