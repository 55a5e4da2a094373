#pragma once

// The headers in this folder describe the plain data that kernels read and write. They hold no
// code, because an inline function compiled for one instruction set could be linked into callers
// on a CPU that lacks it.

#include <cstddef>
#include <cstdint>

namespace graze::simd {

/// One 4-byte value per shape, `stride` bytes apart from `first` on. If `first` is null, all shapes
/// share the bits in `value`.
struct Field {
  const std::byte* first;
  union {
    std::size_t stride;
    std::uint32_t value;
  };
};

}  // namespace graze::simd
