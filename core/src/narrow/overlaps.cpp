#include "narrow/overlaps.hpp"

#include <algorithm>
#include <array>

#include "base/blocks.hpp"
#include "base/scratch.hpp"
#include "narrow/overlap_bits.hpp"

namespace graze::core {

namespace {

constexpr auto bits_as_bytes = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (std::size_t i = 0; i < 8 * table.size(); ++i) table[i / 8][i % 8] = (i / 8 >> (i % 8)) & 1U;
  return table;
}();

}  // namespace

void overlap_one(Kernels kernel, const simd::Shapes& one, const simd::Shapes& many,
                 simd::Range range, std::uint32_t mask, simd::Word* words) {
  if (!is_generic(one) && !is_generic(many))
    return kernel.overlap().overlap_one(one, many, range, mask, words);
  const Rect box = with_shape(one, 0, [](const auto& shape) { return padded(shape).box; });
  kernel.overlap().cull_one(box, many, range, mask, words);
  std::array<std::uint32_t, judged_at_once> zeros{};
  std::array<std::uint32_t, judged_at_once + simd::max_lanes> near;
  // Usually few shapes survive culling, and one batch for the whole range fills the lanes better.
  const std::size_t step =
      kernel.overlap().count_bits(words, range) <= judged_at_once ? range.size : judged_at_once;
  for_each_chunk(range.size, step, [&](simd::Range rows) {
    const std::size_t size = kernel.overlap().list_bits(
        words + rows.begin / simd::word_bits, {range.begin + rows.begin, rows.size}, near.data());
    const OverlapBits found(kernel, one, many, {zeros.data(), near.data()}, size);
    for (std::size_t row = 0; row < size; ++row) {
      const std::size_t bit = near[row] - range.begin;
      words[bit / simd::word_bits] ^= (~found.from(row) & 1U) << (bit % simd::word_bits);
    }
    return true;
  });
}

void overlap_each(Kernels kernel, const simd::Shapes& a, const simd::Shapes& b, std::uint8_t* out) {
  if (!is_generic(a) && !is_generic(b)) return kernel.overlap().overlap_each(a, b, out);
  for_each_chunk(a.size, judged_at_once, [&](simd::Range range) {
    const OverlapBits found(kernel, a, b, range);
    std::array<std::uint8_t, judged_at_once> bytes;
    for (std::size_t row = 0; row < range.size; row += 8) {
      std::copy_n(bits_as_bytes[found.from(row) & 255U].data(), 8, bytes.data() + row);
    }
    std::copy_n(bytes.data(), range.size, out + range.begin);
    return true;
  });
}

}  // namespace graze::core
