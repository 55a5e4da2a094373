#!/usr/bin/env bash
# playground [PORT]: build the playground, and serve it on localhost
# shellcheck source=tools/scripts/js.bash
source "$(dirname "$0")/js.bash"

no_arguments "${@:2}"
[[ ${1:-4173} =~ ^[0-9]+$ ]] || die "the port '$1' is not a number"
build_package
build_playground
exec npx vite preview playground --outDir "$builds/playground" --port "${1:-4173}"
