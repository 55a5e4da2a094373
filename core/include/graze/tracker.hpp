#pragma once

#include <graze/export.h>

#include <cstdint>
#include <graze/column.hpp>
#include <graze/pairs.hpp>
#include <span>
#include <vector>

namespace graze {

/// Turns each frame's pairs into events between the game's own ids, so that shapes may move
/// between slots or leave the arrays. It is a plain value: copy it with the game's state.
class PairTracker {
 public:
  /// Takes the pairs within one view, in any order; `ids[i]` names shape `i`. Events have
  /// `a < b`. Shapes may share an id: their pairs count once, and pairs among them are dropped.
  /// Throws `std::invalid_argument`, changing nothing, if a pair points past `ids`.
  GRAZE_API void update(std::span<const Pair> pairs, const Column<std::uint32_t>& ids);
  /// Takes the pairs between two views. An event's `a` is from `ids_a` and its `b` from `ids_b`.
  GRAZE_API void update(std::span<const Pair> pairs, const Column<std::uint32_t>& ids_a,
                        const Column<std::uint32_t>& ids_b);
  /// Takes the hits of one shape's `query`. An event's `a` is `id` and its `b` from `ids`.
  GRAZE_API void update(std::uint32_t id, std::span<const std::uint32_t> hits,
                        const Column<std::uint32_t>& ids);

  /// Pairs of ids, sorted, valid until the next `update`.
  [[nodiscard]] std::span<const Pair> entered() const noexcept { return entered_; }
  [[nodiscard]] std::span<const Pair> stayed() const noexcept { return stayed_; }
  [[nodiscard]] std::span<const Pair> exited() const noexcept { return exited_; }

 private:
  void advance();

  std::vector<Pair> current_, next_, entered_, stayed_, exited_;
};

}  // namespace graze
