#include "bvh/index.hpp"

#include "base/dispatch.hpp"
#include "shapes/view_copy.hpp"

namespace graze {

using namespace core;

struct Index::State {
  ViewCopy copy;
  ShapeBvh tree;

  void build(const simd::Shapes& shapes, Rebuild when = Rebuild::now) try {
    const Kernels kernel = kernels();
    const simd::Shapes own = copy.assign(shapes);
    tree.build(kernel, {kernel, own, own.layers, single_field(all_layers)}, when);
  } catch (...) {
    tree.clear();
    throw;
  }
};

const ShapeBvh& core::tree_of(const Index& index) {
  if (const auto* state = Internals::state(index)) return state->tree;
  static const ShapeBvh empty;
  return empty;
}

Index::Index() noexcept = default;
Index::Index(const Index& other) { *this = other; }
Index::Index(Index&& other) noexcept = default;
Index& Index::operator=(Index&& other) noexcept = default;
Index::~Index() = default;

Index& Index::operator=(const Index& other) {
  if (this == &other) return *this;
  if (state_ == nullptr) state_ = std::make_unique<State>();
  state_->build(tree_of(other).shapes());
  return *this;
}

void Index::build(const ShapeView& shapes) {
  if (state_ == nullptr) state_ = std::make_unique<State>();
  state_->build(internal(shapes));
}

void Index::refit(const ShapeView& shapes) {
  if (state_ == nullptr) state_ = std::make_unique<State>();
  state_->build(internal(shapes), Rebuild::if_needed);
}

std::size_t Index::size() const noexcept { return tree_of(*this).shapes().size; }

}  // namespace graze
