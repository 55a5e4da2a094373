#!/usr/bin/env bash
# version [TAG]: print the version, and check that both packages and the tag have the same
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

no_arguments "${@:2}"
cd "$root"

version=$(awk '/^#define GRAZE_VERSION_(MAJOR|MINOR|PATCH) / { print $3 }' core/include/graze/version.h |
  paste -sd. -)

# agree WHAT FOUND EXPECTED
agree() { [[ $2 == "$3" ]] || die "$1 is '$2', but core/include/graze/version.h makes it '$3'"; }

agree "the version in pyproject.toml" "$(sed -n 's/^version = "\(.*\)"$/\1/p' pyproject.toml)" "$version"
agree "the version in bindings/js/package.json" \
  "$(sed -n 's/^  "version": "\(.*\)",$/\1/p' bindings/js/package.json)" "$version"
(($# == 0)) || agree "the tag" "$1" "v$version"
echo "$version"
