// memcpy, memmove and memset for graze.wasm. Engines run the instructions `memory.copy` and
// `memory.fill` as calls out of the module, which cost more than copying a struct does. So only
// this file may use them, and not for runs of a few vectors.

#include <cstddef>

namespace {

constexpr std::size_t vector_bytes = 16;
constexpr std::size_t long_run = 256;

/// A SIMD vector at any address.
using Bytes [[gnu::vector_size(vector_bytes), gnu::aligned(1), gnu::may_alias]] = char;

Bytes load(const char* from) { return *reinterpret_cast<const Bytes*>(from); }
void store(char* to, Bytes bytes) { *reinterpret_cast<Bytes*>(to) = bytes; }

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
  for (std::size_t i = 0; i < last; i += vector_bytes) store(to + i, load(from + i));
  store(to + last, load(from + last));
  return to;
}

void* memset(void* destination, int value, std::size_t size) {
  auto* to = static_cast<char*>(destination);
  if (size >= long_run || size < vector_bytes) return __builtin_memset(to, value, size);
  const Bytes bytes = Bytes{} + static_cast<char>(value);
  const std::size_t last = size - vector_bytes;
  for (std::size_t i = 0; i < last; i += vector_bytes) store(to + i, bytes);
  store(to + last, bytes);
  return to;
}
}
