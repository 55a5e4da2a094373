#!/usr/bin/env bash
# symbols.sh TREE: the linker keeps any one copy of an inline function, whatever flags it was built
# with. This checks that the library shares none where that matters. TREE must be a unity build without
# optimisation, which would hide such functions by inlining them.
set -euo pipefail

status=0

# A wide back end may share only its tables and its own copy of xsimd, and run nothing at start-up.
for backend in avx2 avx512; do
  object=$(echo "$1/simd/CMakeFiles/graze_kernels.dir/backends/$backend"_*.cpp.o)
  shared=$(nm --defined-only --extern-only --demangle --just-symbols "$object")
  table="graze::simd::[A-Za-z]+Kernels::$backend"
  if ! grep -qxE "$table" <<<"$shared"; then
    echo "$object does not define $table" >&2
    status=1
  fi
  # The last two are the compilers' helpers for exceptions, which hold no vector code.
  if grep -vE "^$table$|graze_xsimd_${backend}f?::|^DW\.ref\.|^__clang_call_terminate$" \
    <<<"$shared" >&2; then
    echo "$object leaks the symbols above" >&2
    status=1
  fi
  if [[ $(objdump --section-headers "$object") == *.init_array* ]]; then
    echo "$object runs code at start-up" >&2
    status=1
  fi
done

# A game's -ffast-math changes these.
fragile='^std::(is(nan|inf|finite|normal|unordered)|fpclassify|signbit|fmin|fmax|fma|lerp)\('
fragile+='|^graze::operator==\(graze::(Vec2|Rect|Circle) '
if nm --defined-only --demangle --just-symbols "$1/core/libgraze.a" | grep -E "$fragile" >&2; then
  echo "a game could replace the functions above; see is_nan in core/src/base/numbers.hpp" >&2
  status=1
fi
exit "$status"
