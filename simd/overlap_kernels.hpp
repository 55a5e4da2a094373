#pragma once

// The nine pairings. Each kernel answers with one bit per element; word_kernels.hpp turns the bits
// into a list, a count or bytes, so `query`, `any`, `count` and `first` all share these tests.

#include "proxy_tests.hpp"

namespace graze::simd {
namespace {

/// Fills the words of a range from `test(reader)`, which gives the bits of one block.
template <class Test>
inline void fill_words(Range range, Word* words, Test test) {
  const size_t end = range.begin + range.size;
  size_t at = range.begin;
  for (; at + word_bits <= end; at += word_bits) {
    Word word = 0;
    for (size_t shift = 0; shift < word_bits; shift += lanes) {
      word |= Word{test(Whole{at + shift})} << shift;
    }
    *words++ = word;
  }
  if (at == end) return;
  Word word = 0;
  for_each_block({at, end - at}, [&](auto reader, size_t count) {
    word |= Word{test(reader) & first_lanes(count)} << (reader.at - at);
  });
  *words = word;
}

/// Clears the set bits whose element fails `test(index)`.
template <class Test>
inline void refine_words(Range range, Word* words, Test test) {
  for (size_t at = 0; at < range.size; at += word_bits) {
    Word kept = 0;
    for (Word left = *words; left != 0; left &= left - 1) {
      const uint32_t bit = lowest_bit(left);
      kept |= Word{test(range.begin + at + bit)} << bit;
    }
    *words++ = kept;
  }
}

template <class One, class Many>
void overlap_one_with(const One& one, const Many& many, Range range, Word* words) {
  const auto shape = shape_at(one, 0);
  const auto probe = outline(shape);
  if (bits(valid(probe)) == 0) {
    std::memset(words, 0, (range.size + word_bits - 1) / word_bits * sizeof(Word));
    return;
  }
  fill_words(range, words, [probe, targets = outlines(many, range.size)](auto reader) {
    const auto target = read(targets, reader);
    return bits(meet(probe, target) && valid(target));
  });
  if constexpr (is_proxies<Many>) {
    refine_words(range, words,
                 [&](size_t i) { return bits(meet(probe, outline(shape_at(many, i)))) != 0; });
  }
  if constexpr (is_proxies<One> || is_proxies<Many>) {
    refine_words(range, words, [&](size_t i) { return boxes_meet(shape, shape_at(many, i)); });
  }
}

/// Tests shape 0 of `one` against a range of `many`, seeing the layers in `mask`.
inline void overlap_one(const Shapes& one, const Shapes& many, Range range, uint32_t mask,
                        Word* words) {
  with_kind(one, [&](const auto& a) {
    with_kind(many, [&](const auto& b) { overlap_one_with(a, b, range, words); });
  });
  if (many.layers == nullptr) return;
  for (size_t at = 0; at < range.size; at += word_bits, ++words) {
    if (*words == 0) continue;
    Word seen = 0;
    fill_words({range.begin + at, range.size - at < word_bits ? range.size - at : word_bits}, &seen,
               [&](auto reader) { return sharing_bits(reader(many.layers), mask); });
    *words &= seen;
  }
}

template <class A, class B>
void overlap_each_with(const A& a, const B& b, Range range, Word* words) {
  if constexpr (is_proxies<A> || is_proxies<B>) {
    fill_words(range, words,
               [as = outlines(a, range.size), bs = outlines(b, range.size)](auto reader) {
                 return bits(overlap(read(as, reader), read(bs, reader)));
               });
    refine_words(range, words, [&](size_t i) {
      return bits(meet(outline(shape_at(a, i)), outline(shape_at(b, i)))) != 0;
    });
    refine_words(range, words,
                 [&](size_t i) { return boxes_meet(shape_at(a, i), shape_at(b, i)); });
  } else {
    fill_words(range, words,
               [a, b](auto reader) { return bits(overlap(read(a, reader), read(b, reader))); });
  }
}

/// Tests `a[i]` against `b[i]` for each `i` of the range.
inline void overlap_each(const Shapes& a, const Shapes& b, Range range, Word* words) {
  with_kind(a, [&](const auto& as) {
    with_kind(b, [&](const auto& bs) { overlap_each_with(as, bs, range, words); });
  });
}

}  // namespace
}  // namespace graze::simd
