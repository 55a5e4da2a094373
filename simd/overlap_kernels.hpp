#pragma once

// The nine pairings. One shape against many answers with a bit per element, which word_kernels.hpp
// turns into a list or a count, so `query`, `any`, `count` and `first` all share these tests.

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

/// Keeps the set bits that pass `test(bit)`.
template <class Test>
inline Word refined(Word word, Test test) {
  Word kept = 0;
  for (; word != 0; word &= word - 1) {
    const uint32_t bit = lowest_bit(word);
    kept |= Word{test(bit)} << bit;
  }
  return kept;
}

/// Finishes the tests of a word in which a proxy takes part. Bit `i` stands for `a(i)` and `b(i)`.
/// `Loose` says that their own outlines have not been compared yet.
template <bool Loose, bool BothProxies, class A, class B>
inline Word confirmed(Word word, A a, B b) {
  if constexpr (Loose) {
    word = refined(word, [&](uint32_t i) { return bits(meet(outline(a(i)), outline(b(i)))) != 0; });
  }
  if constexpr (BothProxies) {
    Duels duels;
    for (; word != 0; word &= word - 1) {
      const uint32_t i = lowest_bit(word);
      duels.add(a(i), b(i), i);
    }
    return duels.settle();
  } else {
    return refined(word, [&](uint32_t i) { return boxes_meet(a(i), b(i)); });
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
  if constexpr (is_proxies<One> || is_proxies<Many>) {
    for (size_t at = range.begin; at < range.begin + range.size; at += word_bits, ++words) {
      *words = confirmed < is_proxies<Many>,
      is_proxies<One> &&
          is_proxies < Many >> (
                                   *words, [&](size_t /*i*/) { return shape; },
                                   [many, at](size_t i) { return shape_at(many, at + i); });
    }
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
void overlap_each_with(const A& a, const B& b, size_t size, std::uint8_t* out) {
  const auto test = [as = outlines(a, size), bs = outlines(b, size)](auto reader) {
    return overlap(read(as, reader), read(bs, reader));
  };
  size_t at = 0;
  if constexpr (!is_proxies<A> && !is_proxies<B>) {
    for (; at + 4 * lanes <= size; at += 4 * lanes) {
      Mask masks[4];
      for (size_t i = 0; i < 4; ++i) masks[i] = test(Whole{at + i * lanes});
      store_masks(out + at, masks);
    }
  }
  for (; at < size; at += word_bits) {
    const Range range{at, size - at < word_bits ? size - at : word_bits};
    Word word = 0;
    fill_words(range, &word, [&](auto reader) { return bits(test(reader)); });
    if constexpr (is_proxies<A> || is_proxies<B>) {
      word = confirmed < true,
      is_proxies<A> &&
          is_proxies < B >> (
                                word, [a, at](size_t i) { return shape_at(a, at + i); },
                                [b, at](size_t i) { return shape_at(b, at + i); });
    }
    std::memset(out + at, 0, range.size);
    for (; word != 0; word &= word - 1) out[at + lowest_bit(word)] = 1;
  }
}

/// Writes 1 where `a[i]` overlaps `b[i]`, else 0.
inline void overlap_each(const Shapes& a, const Shapes& b, size_t size, std::uint8_t* out) {
  with_kind(a, [&](const auto& as) {
    with_kind(b, [&](const auto& bs) { overlap_each_with(as, bs, size, out); });
  });
}

}  // namespace
}  // namespace graze::simd
