# What the tasks for JavaScript share.
# shellcheck source=tools/scripts/common.bash
source "$(dirname "${BASH_SOURCE[0]}")/common.bash"

js=$root/bindings/js

# Vite needs Node 20.19, which is newer than Debian 12's.
provide_node() {
  local new_enough='const [a, b] = process.versions.node.split("."); process.exit(+(a * 100 + +b < 2019))'
  PATH=$builds/node/bin:$PATH
  if node -e "$new_enough" 2>/dev/null && command -v npm >/dev/null; then return; fi
  command -v micromamba >/dev/null || die "this task needs Node 20.19 or later, with npm"
  say "Installing Node from conda-forge"
  quietly micromamba create -y -p "$builds/node" --override-channels -c conda-forge 'nodejs>=20.19'
  hash -r
}

# Leaves the package's files in $js/dist, and the modules in $builds/js.
build_package() {
  install_packages "${library_packages[@]}" emscripten
  provide_node
  provide_xsimd14
  # Debian's emscripten needs Debian's node modules, even under another build of node.
  local emscripten_path=/usr/share/nodejs
  NODE_PATH=$emscripten_path quietly emcmake cmake -S "$js" -B "$builds/js" -G Ninja \
    "${xsimd14[@]}" -DCMAKE_CXX_COMPILER_LAUNCHER= -DGRAZE_WERROR="${GRAZE_WERROR:-OFF}"
  NODE_PATH=$emscripten_path build js

  cd "$js" || exit
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    say "Installing the npm packages"
    quietly npm ci
  fi
  rm -rf dist
  npx tsc -p src
  quietly npx rolldown -c
  # A second pass, which Emscripten has no flag for, saves another kilobyte.
  wasm-opt -Oz --enable-{simd,bulk-memory,exception-handling,sign-ext,nontrapping-float-to-int} \
    "$builds/js/graze.wasm" -o dist/graze.wasm
  install -m 644 -Dt dist/licenses "$root"/tools/licenses/{emscripten,musl,xsimd}.txt
}

# After build_package, leaves the page in $builds/playground.
build_playground() {
  quietly npx vite build playground --outDir "$builds/playground"
  cp "$builds/js/graze-scalar.wasm" "$builds/playground/"
}
