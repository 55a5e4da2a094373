#pragma once

// Overlap for the nine pairings of rects, circles and proxies. One shape against many gives a bit
// per element, so `query`, `any`, `count` and `first` share the tests; see kernels/bits.hpp.

#include "load/gather.hpp"
#include "predicates/proxy.hpp"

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

/// Keeps the bits `i` for which `a(i)` and `b(i)`, at least one a proxy, overlap exactly. `loose`
/// means that only a shared bounding box has been tested so far.
template <class A, class B>
inline Word confirmed(Word word, bool loose, A a, B b) {
  if (loose) {
    word =
        refined(word, [&](uint32_t i) { return bits(meet(bounding(a(i)), bounding(b(i)))) != 0; });
  }
  if constexpr (is_compound<decltype(a(0))> && is_compound<decltype(b(0))>) {
    PendingPairs pending;
    for (; word != 0; word &= word - 1) {
      const uint32_t i = lowest_bit(word);
      pending.add(a(i), b(i), i);
    }
    return pending.settle();
  } else {
    return refined(word, [&](uint32_t i) { return boxes_meet(a(i), b(i)); });
  }
}

/// Reads the shapes of a run by their bit in the word that starts at `at`.
template <class Source>
inline auto by_bit(const Source& from, size_t at) {
  return [from, at](size_t bit) { return shape_at(from, at + bit); };
}

/// Keeps the bits of the proxies whose own bounds meet the shape. Returns those that lie inside it.
template <class One>
Word test_bounds(const One& shape, const Proxies& many, Range range, Word& word) {
  Word met = 0;
  Word inside = 0;
  for_each_block(range, [&, probe = bounding(shape)](auto reader, size_t /*count*/) {
    const RectLanes bounds = bounds_of(many, reader);
    const size_t shift = reader.at - range.begin;
    met |= Word{bits(meet(probe, bounds) && valid(bounds))} << shift;
    if constexpr (!is_compound<One>) inside |= Word{bits(encloses(probe, bounds))} << shift;
  });
  return inside & (word &= met);
}

template <class One, class Many>
void overlap_one_with(One shape, Many many, size_t size, Word* words) {
  const auto probe = bounding(shape);
  if (bits(valid(probe)) == 0) {
    std::memset(words, 0, (size + word_bits - 1) / word_bits * sizeof(Word));
    return;
  }
  fill_words({0, size}, words, [probe, targets = bounding_all(many, size)](auto reader) {
    const auto target = read(targets, reader);
    return bits(meet(probe, target) && valid(target));
  });
  if constexpr (is_compound<One> || is_compound<Many>) {
    const auto same_shape = [&shape](size_t /*bit*/) { return shape; };
    for (size_t at = 0; at < size; at += word_bits, ++words) {
      bool loose = is_compound<Many>;
      Word sure = 0;
      if constexpr (is_compound<Many>) {
        loose = population(*words) <= lanes;
        if (!loose) sure = test_bounds(shape, many, {at, smaller(size - at, word_bits)}, *words);
      }
      *words = sure | confirmed(*words & ~sure, loose, same_shape, by_bit(many, at));
    }
  }
}

/// Clears the bits of the shapes that have no layer in `mask`.
inline void keep_layers(const Field& layers, Range range, uint32_t mask, Word* words) {
  const FieldReader from(layers);
  const bool dense =
      from.stride == sizeof(uint32_t) && reinterpret_cast<size_t>(from.first) % from.stride == 0;
  for (size_t at = range.begin, end = at + range.size; at < end; at += word_bits, ++words) {
    if (*words == 0) continue;
    if (!dense) {
      *words = refined(*words, [&](uint32_t bit) { return (from.word(at + bit) & mask) != 0; });
      continue;
    }
    Word seen = 0;
    fill_words({at, smaller(end - at, word_bits)}, &seen, [&](auto reader) {
      return sharing_bits(reader(reinterpret_cast<const uint32_t*>(from.first)), mask);
    });
    *words &= seen;
  }
}

/// Tests `one`, which has only single values, against the shapes in a range of `many` that have a
/// layer in `mask`. If all shapes share one word of layers, the caller must test that word.
inline void overlap_one(const Shapes& one, const Shapes& many, Range range, uint32_t mask,
                        Word* words) {
  for_each_run(many, range, [&](const Run& run, size_t first) {
    Word* const out = words + (first - range.begin) / word_bits;
    with_single(one, [&](const auto& shape) {
      with_axis_aligned_kind(
          run, [&](const auto& targets) { overlap_one_with(shape, targets, run.size, out); });
    });
    return true;
  });
  if (many.layers.first != nullptr) keep_layers(many.layers, range, mask, words);
}

template <class A, class B>
void overlap_each_with(const A& a, const B& b, size_t size, std::uint8_t* out) {
  constexpr bool compound = is_compound<A> || is_compound<B>;
  const auto test = [as = bounding_all(a, size), bs = bounding_all(b, size)](auto reader) {
    return overlap(read(as, reader), read(bs, reader));
  };
  size_t at = 0;
  if constexpr (!compound) {
    for (; !compact && at + 4 * lanes <= size; at += 4 * lanes) {
      Mask masks[4];
      for (size_t i = 0; i < 4; ++i) masks[i] = test(Whole{at + i * lanes});
      store_masks(out + at, masks);
    }
  }
  for (; at < size; at += word_bits) {
    const Range range{at, smaller(size - at, word_bits)};
    Word word = 0;
    fill_words(range, &word, [&](auto reader) { return bits(test(reader)); });
    if constexpr (compound) word = confirmed(word, true, by_bit(a, at), by_bit(b, at));
    std::memset(out + at, 0, range.size);
    for (; word != 0; word &= word - 1) out[at + lowest_bit(word)] = 1;
  }
}

inline void overlap_runs(const Run& a, const Run& b, std::uint8_t* out) {
  with_axis_aligned_kind(a, [&](const auto& as) {
    with_axis_aligned_kind(b, [&](const auto& bs) { overlap_each_with(as, bs, a.size, out); });
  });
}

/// Writes 1 where `a[i]` overlaps `b[i]`, else 0.
inline void overlap_each(const Shapes& a, const Shapes& b, std::uint8_t* out) {
  for_each_run(a, b, {0, a.size}, [out](const Run& p, const Run& q, size_t first) {
    overlap_runs(p, q, out + first);
  });
}

/// Keeps, in order, the candidates that overlap; returns their count. Their culling boxes must
/// meet.
inline size_t keep_overlapping(const Shapes& a, const Shapes& b, Candidates candidates,
                               size_t size) {
  if (a.kind == Kind::rect && b.kind == Kind::rect) return size;
  size_t kept = 0;
  const auto in_lanes = [&](const auto& as, const auto& bs) {
    kept = keep_candidates(candidates, size, [as, bs](auto first, auto second) {
      return bits(meet(as(first), bs(second)));
    });
  };
  if (with_scattered(a, b, in_lanes)) return kept;
  Stage stages[2];
  for (size_t at = 0; at < size; at += Stage::rows) {
    const size_t count = smaller(size - at, Stage::rows);
    std::uint8_t hits[Stage::rows];
    overlap_runs(stages[0].gather(a, candidates.a + at, count),
                 stages[1].gather(b, candidates.b + at, count), hits);
    for (size_t i = 0; i < count; ++i) {
      candidates.a[kept] = candidates.a[at + i];
      candidates.b[kept] = candidates.b[at + i];
      kept += hits[i];
    }
  }
  return kept;
}

}  // namespace
}  // namespace graze::simd
