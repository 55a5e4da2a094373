#!/usr/bin/env bash
# released: build and run the samples of each release's manual against today's install
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

no_arguments "$@"
install_packages "${library_packages[@]}" "${cli_packages[@]}" "${test_packages[@]}"

mapfile -t commits < <(grep -oE '^[^#[:space:]]+' "$root/tests/released/commits.txt")
((${#commits[@]} > 0)) || die "tests/released/commits.txt lists no release"
shallow=$(git -C "$root" rev-parse --is-shallow-repository) ||
  die "this task reads the releases from git, so it needs a clone"
for commit in "${commits[@]}"; do
  if git -C "$root" cat-file -e "$commit^{commit}" 2>/dev/null; then continue; fi
  [[ $shallow == false ]] ||
    die "this shallow clone lacks the release $commit; run: git fetch --unshallow"
  die "tests/released/commits.txt lists $commit, which is no commit of this repository"
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
configure main -DGRAZE_BUILD_CLI=ON
build main
quietly cmake --install "$builds/main" --prefix "$scratch/install"

for commit in "${commits[@]}"; do
  broken=$(sed -n "s/^$commit *//p" "$root/tests/released/commits.txt")
  say "The release $commit"
  release=$scratch/$commit
  mkdir "$release"
  git -C "$root" archive "$commit" README.md docs | tar -x -C "$release"
  quietly cmake -S "$root/tests/released" -B "$release/build" -G Ninja -DCMAKE_BUILD_TYPE= \
    -DRELEASE="$release" -DBROKEN="${broken// /;}" \
    -Dgraze_ROOT="$scratch/install" -DGRAZE_WERROR="${GRAZE_WERROR:-OFF}"
  quietly cmake --build "$release/build" --parallel "$jobs"
  ctest --test-dir "$release/build" --parallel "$jobs" --output-on-failure --no-tests=error
done
