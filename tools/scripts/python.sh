#!/usr/bin/env bash
# python [sdist|bench|example]: build, lint and test the wheel, or the sdist; time it, or play its example
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

[[ ${1:-} =~ ^(sdist|bench|example)$ ]] || no_arguments "$@"
install_packages "${library_packages[@]}"
cd "$root"
source=$root/bindings/python
environment=$builds/python-env
python=$environment/bin/python
needs=(pip cmake 'nanobind<3' scikit-build-core numpy pygame scipy shapely pytest ruff mypy)

if [[ $(cat "$environment/needs.txt" 2>/dev/null) != "${needs[*]}" ]]; then
  say "Making the environment $environment"
  rm -rf "$environment"
  if command -v micromamba >/dev/null; then
    quietly micromamba create -y -p "$environment" --override-channels -c conda-forge python=3.12 "${needs[@]}"
  else
    install_packages python3-dev python3-venv
    python3 -m venv "$environment"
    quietly "$python" -m pip install "${needs[@]}"
  fi
  echo "${needs[*]}" >"$environment/needs.txt"
fi

project=$root
tree=$builds/python
if [[ ${1:-} == sdist ]]; then
  say "Making the sdist"
  project=$builds/dist/$("$python" -c \
    'import sys, scikit_build_core.build as backend; print(backend.build_sdist(sys.argv[1]))' \
    "$builds/dist" | tail -n 1)
  # Inside the unpacked sdist, which pip deletes.
  tree=build
fi

say "Building the wheel"
rm -f "$builds"/dist/graze2d-*.whl
# The stable ABI needs a newer CMake than Debian 12 has.
PATH=$environment/bin:$PATH CMAKE_BUILD_PARALLEL_LEVEL=$jobs \
  quietly "$python" -m pip wheel --no-build-isolation --no-index --no-deps \
  --wheel-dir "$builds/dist" --config-settings=build-dir="$tree" \
  --config-settings=cmake.define.GRAZE_WERROR="${GRAZE_WERROR:-OFF}" \
  --config-settings=cmake.define.CMAKE_EXPORT_COMPILE_COMMANDS=ON "$project"
wheel=$(echo "$builds"/dist/graze2d-*.whl)
quietly "$python" -m pip install --no-index --no-deps --force-reinstall "$wheel"

# -I keeps the source folder off the path, so these import the installed wheel.
[[ ! ${1:-} =~ ^(bench|example)$ ]] || exec "$python" -I "$source/$1.py" "${@:2}"

provide_answers
"$python" -I -B -m pytest -q -p no:cacheprovider "$source/tests"
"$python" -I "$source/bench.py" --quick >/dev/null
if [[ ${1:-} == sdist ]]; then
  say "The sdist is $project"
  exit
fi

say "ruff, mypy and clang-tidy"
install_packages clang-tidy-14
"$python" -m ruff check --quiet --no-cache
"$python" -m ruff format --quiet --no-cache --diff
"$python" -m mypy --cache-dir "$builds/mypy"
printf '%s\n' "$source"/native/*.cpp | tidy -p "$tree"
say "The wheel is $wheel"
