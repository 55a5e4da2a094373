#pragma once

#include <graze/export.h>

#include <cstddef>
#include <cstdint>
#include <graze/pairs.hpp>
#include <graze/views.hpp>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace graze {

/// A search tree over a copy of a view. Pass it wherever `Targets` are taken: the answers are the
/// view's, found in about logarithmic time. Calls that read it are safe from several threads.
class Index {
 public:
  /// An index of no shapes.
  GRAZE_API Index() noexcept;
  GRAZE_API Index(const Index& other);
  GRAZE_API Index(Index&& other) noexcept;
  GRAZE_API Index& operator=(const Index& other);
  GRAZE_API Index& operator=(Index&& other) noexcept;
  GRAZE_API ~Index();

  /// Replaces the contents with the view's shapes, layers and proxies. Reuses its memory, so it
  /// can run every frame. After a failed allocation the index is empty.
  GRAZE_API void build(const AnyView& shapes);

  /// The length of the view that it was built from.
  [[nodiscard]] GRAZE_API std::size_t size() const noexcept;

 private:
  friend struct Internals;
  struct State;
  std::unique_ptr<State> state_;
};

// A whole view of shapes against an index, in one call. The layers of `shapes` are ignored, and
// `out` must be as long as `shapes`.

/// Replaces `hits` with every overlap, sorted: `a` indexes `shapes` and `b` the index.
GRAZE_API void query_each(const AnyView& shapes, const Index& index, std::vector<Pair>& hits,
                          std::uint32_t mask = all_layers);
/// `out[i]` is 1 if `any(shapes[i], index, mask)`, else 0.
GRAZE_API void any_each(const AnyView& shapes, const Index& index, std::span<std::uint8_t> out,
                        std::uint32_t mask = all_layers);
/// `out[i] = count(shapes[i], index, mask)`.
GRAZE_API void count_each(const AnyView& shapes, const Index& index, std::span<std::uint32_t> out,
                          std::uint32_t mask = all_layers);
/// `out[i]` is `first(shapes[i], index, mask)`, or `no_index`.
GRAZE_API void first_each(const AnyView& shapes, const Index& index, std::span<std::uint32_t> out,
                          std::uint32_t mask = all_layers);

/// A shape and its `distance` from a point.
struct Neighbor {
  std::uint32_t index;
  float distance;

  friend bool operator==(const Neighbor&, const Neighbor&) = default;
};

/// The shape closest to `point`, among those with a finite `distance <= range`. Ties go to the
/// lowest index.
[[nodiscard]] GRAZE_API std::optional<Neighbor> nearest(
    Vec2 point, const Index& index, float range = std::numeric_limits<float>::max(),
    std::uint32_t mask = all_layers);

/// Replaces `found` with the `k` closest shapes, or all in range if there are fewer, ordered by
/// distance and then by index.
GRAZE_API void k_nearest(Vec2 point, const Index& index, std::size_t k,
                         std::vector<Neighbor>& found,
                         float range = std::numeric_limits<float>::max(),
                         std::uint32_t mask = all_layers);

/// `k_nearest` for each point (x[i], y[i]), into `out[i * k]` onwards. `out` must hold `k` entries
/// per point; those left over get `no_index` and an infinite distance.
GRAZE_API void nearest_each(std::span<const float> x, std::span<const float> y, const Index& index,
                            std::size_t k, std::span<Neighbor> out,
                            float range = std::numeric_limits<float>::max(),
                            std::uint32_t mask = all_layers);

}  // namespace graze
