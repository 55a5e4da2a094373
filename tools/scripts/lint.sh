#!/usr/bin/env bash
# lint [FILE...]: check layers, versions and formatting, and run clang-tidy, shellcheck and actionlint
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

install_packages "${library_packages[@]}" "${cli_packages[@]}" "${test_packages[@]}" \
  "${bench_packages[@]}" "${window_packages[@]}" "${lint_packages[@]}"

if (($# > 0)); then
  listing=$(realpath -e --relative-to="$root" "$@")
else
  listing=$(cd "$root" && find . \( -path './build*' -o -path ./.git -o -path ./.cache \
    -o -name node_modules \) -prune -o -type f -printf '%P\n' | sort)
fi
cd "$root"

files() { grep -E "$1" <<<"$listing" || true; }

# CMake's joined sources, and the rest one by one. The back ends of another CPU cannot be parsed here,
# and `tools/dev python` has the headers to check its own module.
cxx_sources() {
  local commands=$builds/lint/compile_commands.json source joined
  mapfile -t joined < <(grep -oP '"file": "\K.*/(unity_\d+_cxx\.cxx|backends/\w+\.cpp)' "$commands")
  ((${#joined[@]} == 0)) || printf '%s\n' "${joined[@]}"
  for source in $(files '\.cpp$' | grep -v ^bindings/python/); do
    grep -qF "/$source\"" /dev/null "${joined[@]}" || echo "$source"
  done
}

check_workflows() {
  local workflows PATH=$PATH:$builds/actionlint/bin
  mapfile -t workflows < <(files '^\.github/workflows/.*\.ya?ml$')
  ((${#workflows[@]} > 0)) || return 0
  command -v actionlint >/dev/null || install_from_conda_forge actionlint actionlint || return
  if command -v actionlint >/dev/null; then
    actionlint "${workflows[@]}"
  else
    say "Skipped actionlint: it is not installed, and neither is micromamba, which would fetch it"
  fi
}

status=0
say layers
tools/dev layers || status=1
say version
tools/dev version >/dev/null || status=1
say clang-format
files '\.(c|h|cpp|hpp)$' | xargs -r clang-format-14 --dry-run --Werror || status=1
say shellcheck
files '\.(sh|bash)$|^tools/dev$|^\.ci/run$' | xargs -r shellcheck --external-sources || status=1
say actionlint
check_workflows || status=1
say clang-tidy
# Most of its time goes on the standard headers, so the whole tree is checked as joined sources.
configure lint -DGRAZE_BUILD_CLI=ON -DBUILD_TESTING=ON -DGRAZE_BUILD_BENCH=ON \
  -DGRAZE_BUILD_EXAMPLES=ON -DCMAKE_UNITY_BUILD=$(($# == 0))
# A source that the tree does not build borrows the flags of its nearest neighbour.
flags=(-I"$root"{,/core/include,/core/src,/levels/include,/levels/src,/tests,/tools,/bindings/common})
cxx_sources | tidy -p "$builds/lint" "${flags[@]/#/--extra-arg=}" || status=1
files '\.c$' | tidy -- -std=c99 -Icore/include -Ilevels/include || status=1
exit "$status"
