#include "c_api/arguments.hpp"

#include <array>
#include <string>

namespace graze::c_api {

namespace {

[[noreturn]] void unknown_kind(const char* name, graze_kind kind, bool of_view = false) {
  misuse(std::string("the kind of ") + name + " is " + std::to_string(kind) +
         ", but must be GRAZE_RECT, GRAZE_CIRCLE or GRAZE_PROXY" +
         (of_view ? ", or one that ends in _COLUMNS" : ", or GRAZE_CAPSULE or GRAZE_OUTLINE"));
}

std::span<const Proxy> table_of(const graze_placed& placed) {
  return required(placed.proxies, "a shape's placed.proxies").table;
}

/// A view of length one, which points into the shape.
AnyView view_of_one(const graze_shape& shape) {
  const auto one = [](const auto& field) { return std::span(&field, 1); };
  const graze_rect& rect = shape.rect;
  const graze_circle& circle = shape.circle;
  const graze_placed& placed = shape.placed;
  switch (shape.kind) {
    case GRAZE_RECT:
      return RectView{one(rect.min.x), one(rect.min.y), one(rect.max.x), one(rect.max.y)};
    case GRAZE_CIRCLE:
      return CircleView{one(circle.center.x), one(circle.center.y), circle.radius};
    case GRAZE_PROXY:
      return ProxyView{table_of(placed), one(placed.which), one(placed.position.x),
                       one(placed.position.y)};
    default:
      if (shape.kind == GRAZE_CAPSULE || shape.kind == GRAZE_OUTLINE)
        misuse("the obstacles of a slide must be rects");
      unknown_kind("the target shape", shape.kind);
  }
}

/// The same for the kinds that turn. Only such a shape is known to have their members.
std::optional<ShapeView> turning_view_of(const graze_shape& shape) {
  if (shape.kind == GRAZE_CAPSULE) {
    const auto [a, b, radius] = shape.capsule;
    return ShapeView::capsules(a.x, a.y, b.x, b.y, radius);
  }
  if (shape.kind != GRAZE_OUTLINE) return std::nullopt;
  const auto [outlines, which, position, rotation, scale] = shape.posed;
  const bool scaled = scale.x != 0 || scale.y != 0;
  return ShapeView::outlines(required(outlines, "a shape's posed.outlines").table, which,
                             position.x, position.y,
                             rotation.cos != 0 || rotation.sin != 0 ? rotation.cos : 1,
                             rotation.sin, scaled ? scale.x : 1, scaled ? scale.y : 1);
}

template <class Cell>
TileCells cells_of(const graze_tiles& tiles) {
  return array_of<const Cell>(static_cast<const Cell*>(tiles.cells), tiles.columns * tiles.rows,
                              "the tiles' cells");
}

std::size_t checked_count(const graze_view* view, const char* name) {
  require_index("a view's count", required(view, name).count, max_shapes + 1);
  return view->count;
}

constexpr std::array column_names{
    "a view's columns[0]", "a view's columns[1]", "a view's columns[2]", "a view's columns[3]",
    "a view's columns[4]", "a view's columns[5]", "a view's columns[6]", "a view's columns[7]"};

AnyView plain_view(const graze_view* view, const char* name) {
  const std::size_t size = checked_count(view, name);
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
      unknown_kind(name, view->kind, true);
  }
}

TileMap to_map(const graze_view& view) {
  TileView tiles = to_tiles(view.tiles);
  if (view.signed_cells && view.tiles->cell_bytes == 1)
    tiles.cells = cells_of<std::int8_t>(*view.tiles);
  if (view.signed_cells && view.tiles->cell_bytes == 2)
    tiles.cells = cells_of<std::int16_t>(*view.tiles);
  return {tiles, view.outlines != nullptr ? view.outlines->table : std::span<const Outline>(),
          view.tiled_flips ? Flips::tiled : Flips::none};
}

void require_one_pointer(const graze_targets& given) {
  const int set = int{given.shape != nullptr} + int{given.view != nullptr} +
                  int{given.tiles != nullptr} + int{given.index != nullptr};
  if (set != 1) misuse("targets must have exactly one of shape, view, tiles and index");
}

}  // namespace

Targets to_plain_targets(const graze_targets& targets) {
  require_one_pointer(targets);
  if (targets.index != nullptr) return targets.index->index;
  if (targets.tiles != nullptr) return to_tiles(targets.tiles);
  return std::visit([](const auto& view) -> Targets { return view; },
                    targets.view != nullptr ? plain_view(targets.view, "the target view")
                                            : view_of_one(*targets.shape));
}

ShapeRef to_shape(const graze_shape* shape, const char* name) {
  switch (required(shape, name).kind) {
    case GRAZE_RECT:
      return bit_copy<Rect>(shape->rect);
    case GRAZE_CIRCLE:
      return bit_copy<Circle>(shape->circle);
    case GRAZE_PROXY:
      return std::get<ProxyView>(view_of_one(*shape))[0];
    default:
      if (const std::optional<ShapeView> one = turning_view_of(*shape)) return (*one)[0];
      unknown_kind(name, shape->kind);
  }
}

ShapeView to_view(const graze_view* view, const char* name) {
  const std::size_t count = checked_count(view, name);
  std::size_t taken = 0;
  const auto next = [&]<class T = float>() {
    if (taken == view->column_count)
      misuse(std::string(name) + " has too few columns for its kind");
    const std::size_t number = taken++;
    const graze_column& given =
        array_of<const graze_column>(view->columns, taken, "a view's columns")[number];
    return to_column<T>(&given, count, column_names[number]);
  };
  const auto rects = [&](auto make) {
    const std::array columns{next(), next(), next(), next()};
    return make(columns[0], columns[1], columns[2], columns[3]);
  };
  ShapeView shapes;
  switch (view->kind) {
    case GRAZE_RECT_COLUMNS:
      shapes = rects(ShapeView::rects);
      break;
    case GRAZE_XYWH_COLUMNS:
      shapes = rects(ShapeView::rects_xywh);
      break;
    case GRAZE_CENTERED_COLUMNS:
      shapes = rects(ShapeView::rects_centered);
      break;
    case GRAZE_CIRCLE_COLUMNS: {
      const std::array columns{next(), next(), next()};
      shapes = ShapeView::circles(columns[0], columns[1], columns[2]);
      break;
    }
    case GRAZE_PROXY_COLUMNS: {
      const Column<std::uint32_t> which = next.operator()<std::uint32_t>();
      const std::array place{next(), next()};
      shapes = ShapeView::proxies(required(view->proxies, "a view's proxies").table, which,
                                  place[0], place[1]);
      break;
    }
    case GRAZE_CAPSULE_COLUMNS: {
      const std::array own{next(), next(), next(), next(), next()};
      shapes = ShapeView::capsules(own[0], own[1], own[2], own[3], own[4]);
      break;
    }
    case GRAZE_OUTLINE_COLUMNS: {
      const Column<std::uint32_t> which = next.operator()<std::uint32_t>();
      const std::array pose{next(), next(), next(), next(), next(), next()};
      shapes = ShapeView::outlines(required(view->outlines, "a view's outlines").table, which,
                                   pose[0], pose[1], pose[2], pose[3], pose[4], pose[5]);
      break;
    }
    default:
      return plain_view(view, name);
  }
  if (taken == view->column_count) {
    return view->layers != nullptr ? shapes.with_layers({view->layers, count}) : shapes;
  }
  if (view->column_count > taken + 1)
    misuse(std::string(name) + " has too many columns for its kind");
  if (view->layers != nullptr) misuse(std::string(name) + " has both layers and a column of them");
  return shapes.with_layers(next.operator()<std::uint32_t>());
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

Filtered::Filtered(const graze_targets* given) {
  require_one_pointer(required(given, "targets"));
  std::uint32_t mask = ~given->ignore;
  std::uint32_t skip = no_index;
  if (given->view != nullptr && given->view->kind == GRAZE_SKIP) {
    skip = given->view->skip;
    given = &required(given->view->among, "the targets to skip among");
    require_one_pointer(*given);
    mask &= ~given->ignore;
  }
  filter = skip == GRAZE_SELF ? Filter::skipping_self(mask) : Filter::skipping(skip, mask);
  if (given->view != nullptr && given->view->kind == GRAZE_TILE_MAP) {
    targets = to_map(*given->view);
    size = given->view->tiles->columns * given->view->tiles->rows;
  } else if (given->view != nullptr) {
    targets = to_view(given->view, "the target view");
    size = given->view->count;
  } else if (const auto one =
                 given->shape != nullptr ? turning_view_of(*given->shape) : std::nullopt) {
    targets = *one;
  } else {
    targets = to_plain_targets(*given);
    if (given->index != nullptr) size = given->index->index.size();
    if (given->tiles != nullptr) size = given->tiles->columns * given->tiles->rows;
  }
}

}  // namespace graze::c_api
