#pragma once

#include <graze/export.h>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <graze/executor.hpp>
#include <graze/shape_view.hpp>
#include <memory>
#include <span>
#include <vector>

// <X11/Xlib.h> defines this as `int`.
#pragma push_macro("Status")
#undef Status

namespace graze {

struct Pair {
  std::uint32_t a, b;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the generated comparison.
  friend auto operator<=>(const Pair&, const Pair&) = default;
};

/// Two shapes that meet on their way, with the `t` and `normal` of the `Hit` of `a` on `b`.
struct SweptPair {
  std::uint32_t a, b;
  float t;
  Vec2 normal;

  friend bool operator==(const SweptPair&, const SweptPair&) = default;
};

enum class Status { ok, too_many_pairs };
/// The same, for code in which Xlib's macro hides that name.
using PairStatus = Status;

/// `sorted` is by `a`, then `b`. `unsorted` saves the sort, which is faster unless the shapes
/// barely move. Within one release its order is still the same on every back end and platform.
enum class Order { sorted, unsorted };

/// `PairOptions::max_pairs`: a number, which remembers whether the game has set it.
class PairLimit {
 public:
  PairLimit() = default;
  constexpr PairLimit(std::size_t pairs) noexcept : pairs_(pairs), is_default_(false) {}

  constexpr operator std::size_t() const noexcept { return pairs_; }
  [[nodiscard]] constexpr bool is_default() const noexcept { return is_default_; }

 private:
  std::size_t pairs_ = std::size_t{1} << 24U;
  bool is_default_ = true;
};

struct PairOptions {
  Order order = Order::sorted;
  /// With more pairs than this, `find` stops early and returns `too_many_pairs`. The list then
  /// holds `max_pairs` of the true pairs. If this is not set, more than 2^24 pairs make the call
  /// throw `std::length_error`, so that none is lost unnoticed.
  PairLimit max_pairs{};
  /// For crowds: the most pairs that one shape may be in. The result is that of walking the sorted
  /// list and keeping each pair whose shapes both still have room, without the cost of listing it.
  std::size_t max_partners = SIZE_MAX;
  /// Optional, one word per shape of the first (or only) view and of the second. Two shapes pair
  /// only if each one's mask shares a bit with the other's layers.
  Column<std::uint32_t> masks{}, masks_b{};
};

/// Finds all overlapping pairs. A result never depends on an earlier call, but the speed does: a
/// finder remembers the near pairs of one view whose shapes mostly sleep or creep. So keep one for
/// each such view, and one per thread. It stops allocating once it has seen a frame like this one.
/// Time grows with the shapes plus the pairs whose bounding boxes overlap.
class PairFinder {
 public:
  GRAZE_API PairFinder() noexcept;
  /// A copy has the same executor, and starts with no scratch memory.
  GRAZE_API PairFinder(const PairFinder& other) noexcept;
  GRAZE_API PairFinder(PairFinder&& other) noexcept;
  GRAZE_API PairFinder& operator=(const PairFinder& other) noexcept;
  GRAZE_API PairFinder& operator=(PairFinder&& other) noexcept;
  GRAZE_API ~PairFinder();

  /// Replaces `pairs` with the overlapping pairs within `shapes`, each once, with `a < b`.
  GRAZE_API Status find(const ShapeView& shapes, std::vector<Pair>& pairs,
                        const PairOptions& options = {});
  /// Replaces `pairs` with the overlaps between two views; `Pair::a` indexes `a`.
  GRAZE_API Status find(const ShapeView& a, const ShapeView& b, std::vector<Pair>& pairs,
                        const PairOptions& options = {});

  /// Replaces `pairs` with those for which `sweep(a, a_delta - b_delta, b)` hits, also by starting
  /// inside. Sorted, they are by `a`, `t` and `b`. `max_partners` keeps the earliest of each `a`.
  GRAZE_API Status find_swept(const ShapeView& a, const Column<float>& a_delta_x,
                              const Column<float>& a_delta_y, const ShapeView& b,
                              const Column<float>& b_delta_x, const Column<float>& b_delta_y,
                              std::vector<SweptPair>& pairs, const PairOptions& options = {});
  /// The same within one view, with `a < b`.
  GRAZE_API Status find_swept(const ShapeView& shapes, const Column<float>& delta_x,
                              const Column<float>& delta_y, std::vector<SweptPair>& pairs,
                              const PairOptions& options = {});

  /// Sets `push[i]` to the sum, over the shapes that `i` overlaps, of its share of the push.
  /// Shares go by inverse mass, which must be finite and not negative; 0 never moves. With more
  /// than 8 overlaps it is 8 times their mean. Shapes on one point scatter. Takes about linear
  /// time, even for a heap.
  GRAZE_API void separate(const ShapeView& shapes, std::span<Vec2> push,
                          const Column<float>& inverse_mass = 1.0F);

  /// Has large inputs run as jobs on `executor`, which must outlive its use; null for none. The
  /// results stay the same to the bit.
  void set_executor(Executor* executor) noexcept { executor_ = executor; }

 private:
  Executor* executor_ = nullptr;
  struct Scratch;
  std::unique_ptr<Scratch> scratch_;
};

}  // namespace graze

#pragma pop_macro("Status")
