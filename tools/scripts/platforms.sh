#!/usr/bin/env bash
# platforms [CHECK...]: check that other compilers, CPUs and systems give the same bits
# The checks are described in docs/contributing.md.
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

usual_checks=(compilers old-x86 games headers avx512 neon wasm clang-cl universal)
extra_checks=(neon-hashes bochs windows)

unset GRAZE_BACKEND
percent=${GRAZE_TEST_PERCENT:-5}
toolchains=$root/tools/cmake/toolchains

# prepare TREE TARGET...: builds those targets. Each pair of compiler, build type and xsimd version
# meets in one of the four native trees. Two of them have a game's flags on every file, as after
# add_subdirectory.
prepare() {
  local debug=(-DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0) arguments
  case $1 in
    gcc-release | clang-debug | wasm | windows) provide_xsimd14 ;;&
    gcc-*) arguments=(-DCMAKE_CXX_COMPILER=g++) ;;&
    clang-*) arguments=(-DCMAKE_CXX_COMPILER=clang++) ;;&
    gcc-debug) arguments+=("${debug[@]}") ;;
    gcc-release)
      arguments+=("${xsimd14[@]}" "-DCMAKE_CXX_FLAGS=-ffast-math -march=native -flto=auto"
        -DCMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE=ON)
      ;;
    clang-debug) arguments+=("${debug[@]}" "${xsimd14[@]}" "-DCMAKE_CXX_FLAGS=-fno-exceptions -fno-rtti") ;;
    bochs)
      # Bochs 2.7 rejects a valid gather indexed by zmm16 or above. Only gcc can leave those unused.
      arguments=(-DCMAKE_CXX_COMPILER=g++ -DCMAKE_EXE_LINKER_FLAGS=-static
        "-DCMAKE_CXX_FLAGS=$(echo -ffixed-xmm{16..31})")
      ;;
    neon)
      # Debian files its headers under the CPU of the host.
      arguments=(--toolchain "$toolchains/aarch64.cmake" -Dxsimd_DIR=/usr/lib/x86_64-linux-gnu/cmake/xsimd)
      ;;
    wasm)
      arguments=(--toolchain "$toolchains/wasm.cmake" "${xsimd14[@]}"
        "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG -DGRAZE_COMPACT")
      ;;
    windows) arguments=(--toolchain "$toolchains/mingw.cmake" "${xsimd14[@]}") ;;
  esac
  configure "$1" -DBUILD_TESTING=ON -DGRAZE_PLATFORM_CHECKS=ON "${arguments[@]}"
  build "$@"
}

# expect BACKEND COMMAND...: the command runs the golden program, which must pick BACKEND and pass.
expect() {
  local output status=0
  output=$("${@:2}" 2>&1) || status=$?
  if ((status != 0)) || [[ $output != *"graze picks $1"*"$1: the hashes match"* ]]; then
    echo "$output" >&2
    die "expected $1 and the pinned hashes from: ${*:2}"
  fi
}

golden() { echo "$builds/$1/tests/golden/graze_golden"; }

# native TREE: the golden hashes on every back end of this CPU.
native() {
  prepare "$1" graze_golden
  "$(golden "$1")"
}

# emulated TREE BACKEND PROGRAM...: all the library's tests. PROGRAM is the golden one.
emulated() {
  prepare "$1" graze_golden graze_forced_backend graze_tests
  expect "$2" "${@:3}" --active
  GRAZE_TEST_PERCENT=$percent ctest --test-dir "$builds/$1" --parallel "$jobs" \
    --output-on-failure --no-tests=error -R '^(golden|library_.*|backend=.*)$'
}

check_compilers() {
  install_packages clang
  local tree
  for tree in {gcc,clang}-{debug,release}; do native "$tree"; done
}

check_old_x86() {
  install_packages clang qemu-user binutils
  local tree cpu output run runs=() status=0
  for tree in {gcc,clang}-debug; do
    prepare "$tree" graze_golden graze_forced_backend
    bash "$root/tests/platform/symbols.sh" "$builds/$tree"
  done
  # No AVX; AVX without AVX2; AVX2 that the system has not enabled; AVX2 without one of the
  # extensions that /arch:AVX2 takes for granted. All take qemu64's code path.
  for cpu in Nehalem SandyBridge Haswell,-{xsave,fma,bmi2,abm,movbe,f16c} Haswell,-bmi1,-bmi2; do
    output=$(GRAZE_BACKEND=avx2 qemu-x86_64 -cpu "$cpu" \
      "$builds/gcc-debug/tests/platform/graze_forced_backend" '=avx2' 2>&1) || die "$cpu: $output"
    grep -q 'has only scalar, sse2$' <<<"$output" || die "$cpu must stop at sse2: $output"
  done
  for tree in {gcc,clang}-debug; do
    expect sse2 qemu-x86_64 -cpu qemu64 "$(golden "$tree")" --active &
    runs+=($!)
  done
  expect avx2 qemu-x86_64 -cpu Haswell "$(golden gcc-debug)" --active || status=1
  for run in "${runs[@]}"; do wait "$run" || status=1; done
  return "$status"
}

check_games() {
  install_packages clang
  local tree games
  for tree in gcc-debug clang-release; do
    prepare "$tree" graze_fast_math_game graze_no_exceptions_game
    games=$builds/$tree/tests/platform
    quietly "$games/graze_no_exceptions_game"
    quietly "$games/graze_fast_math_game"
    quietly timeout 120 "$games/graze_fast_math_game" --flushed
  done
  prepare gcc-release graze_tangent_circles
  "$builds/gcc-release/tests/platform/graze_tangent_circles"
}

check_headers() {
  install_packages g++-mingw-w64-x86-64-posix libx11-dev
  local flags=(-std=c++20 -fsyntax-only -Wall -Wextra -Werror "-I$root/core/include"
    "$root/tests/platform/after_system_headers.cpp")
  x86_64-w64-mingw32-g++-posix -include windows.h "${flags[@]}"
  g++ -include X11/Xlib.h "${flags[@]}"
}

check_avx512() {
  install_packages clang
  prepare clang-release graze_golden
  if [[ $("$(golden clang-release)" --active) == *"graze picks avx512"* ]]; then
    expect avx512 "$(golden clang-release)" --active
  else
    say "This CPU lacks AVX-512"
    check_bochs
  fi
}

check_bochs() {
  install_packages binutils bochs bochs-term bochsbios vgabios
  prepare bochs graze_golden
  expect avx512 bash "$root/tests/platform/bochs/run.sh" "$(golden bochs)" --active
}

check_neon() {
  install_packages g++-aarch64-linux-gnu qemu-user
  emulated neon neon qemu-aarch64 "$(golden neon)"
}

check_neon_hashes() {
  install_packages g++-aarch64-linux-gnu qemu-user
  prepare neon graze_golden
  expect neon qemu-aarch64 "$(golden neon)" --active
}

check_wasm() {
  install_packages emscripten nodejs
  # Debian's emscripten needs Debian's node modules, even under another build of node.
  export NODE_PATH=/usr/share/nodejs
  emulated wasm wasm node "$(golden wasm).js"
}

check_windows() {
  install_packages g++-mingw-w64-x86-64-posix wine wine64
  export WINEPREFIX=$builds/wine WINEDEBUG=-all
  local widest=sse2
  if grep -qw avx2 /proc/cpuinfo; then widest=avx2; fi
  if grep -qw avx512vl /proc/cpuinfo; then widest=avx512; fi
  emulated windows "$widest" wine "$(golden windows).exe"
}

# for_clang_cl CPU OPTIMISED_FLAGS: compiles the library as for a game with those flags.
for_clang_cl() {
  install_packages clang-tools-14 llvm-14 "g++-mingw-w64-${1/_/-}-posix"
  provide_xsimd14
  # Debian's ccache loses the objects of clang-cl.
  CMAKE_CXX_COMPILER_LAUNCHER='' configure "clang-cl-$1" --toolchain "$toolchains/clang-cl.cmake" \
    "${xsimd14[@]}" -DCMAKE_SYSTEM_PROCESSOR="$1" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_CXX_FLAGS_RELEASE="$2"
  build "clang-cl-$1" graze
}

check_clang_cl() {
  for_clang_cl x86_64 "/O1 /arch:AVX2 /fp:fast -Wno-overriding-t-option /EHs-c- -flto"
  local code
  code=$(llvm-objdump-14 --disassemble "$builds/clang-cl-x86_64/core/graze.lib")
  grep -qw vmulss <<<"$code" || die "clang-cl's library has no AVX code to look at"
  if grep -m5 -E 'vfn?m(add|sub)' <<<"$code" >&2; then die "clang-cl fused the operations above"; fi
  for_clang_cl i686 /Od
}

# expect_slice CPU BACKEND...: that slice defines those back ends and no others, and offers them.
expect_slice() {
  local objects=$builds/universal kind found
  for kind in defined undefined; do
    found=$(find "$objects" -name '*.o' -exec llvm-nm-14 --arch="$1" "--$kind-only" -C {} + |
      sed -nE 's/.*graze::simd::PairKernels::(\w+)$/\1/p' | sort -u | xargs)
    [[ $found == "${*:2}" ]] || die "the $1 slice has the $kind back ends '$found', not '${*:2}'"
  done
}

check_universal() {
  install_packages clang-14 llvm-14 g++-aarch64-linux-gnu
  provide_xsimd14
  configure universal --toolchain "$toolchains/universal.cmake" "${xsimd14[@]}" \
    -DCMAKE_CXX_FLAGS_RELEASE=-O0
  build universal graze
  expect_slice x86_64 avx2 avx512 scalar sse2
  expect_slice arm64 neon scalar
}

(($# > 0)) || set -- "${usual_checks[@]}"
for check in "$@"; do
  [[ " ${usual_checks[*]} ${extra_checks[*]} " == *" $check "* ]] ||
    die "there is no check '$check'; there are: ${usual_checks[*]} ${extra_checks[*]}"
done
[[ $(uname -sm) == "Linux x86_64" ]] || die "these checks need x86-64 Linux"

install_packages "${library_packages[@]}" "${test_packages[@]}"
for check in "$@"; do
  start=$SECONDS
  "check_${check//-/_}"
  say "$check: done in $((SECONDS - start)) s"
done
