#pragma once

#include <graze/export.h>

#include <cstddef>
#include <graze/batch.hpp>
#include <graze/nearest.hpp>
#include <graze/shape_view.hpp>
#include <memory>

namespace graze {

/// A search tree over a copy of a view. Pass it wherever targets are taken: the answers are the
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
  GRAZE_API void build(const ShapeView& shapes);

  /// As `build`, and several times faster while the shapes keep their indices and move little. It
  /// builds anew by itself once the tree has grown slow, or if other shapes are valid than before.
  GRAZE_API void refit(const ShapeView& shapes);

  /// The length of the view that it was built from.
  [[nodiscard]] GRAZE_API std::size_t size() const noexcept;

 private:
  friend struct Internals;
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace graze
