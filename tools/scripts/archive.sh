#!/usr/bin/env bash
# archive [CMAKE_ARGUMENT...]: build and test a release's archive of the library and the command
# It also runs in Git Bash on Windows and in the bash 3.2 of macOS. It takes CMake's default generator,
# because with Ninja a Windows machine may pick gcc in place of MSVC.
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

install_packages g++ make cmake git ca-certificates
tree=$builds/portable

cmake -C "$root/tools/cmake/portable.cmake" -S "$root" -B "$tree" "$@"
cmake --build "$tree" --config Release --parallel "$jobs" \
  --target graze_command graze_levels graze_golden graze_cli_tests
ctest --test-dir "$tree" -C Release -R '^(golden|command_line)$' --output-on-failure --no-tests=error

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cpack --config "$tree/CPackConfig.cmake" -C Release -B "$scratch/packed"
archive=$(echo "$scratch"/packed/graze-*)

say "Testing the archive outside the checkout"
cmake -E chdir "$scratch" cmake -E tar xf "$archive"
prefix=$(echo "$scratch"/graze-*)
"$prefix/bin/graze" info
# The generator expression keeps Visual Studio from adding a folder for the configuration.
quietly cmake -S "$root/tests/consumer" -B "$scratch/game" -DGAME_LANGUAGES=CXX \
  -DCMAKE_PREFIX_PATH="$prefix" '-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=$<1:bin>'
quietly cmake --build "$scratch/game" --config Release
"$scratch/game/bin/game"
"$scratch/game/bin/level_game"

mkdir -p "$builds/dist"
mv "$archive" "$builds/dist"
say "The archive is $builds/dist/${archive##*/}"
