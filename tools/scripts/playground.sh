#!/usr/bin/env bash
# playground [PORT | build]: serve the playground on localhost, or only build it
# shellcheck source=tools/scripts/js.bash
source "$(dirname "$0")/js.bash"

no_arguments "${@:2}"
port=${1:-4173}
[[ $port =~ ^([0-9]+|build)$ ]] || die "'$port' is neither a port nor 'build'"
build_package
build_playground
say "The page is in $builds/playground"
[[ $port == build ]] || exec npx vite preview playground --outDir "$builds/playground" --port "$port"
