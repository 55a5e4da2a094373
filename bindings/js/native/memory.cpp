// memcpy, memmove and memset for graze.wasm. Engines run the instructions `memory.copy` and
// `memory.fill` as calls out of the module, which cost more than copying a struct does. So only
// this file may use them, and not for runs of a few vectors.

#include <wasm_simd128.h>

#include <cstddef>

namespace {

constexpr std::size_t vector_bytes = 16;
constexpr std::size_t long_run = 256;

}  // namespace

extern "C" {

void* memmove(void* to, const void* from, std::size_t size) {
  return __builtin_memmove(to, from, size);
}

void* memcpy(void* __restrict destination, const void* __restrict source, std::size_t size) {
  auto* to = static_cast<char*>(destination);
  const auto* from = static_cast<const char*>(source);
  if (size >= long_run || size < vector_bytes) return __builtin_memcpy(to, from, size);
  const std::size_t last = size - vector_bytes;
  for (std::size_t i = 0; i < last; i += vector_bytes)
    wasm_v128_store(to + i, wasm_v128_load(from + i));
  wasm_v128_store(to + last, wasm_v128_load(from + last));
  return to;
}

void* memset(void* destination, int value, std::size_t size) {
  auto* to = static_cast<char*>(destination);
  if (size >= long_run || size < vector_bytes) return __builtin_memset(to, value, size);
  const v128_t bytes = wasm_i8x16_splat(static_cast<signed char>(value));
  const std::size_t last = size - vector_bytes;
  for (std::size_t i = 0; i < last; i += vector_bytes) wasm_v128_store(to + i, bytes);
  wasm_v128_store(to + last, bytes);
  return to;
}
}
