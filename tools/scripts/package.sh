#!/usr/bin/env bash
# package: make the archive, and build a game each way that graze can be added
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

no_arguments "$@"
install_packages "${library_packages[@]}" "${cli_packages[@]}" pkg-config

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -r "$root/tests/consumer" "$scratch/game"
strict=(-Wall -Wextra -Wpedantic -Werror)
# Flags that graze's own code does not meet, and that a game may still set for everything.
stricter="${strict[*]} -Wfloat-equal -Wpadded -Wswitch-default"

# cmake_game TREE LANGUAGE [CMAKE_ARGUMENT...]
cmake_game() {
  local tree=$scratch/$1
  say "A $2 game: $1"
  quietly cmake -S "$scratch/game" -B "$tree" -G Ninja -DGAME_LANGUAGES="$2" \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=32 \
    -DCMAKE_BUILD_TYPE= -DCMAKE_"$2"_FLAGS="$stricter" "${@:3}"
  quietly cmake --build "$tree" --parallel "$jobs"
  "$tree/game"
}

# installed_games LINKAGE PREFIX
installed_games() {
  local language flags
  for language in CXX C; do
    cmake_game "find_package-$1-$language" $language -DCMAKE_PREFIX_PATH="$2"
    "$scratch/find_package-$1-$language/level_game"
  done
  say "Both games: pkg-config-$1"
  local -x PKG_CONFIG_PATH
  PKG_CONFIG_PATH=$(dirname "$(find "$2" -name graze.pc)")
  read -ra flags < <(pkg-config --cflags --libs graze)
  c++ -std=c++20 "${strict[@]}" "$scratch/game/game.cpp" "${flags[@]}" -o "$scratch/game-cxx"
  cc -std=c99 "${strict[@]}" "$scratch/game/game.c" "${flags[@]}" -o "$scratch/game-c"
  read -ra flags < <(pkg-config --cflags --libs graze-levels)
  c++ -std=c++20 "${strict[@]}" "$scratch/game/level_game.cpp" "${flags[@]}" -o "$scratch/game-level-cxx"
  cc -std=c99 "${strict[@]}" "$scratch/game/level_game.c" "${flags[@]}" -o "$scratch/game-level-c"
  for language in cxx c level-cxx level-c; do
    LD_LIBRARY_PATH=$(pkg-config --variable=libdir graze) "$scratch/game-$language"
  done
}

configure main -DGRAZE_BUILD_CLI=ON
build main
rm -rf "$builds/archive"
quietly cpack --config "$builds/main/CPackConfig.cmake" -B "$builds/archive"
archive=$(echo "$builds"/archive/graze-*.tar.gz)
mkdir "$scratch/static"
tar -xf "$archive" -C "$scratch/static" --strip-components=1
"$scratch/static/bin/graze" --version
installed_games static "$scratch/static"

# The subproject is a repository of the working tree as it is now, committed or not.
mkdir "$scratch/graze"
tar -C "$root" --exclude=./.git --exclude='./build*' --exclude=node_modules -c . |
  tar -x --no-same-owner -C "$scratch/graze"
git -C "$scratch/graze" init -q -b main
git -C "$scratch/graze" add -A
git -C "$scratch/graze" -c user.name=graze -c user.email= -c commit.gpgsign=false commit -qm Snapshot

cmake_game add_subdirectory-static C -DGRAZE_SOURCE="$scratch/graze"
cmake_game add_subdirectory-static CXX -DCMAKE_CXX_FLAGS=
cmake_game FetchContent-shared CXX -DGRAZE_URL="file://$scratch/graze" \
  -DBUILD_SHARED_LIBS=ON -DGRAZE_INSTALL=ON
if grep -E '^\w+_DIR:PATH' "$scratch/FetchContent-shared/CMakeCache.txt" |
  grep -vE '^(xsimd|FETCHCONTENT\w+)_DIR'; then
  die "as a subproject, graze looked for more than xsimd"
fi

cmake_game FetchContent-shared CXX -DGRAZE_BUILD_LEVELS=ON
quietly cmake --install "$scratch/FetchContent-shared" --prefix "$scratch/shared"
installed_games shared "$scratch/shared"
bash "$scratch/game/check_exports.sh" "$scratch/shared/include" \
  "$(find "$scratch/shared" -name libgraze.so)" "$(find "$scratch/shared" -name libgraze_levels.so)"
say "The archive is $archive"
