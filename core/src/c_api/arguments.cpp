#include "c_api/arguments.hpp"

#include <array>
#include <cstring>
#include <string>

#include "base/internals.hpp"

namespace graze::c_api {

namespace {

[[noreturn]] void unknown_kind(const char* name, graze_kind kind, const char* other_kinds) {
  misuse(std::string("the kind of ") + name + " is " + std::to_string(kind) +
         ", but must be GRAZE_RECT, GRAZE_CIRCLE or GRAZE_PROXY, or " + other_kinds);
}

/// A view of length one, which holds its own numbers.
ShapeView view_of_one(const graze_shape& shape, const char* name) {
  const auto& [kind, rect, circle, placed, capsule, posed] = shape;
  switch (kind) {
    case GRAZE_RECT:
      return ShapeView::rects(rect.min.x, rect.min.y, rect.max.x, rect.max.y);
    case GRAZE_CIRCLE:
      return ShapeView::circles(circle.center.x, circle.center.y, circle.radius);
    case GRAZE_PROXY:
      return ShapeView::proxies(required(placed.proxies, "a shape's placed.proxies").table,
                                placed.which, placed.position.x, placed.position.y);
    case GRAZE_CAPSULE:
      return ShapeView::capsules(capsule.a.x, capsule.a.y, capsule.b.x, capsule.b.y,
                                 capsule.radius);
    case GRAZE_OUTLINE: {
      const auto [outlines, which, at, turn, scale] = posed;
      const bool scaled = scale.x != 0 || scale.y != 0;
      return ShapeView::outlines(required(outlines, "a shape's posed.outlines").table, which, at.x,
                                 at.y, turn.cos != 0 || turn.sin != 0 ? turn.cos : 1, turn.sin,
                                 scaled ? scale.x : 1, scaled ? scale.y : 1);
    }
    default:
      unknown_kind(name, kind, "GRAZE_CAPSULE or GRAZE_OUTLINE");
  }
}

/// Hands out the columns of a view in turn.
class ViewReader {
 public:
  ViewReader(const graze_view& view, const char* name) : view_(view), name_(name) {}

  ShapeView read() {
    const ShapeView shapes = without_layers();
    if (view_.kind < GRAZE_RECT_COLUMNS || taken_ == view_.column_count)
      return view_.layers != nullptr ? shapes.with_layers({view_.layers, view_.count}) : shapes;
    if (view_.column_count > taken_ + 1) refuse(" has too many columns for its kind");
    if (view_.layers != nullptr) refuse(" has both layers and a column of them");
    return shapes.with_layers(next<std::uint32_t>());
  }

 private:
  [[noreturn]] void refuse(const char* cause) const { misuse(std::string(name_) + cause); }

  template <class T>
  std::span<const T> array(const T* items, const char* member) const {
    if (items == nullptr && view_.count != 0)
      is_null((member + std::string(" of ") + name_).c_str());
    return {items, view_.count};
  }

  template <class T = float>
  Column<T> next() {
    if (taken_ == view_.column_count) refuse(" has too few columns for its kind");
    const graze_column& given = (&required(view_.columns, "a view's columns"))[taken_];
    if (given.first == nullptr && view_.count != 0)
      is_null(("a view's columns[" + std::to_string(taken_) + "]").c_str());
    ++taken_;
    return column(static_cast<const T*>(given.first), view_.count, given.stride);
  }

  std::span<const Proxy> proxies() const {
    return required(view_.proxies, "a view's proxies").table;
  }

  /// Calls a maker with the next `Count` columns. The braces keep them in order.
  template <std::size_t... Count, class Make>
  ShapeView with_columns(std::index_sequence<Count...> /*count*/, Make make) {
    const std::array columns{(static_cast<void>(Count), next())...};
    return make(columns[Count]...);
  }

  ShapeView without_layers() {
    using std::make_index_sequence;
    switch (view_.kind) {
      case GRAZE_RECT:
        return RectView{array(view_.min_x, "min_x"), array(view_.min_y, "min_y"),
                        array(view_.max_x, "max_x"), array(view_.max_y, "max_y")};
      case GRAZE_CIRCLE:
        return CircleView{
            array(view_.x, "x"), array(view_.y, "y"),
            view_.radius != nullptr ? Radii(array(view_.radius, "radius")) : view_.shared_radius};
      case GRAZE_PROXY:
        return ProxyView{proxies(), array(view_.which, "which"), array(view_.x, "x"),
                         array(view_.y, "y")};
      case GRAZE_RECT_COLUMNS:
        return with_columns(make_index_sequence<4>(), ShapeView::rects);
      case GRAZE_XYWH_COLUMNS:
        return with_columns(make_index_sequence<4>(), ShapeView::rects_xywh);
      case GRAZE_CENTERED_COLUMNS:
        return with_columns(make_index_sequence<4>(), ShapeView::rects_centered);
      case GRAZE_CIRCLE_COLUMNS:
        return with_columns(make_index_sequence<3>(), ShapeView::circles);
      case GRAZE_CAPSULE_COLUMNS:
        return with_columns(make_index_sequence<5>(), ShapeView::capsules);
      case GRAZE_PROXY_COLUMNS:
        return with_columns(make_index_sequence<2>(),
                            [this, which = next<std::uint32_t>()](auto... place) {
                              return ShapeView::proxies(proxies(), which, place...);
                            });
      case GRAZE_OUTLINE_COLUMNS:
        return with_columns(
            make_index_sequence<6>(), [this, which = next<std::uint32_t>()](auto... pose) {
              return ShapeView::outlines(required(view_.outlines, "a view's outlines").table, which,
                                         pose...);
            });
      default:
        unknown_kind(name_, view_.kind, "one that ends in _COLUMNS");
    }
  }

  const graze_view& view_;
  const char* name_;
  std::size_t taken_ = 0;
};

template <class Cell>
TileCells cells_of(const graze_tiles& tiles) {
  return array_of<const Cell>(static_cast<const Cell*>(tiles.cells), tiles.columns * tiles.rows,
                              "the tiles' cells");
}

/// Making a `TileMap` reads its whole table of outlines, and C has no object to keep it in. So each
/// thread remembers its latest maps.
class RecentMaps {
 public:
  TileMap find(const TileView& tiles, const graze_outlines& outlines, Flips flips,
               std::span<const Vec2> image_sizes) {
    for (const Entry& entry : entries_) {
      const auto& own = Internals::description(entry.map);
      if (entry.version != outlines.version || own.flips != flips ||
          own.tiles.tile_size != tiles.tile_size ||
          entry.image_sizes.size() != image_sizes.size() ||
          (!image_sizes.empty() && std::memcmp(entry.image_sizes.data(), image_sizes.data(),
                                               image_sizes.size_bytes()) != 0))
        continue;
      TileMap map = entry.map;
      Internals::description(map).tiles = tiles;
      Internals::description(map).image_sizes = image_sizes;
      return map;
    }
    const TileMap map(tiles, outlines.table, flips, image_sizes);
    Entry& oldest = entries_[made_++ % entries_.size()];
    oldest.image_sizes.assign(image_sizes.begin(), image_sizes.end());
    oldest.version = outlines.version;
    return oldest.map = map;
  }

 private:
  struct Entry {
    std::uint64_t version = UINT64_MAX;
    std::vector<Vec2> image_sizes;
    TileMap map{TileView{}};
  };

  std::array<Entry, 8> entries_;
  std::size_t made_ = 0;
};

}  // namespace

TileMap to_map(const graze_tiles& tiles) {
  const Flips flips = tiles.tiled_flips ? Flips::tiled : Flips::none;
  const auto image_sizes =
      array_of<const Vec2>(tiles.image_sizes, tiles.image_size_count, "the tiles' image_sizes");
  if (tiles.outlines == nullptr) return {to_tiles(&tiles), {}, flips, image_sizes};
  thread_local RecentMaps recent;
  return recent.find(to_tiles(&tiles), *tiles.outlines, flips, image_sizes);
}

ShapeRef to_shape(const graze_shape* shape, const char* name) {
  if (required(shape, name).kind == GRAZE_RECT) return bit_copy<Rect>(shape->rect);
  if (shape->kind == GRAZE_CIRCLE) return bit_copy<Circle>(shape->circle);
  if (shape->kind == GRAZE_CAPSULE) return bit_copy<Capsule>(shape->capsule);
  return view_of_one(*shape, name)[0];
}

ShapeView to_view(const graze_view* view, const char* name) {
  require_index("a view's count", required(view, name).count, max_shapes + 1);
  return ViewReader(*view, name).read();
}

ImageView to_image(const graze_image* image) {
  const auto* bytes = static_cast<const std::uint8_t*>(required(image, "image").bytes);
  return {array_of<const std::uint8_t>(bytes, image->size, "the image's bytes"), image->width,
          image->height, bit_copy<PixelFormat>(image->format), image->stride};
}

TileView to_tiles(const graze_tiles* tiles) {
  const std::size_t bytes = required(tiles, "tiles").cell_bytes;
  if (bytes != 1 && bytes != 2 && bytes != 4) {
    misuse("the tiles' cell_bytes is " + std::to_string(bytes) + ", but must be 1, 2 or 4");
  }
  if (tiles->columns != 0 && tiles->rows > max_shapes / tiles->columns) {
    misuse("the tiles have more than " + std::to_string(max_shapes) + " cells");
  }
  const TileCells cells =
      bytes == 4 ? cells_of<std::uint32_t>(*tiles)
      : bytes == 2
          ? (tiles->signed_cells ? cells_of<std::int16_t> : cells_of<std::uint16_t>)(*tiles)
          : (tiles->signed_cells ? cells_of<std::int8_t> : cells_of<std::uint8_t>)(*tiles);
  const bool sized = tiles->tile_size.x != 0 || tiles->tile_size.y != 0;
  return {cells, tiles->columns, sized ? to_vec(tiles->tile_size) : Vec2{1, 1},
          to_vec(tiles->origin),
          array_of<const std::uint32_t>(tiles->layers, tiles->layer_count, "the tiles' layers")};
}

Filtered::Filtered(const graze_targets* given) {
  const auto& [shape, view, tiles, index, ignore, skip, skip_self, level] =
      required(given, "targets");
  if (int{shape != nullptr} + int{view != nullptr} + int{tiles != nullptr} + int{index != nullptr} +
          int{level != nullptr} !=
      1)
    misuse("targets must have exactly one of shape, view, tiles, index and level");
  if (skip != nullptr && skip_self) misuse("targets may have skip or skip_self, but not both");
  filter = skip_self ? Filter::skipping_self(~ignore)
                     : Filter::skipping(skip != nullptr ? *skip : no_index, ~ignore);
  if (shape != nullptr) {
    targets = view_of_one(*shape, "the target shape");
  } else if (view != nullptr) {
    targets = to_view(view, "the target view");
    size = view->count;
  } else if (tiles != nullptr) {
    targets = to_map(*tiles);
    size = tiles->columns * tiles->rows;
  } else if (level != nullptr) {
    targets = level->level;
    size = level->level.size();
  } else {
    targets = index->index;
    size = index->index.size();
  }
}

}  // namespace graze::c_api
