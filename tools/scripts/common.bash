# What the tasks of tools/dev share. Sourcing it leaves the working directory alone.
# shellcheck disable=SC2034  # the variables are for the scripts that source this
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
builds=${GRAZE_BUILD_ROOT:-$root/build-dev}
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# CMake needs git to fetch a library whose package is too old.
library_packages=(g++ cmake ninja-build git ca-certificates libxsimd-dev)
levels_packages=(rapidjson-dev libpugixml-dev zlib1g-dev libzstd-dev)
cli_packages=("${levels_packages[@]}" libcli11-dev libpng-dev)
window_packages=(libsdl2-dev)
test_packages=(doctest-dev libtbb-dev)
bench_packages=(libbenchmark-dev libboost-dev libbox2d-dev libcgal-dev libchipmunk-dev)
lint_packages=(clang-format-14 clang-tidy-14 shellcheck git)

say() { echo "== $*" >&2; }

die() {
  echo "tools/dev: $*" >&2
  exit 1
}

no_arguments() { (($# == 0)) || die "unexpected argument '$1'"; }

as_root() {
  if ((EUID == 0)); then
    "$@"
  else
    sudo "$@"
  fi
}

# install_packages PACKAGE...: installs those that are missing, and says which.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    say "No apt here, so nothing is installed. On Debian this task needs: $*"
    return
  fi
  local package missing=()
  for package in "$@"; do
    if [[ $(dpkg-query -W -f='${db:Status-Status} ' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    die "there is no sudo; as root, run: apt-get install ${missing[*]}"
  fi
  say "Installing ${missing[*]}"
  as_root apt-get -qq update || say "Could not refresh the package lists; using the old ones"
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -y --no-install-recommends -o DPkg::Lock::Timeout=120 install "${missing[@]}" >&2 ||
    die "could not install ${missing[*]}"
}

# install_from_conda_forge NAME PACKAGE: installs it in $builds/NAME, if there is micromamba.
install_from_conda_forge() {
  command -v micromamba >/dev/null || return 0
  say "Installing $2 from conda-forge"
  quietly micromamba create -y -p "$builds/$1" --override-channels -c conda-forge --no-deps "$2"
}

# Sets `xsimd14` to the CMake arguments for xsimd 14: conda-forge's, or else the pinned git tag.
provide_xsimd14() {
  local prefix=$builds/xsimd14
  [[ -d $prefix/share/cmake/xsimd ]] || install_from_conda_forge xsimd14 xsimd=14
  if [[ -d $prefix/share/cmake/xsimd ]]; then
    xsimd14=(-DCMAKE_DISABLE_FIND_PACKAGE_xsimd=OFF "-Dxsimd_DIR=$prefix/share/cmake/xsimd")
  else
    xsimd14=(-DCMAKE_DISABLE_FIND_PACKAGE_xsimd=ON)
  fi
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
  local output status=0
  output=$("$@" 2>&1) || status=$?
  ((status == 0)) || echo "$output" >&2
  return "$status"
}

# configure NAME [CMAKE_ARGUMENT...]: sets up the tree $builds/NAME with the library alone, unless
# the arguments switch more on. Tasks that need an ordinary Release build share the tree "main".
# GRAZE_WERROR=ON in the environment makes warnings errors.
configure() {
  local tree=$builds/$1 generator=${CMAKE_GENERATOR:-} unity=(-DCMAKE_UNITY_BUILD=ON)
  # The other trees are only checks, and build twice as fast from joined sources.
  [[ $1 != main ]] || unity=(-UCMAKE_UNITY_BUILD)
  if [[ -z $generator ]] && command -v ninja >/dev/null; then generator=Ninja; fi
  quietly env ${generator:+"CMAKE_GENERATOR=$generator"} cmake -S "$root" -B "$tree" \
    -DGRAZE_BUILD_CLI=OFF -DBUILD_TESTING=OFF -DGRAZE_BUILD_BENCH=OFF -DGRAZE_BUILD_EXAMPLES=OFF \
    -DGRAZE_BUILD_LEVELS=OFF "${unity[@]}" -DCMAKE_UNITY_BUILD_BATCH_SIZE=32 \
    -DGRAZE_WERROR="${GRAZE_WERROR:-OFF}" "${@:2}"
}

# build NAME [TARGET...]: builds those targets of a configured tree, or all.
build() {
  local name=$1
  shift
  say "Building ${*:-everything} in ${builds#"$PWD"/}/$name"
  if [[ -t 2 ]]; then
    cmake --build "$builds/$name" --parallel "$jobs" ${1:+--target} "$@" >&2
  else
    quietly cmake --build "$builds/$name" --parallel "$jobs" ${1:+--target} "$@"
  fi
}

# tidy ARGUMENT...: checks each source that is named on standard input, whose flags may be gcc's.
tidy() {
  xargs -r -P"$jobs" -I{} clang-tidy-14 --quiet --config-file="$root/.clang-tidy" \
    --extra-arg=-{fno-caret-diagnostics,Wno-unknown-warning-option,Wno-double-promotion} {} "$@"
}

# Exports GRAZE_ANSWERS: a file of what the C++ build answers, for a package's tests to equal.
provide_answers() {
  install_packages "${library_packages[@]}" "${test_packages[@]}"
  configure main -DBUILD_TESTING=ON
  build main graze_answers
  export GRAZE_ANSWERS=$builds/main/answers.txt
  "$builds/main/tests/bindings/graze_answers" >"$GRAZE_ANSWERS"
}
