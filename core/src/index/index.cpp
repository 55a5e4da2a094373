#include <graze/index.hpp>

#include "batch/dispatch.hpp"
#include "batch/shapes.hpp"
#include "index/state.hpp"

namespace graze {

void Index::State::build(const simd::Shapes& from) {
  const simd::Kernels& kernel = kernels();
  shapes = {};
  tree.clear();

  simd::Shapes own = from;
  const auto keep = [&](auto& copy, const auto*& column) {
    provide(copy, from.size);
    std::copy_n(column, from.size, copy.begin());
    column = copy.data();
  };
  if (own.layers != nullptr) keep(layers, own.layers);
  replace_columns(own, floats, which, keep);
  if (from.kind == simd::Kind::proxy) {
    const auto* table = static_cast<const Proxy*>(from.proxies.table.objects);
    proxies.assign(table, table + from.proxies.table.size);
    own.proxies.table = Internals::table(proxies);
  }
  tree.build(kernel, own);
  shapes = own;
}

const IndexState& state_of(const Index& index) {
  static const IndexState empty;
  const IndexState* state = Internals::state(index);
  return state != nullptr ? *state : empty;
}

Index::Index() noexcept = default;
Index::Index(const Index& other) { *this = other; }
Index::Index(Index&& other) noexcept = default;
Index& Index::operator=(Index&& other) noexcept = default;
Index::~Index() = default;

Index& Index::operator=(const Index& other) {
  if (this == &other) return *this;
  if (state_ == nullptr) state_ = std::make_unique<State>();
  state_->build(state_of(other).shapes);
  return *this;
}

void Index::build(const AnyView& shapes) {
  const simd::Shapes checked = lowered(shapes);
  if (state_ == nullptr) state_ = std::make_unique<State>();
  state_->build(checked);
}

std::size_t Index::size() const noexcept { return state_of(*this).shapes.size; }

}  // namespace graze
