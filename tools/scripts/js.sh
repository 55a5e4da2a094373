#!/usr/bin/env bash
# js [bench]: build, lint and test the npm package and the playground, or time the package
# shellcheck source=tools/scripts/js.bash
source "$(dirname "$0")/js.bash"

[[ ${1:-} == bench ]] || no_arguments "$@"
build_package
rm -rf build
npx tsc
[[ ${1:-} != bench ]] || exec node build/bench/main.js "${@:2}"

install_packages chromium-headless-shell firefox-esr
provide_answers
build_playground

say "tsc, ESLint and Prettier"
npx tsc -p playground
npx eslint --max-warnings 0
npx prettier --log-level warn --check .

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$builds/dist" "$scratch/package" "$scratch/game"
cp -r package.json README.md dist "$root/LICENSE" "$scratch/package"
tarball=$builds/dist/$(npm pack --silent --pack-destination "$builds/dist" "$scratch/package")

say "Testing the tarball outside the checkout"
# The tests' own tools are found one folder up.
ln -s "$js/node_modules" "$scratch"
cp -r test tsconfig*.json "$scratch/game"
cd "$scratch/game"
echo '{ "type": "module" }' >package.json
quietly npm install --offline --no-audit "$tarball"
"$js/node_modules/.bin/tsc"
GRAZE_ROOT=$root GRAZE_PLAYGROUND=$builds/playground \
  node --test --test-reporter=spec --test-concurrency="$jobs" --test-timeout=900000 \
  build/test/*.test.js
node "$js/build/bench/main.js" --quick >/dev/null
say "The package is $tarball"
