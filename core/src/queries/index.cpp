#include "queries/index.hpp"

#include "base/dispatch.hpp"
#include "shapes/view_copy.hpp"

namespace graze {

using namespace core;

struct Index::State {
  ViewCopy copy;
  ShapeTree tree;

  void build(const simd::Shapes& shapes) {
    const simd::Kernels& kernel = kernels();
    tree.clear();
    const simd::Shapes own = copy.assign(shapes);
    tree.build(kernel, {kernel, own, own.layers, single_field(all_layers)});
  }
};

const ShapeTree& core::tree_of(const Index& index) {
  if (const auto* state = Internals::state(index)) return state->tree;
  static const ShapeTree empty;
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
  state_->build(lowered(shapes));
}

std::size_t Index::size() const noexcept { return tree_of(*this).shapes().size; }

}  // namespace graze
