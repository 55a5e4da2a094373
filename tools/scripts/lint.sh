#!/usr/bin/env bash
# lint [FILE...]: check formatting, and run clang-tidy and shellcheck
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

install_packages "${library_packages[@]}" "${cli_packages[@]}" "${test_packages[@]}" \
  "${bench_packages[@]}" "${window_packages[@]}" "${lint_packages[@]}"

if (($# > 0)); then
  listing=$(realpath -e --relative-to="$root" "$@")
else
  listing=$(cd "$root" && find . \( -path './build*' -o -path ./.git -o -path ./.cache \) -prune \
    -o -type f -printf '%P\n' | sort)
fi
cd "$root"

files() { grep -E "$1" <<<"$listing" || true; }

# One line per run of clang-tidy: the sources of one folder. Each back end has flags of its own,
# and those of another CPU cannot be parsed here.
tidy_groups() {
  local source
  local -A groups=()
  for source in $(files '\.cpp$'); do
    if [[ $source != simd/isa/* ]]; then
      groups[$(dirname "$source")]+=" $source"
    elif grep -qF "$source" "$builds/lint/compile_commands.json"; then
      groups[$source]=$source
    fi
  done
  printf '%s\n' "${groups[@]}"
}

status=0
say clang-format
files '\.(c|h|cpp|hpp)$' | xargs -r clang-format-14 --dry-run --Werror || status=1
say shellcheck
files '\.(sh|bash)$|^tools/dev$|^\.ci/run$' | xargs -r shellcheck --external-sources || status=1
say clang-tidy
configure lint -DGRAZE_BUILD_CLI=ON -DBUILD_TESTING=ON -DGRAZE_BUILD_BENCH=ON -DGRAZE_BUILD_EXAMPLES=ON
tidy_groups | xargs -r -L1 -P"$jobs" bash tools/scripts/tidy_together.bash "$builds/lint" || status=1
files '\.c$' | xargs -r -I{} clang-tidy-14 --quiet {} -- -std=c99 -fno-caret-diagnostics \
  -Icore/include || status=1
exit "$status"
