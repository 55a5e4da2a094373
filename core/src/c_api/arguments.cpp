#include "c_api/arguments.hpp"

#include <string>

namespace graze::c_api {

namespace {

[[noreturn]] void unknown_kind(const char* name, graze_kind kind) {
  misuse(std::string("the kind of ") + name + " is " + std::to_string(kind) +
         ", but must be GRAZE_RECT, GRAZE_CIRCLE or GRAZE_PROXY");
}

std::span<const Proxy> table_of(const graze_placed& placed) {
  return required(placed.proxies, "a shape's placed.proxies").table;
}

/// A view of length one, which points into the shape.
AnyView view_of_one(const graze_shape& shape) {
  const auto one = [](const auto& field) { return std::span(&field, 1); };
  const auto& [kind, rect, circle, placed] = shape;
  switch (kind) {
    case GRAZE_RECT:
      return RectView{one(rect.min.x), one(rect.min.y), one(rect.max.x), one(rect.max.y)};
    case GRAZE_CIRCLE:
      return CircleView{one(circle.center.x), one(circle.center.y), circle.radius};
    case GRAZE_PROXY:
      return ProxyView{table_of(placed), one(placed.which), one(placed.position.x),
                       one(placed.position.y)};
    default:
      unknown_kind("the target shape", kind);
  }
}

template <class Cell>
TileCells cells_of(const graze_tiles& tiles) {
  return array_of<const Cell>(static_cast<const Cell*>(tiles.cells), tiles.columns * tiles.rows,
                              "the tiles' cells");
}

Targets to_targets(const graze_targets& given) {
  const int set = int{given.shape != nullptr} + int{given.view != nullptr} +
                  int{given.tiles != nullptr} + int{given.index != nullptr};
  if (set != 1) misuse("targets must have exactly one of shape, view, tiles and index");
  if (given.index != nullptr) return given.index->index;
  if (given.tiles != nullptr) return to_tiles(given.tiles);
  return std::visit(
      [](const auto& view) -> Targets { return view; },
      given.view != nullptr ? to_view(given.view, "the target view") : view_of_one(*given.shape));
}

}  // namespace

AnyShape to_shape(const graze_shape* shape, const char* name) {
  switch (required(shape, name).kind) {
    case GRAZE_RECT:
      return twin<Rect>(shape->rect);
    case GRAZE_CIRCLE:
      return twin<Circle>(shape->circle);
    case GRAZE_PROXY:
      return std::get<ProxyView>(view_of_one(*shape))[0];
    default:
      unknown_kind(name, shape->kind);
  }
}

AnyView to_view(const graze_view* view, const char* name) {
  const std::size_t size = required(view, name).count;
  require_index("a view's count", size, max_shapes + 1);
  const auto column = [&]<class T>(const T* items, const char* member) {
    if (items == nullptr && size != 0) is_null((member + std::string(" of ") + name).c_str());
    return std::span(items, size);
  };
  const auto layers = optional_array<std::uint32_t>(view->layers, size);
  switch (view->kind) {
    case GRAZE_RECT:
      return RectView{column(view->min_x, "min_x"), column(view->min_y, "min_y"),
                      column(view->max_x, "max_x"), column(view->max_y, "max_y"), layers};
    case GRAZE_CIRCLE:
      return CircleView{
          column(view->x, "x"), column(view->y, "y"),
          view->radius != nullptr ? Radii(std::span(view->radius, size)) : view->shared_radius,
          layers};
    case GRAZE_PROXY:
      return ProxyView{required(view->proxies, "a view's proxies").table,
                       column(view->which, "which"), column(view->x, "x"), column(view->y, "y"),
                       layers};
    default:
      unknown_kind(name, view->kind);
  }
}

TileView to_tiles(const graze_tiles* tiles) {
  const std::size_t bytes = required(tiles, "tiles").cell_bytes;
  if (bytes != 1 && bytes != 2 && bytes != 4) {
    misuse("the tiles' cell_bytes is " + std::to_string(bytes) + ", but must be 1, 2 or 4");
  }
  if (tiles->columns != 0 && tiles->rows > max_shapes / tiles->columns) {
    misuse("the tiles have more than " + std::to_string(max_shapes) + " cells");
  }
  return {bytes == 1   ? cells_of<std::uint8_t>(*tiles)
          : bytes == 2 ? cells_of<std::uint16_t>(*tiles)
                       : cells_of<std::uint32_t>(*tiles),
          tiles->columns, to_vec(tiles->tile_size), to_vec(tiles->origin),
          array_of<const std::uint32_t>(tiles->layers, tiles->layer_count, "the tiles' layers")};
}

Seen::Seen(const graze_targets* given)
    : targets(to_targets(required(given, "targets"))), mask(~given->ignore) {}

const Index& Seen::index() const {
  const auto* found = std::get_if<std::reference_wrapper<const Index>>(&targets);
  if (found == nullptr) misuse("targets must hold an index");
  return *found;
}

}  // namespace graze::c_api
