#include "arguments.hpp"

#include <array>

// Values that are read in one expression stand in braces, which fix their order.

namespace graze::bindings {

namespace {

/// The first word of a view or of targets.
enum class Kind {
  rects,
  rects_xywh,
  rects_centered,
  circles,
  capsules,
  proxies,
  outlines_by_rotation,
  outlines_by_angle,
  index,
  tile_map,
  level,
};

/// In place of an index to skip.
constexpr std::uint32_t self = no_index - 1;

template <class T>
std::span<const T> read_table(Arguments& in) {
  std::vector<T>& table = in.room<T>();
  table.resize(in.word());
  for (T& entry : table) entry = *next<const T*>(in);
  return table;
}

/// The cosines and sines of a column of angles.
std::array<Column<float>, 2> read_angles(Arguments& in) {
  const Floats angles = in.floats();
  if (angles.for_all) {
    const Rotation rotation = Rotation::from_angle(*angles.for_all);
    return {rotation.cos, rotation.sin};
  }
  std::vector<float>& both = in.room<float>();
  both.resize(2 * angles.size);
  const std::span cos = std::span(both).first(angles.size), sin = std::span(both).last(angles.size);
  for (std::size_t i = 0; i < angles.size; ++i) {
    const Rotation rotation = Rotation::from_angle(angles[i]);
    cos[i] = rotation.cos;
    sin[i] = rotation.sin;
  }
  return {cos, sin};
}

ShapeView read_outlines(Arguments& in, Kind kind) {
  const std::span table = read_table<Outline>(in);
  const Words which = in.words();
  const Floats x = in.floats(), y = in.floats(), scale_x = in.floats(), scale_y = in.floats();
  const auto [cos, sin] = kind == Kind::outlines_by_angle
                              ? read_angles(in)
                              : std::array<Column<float>, 2>{in.floats(), in.floats()};
  return ShapeView::outlines(table, which, x, y, cos, sin, scale_x, scale_y);
}

ShapeView read_columns(Arguments& in, Kind kind) {
  if (kind == Kind::outlines_by_rotation || kind == Kind::outlines_by_angle) {
    return read_outlines(in, kind);
  }
  if (kind == Kind::proxies) {
    const std::span table = read_table<Proxy>(in);
    const Words which = in.words();
    const Floats x = in.floats(), y = in.floats();
    return ShapeView::proxies(table, which, x, y);
  }
  const Floats a = in.floats(), b = in.floats(), c = in.floats();
  if (kind == Kind::circles) return ShapeView::circles(a, b, c);
  const Floats d = in.floats();
  if (kind == Kind::rects) return ShapeView::rects(a, b, c, d);
  if (kind == Kind::rects_xywh) return ShapeView::rects_xywh(a, b, c, d);
  if (kind == Kind::rects_centered) return ShapeView::rects_centered(a, b, c, d);
  return ShapeView::capsules(a, b, c, d, in.floats());
}

ShapeView read_view(Arguments& in, Kind kind) {
  const ShapeView shapes = read_columns(in, kind);
  const auto layers = next<std::optional<Words>>(in);
  return layers ? shapes.with_layers(*layers) : shapes;
}

}  // namespace

ShapeView read(Arguments& in, As<ShapeView>) { return read_view(in, static_cast<Kind>(in.word())); }

ShapeRef read(Arguments& in, As<ShapeRef>) { return next<ShapeView>(in)[0]; }

TargetsRef read(Arguments& in, As<TargetsRef>) {
  const auto kind = static_cast<Kind>(in.word());
  if (kind == Kind::index) return *next<const Index*>(in);
  if (kind == Kind::tile_map) return next<const OwnedTileMap*>(in)->map();
  if (kind == Kind::level) return *next<const Level*>(in);
  return read_view(in, kind);
}

Filter read(Arguments& in, As<Filter>) {
  const std::uint32_t mask = in.word(), skip = in.word();
  return skip == self ? Filter::skipping_self(mask) : Filter::skipping(skip, mask);
}

Search read(Arguments& in, As<Search>) {
  Search search;
  search.options.order = next<bool>(in) ? Order::sorted : Order::unsorted;
  search.options.max_pairs = in.word();
  if (next<bool>(in)) search.options.max_partners = in.word();
  search.masks = next<std::optional<Words>>(in);
  search.masks_b = next<std::optional<Words>>(in);
  return search;
}

Movers read(Arguments& in, As<Movers>) { return {next<ShapeView>(in), in.floats(), in.floats()}; }

MoveOptions read(Arguments& in, As<MoveOptions>) {
  return {.up = next<bool>(in) ? Up::negative_y : Up::positive_y,
          .top_down = next<bool>(in),
          .max_slope = in.number(),
          .step_height = in.number(),
          .snap_distance = in.number(),
          .corner_nudge = in.number(),
          .drop_through = next<bool>(in),
          .up_direction = next<Vec2>(in),
          .slide_on_ceiling = next<bool>(in)};
}

ImageView read(Arguments& in, As<ImageView>) {
  return {.bytes = next<std::span<const std::uint8_t>>(in),
          .width = in.word(),
          .height = in.word(),
          .format = next<bool>(in) ? PixelFormat::rgba8 : PixelFormat::alpha8};
}

BakeOptions read(Arguments& in, As<BakeOptions>) {
  return {.max_boxes = in.word(),
          .alpha_threshold = static_cast<std::uint8_t>(in.word()),
          .method = next<bool>(in) ? BakeMethod::bands : BakeMethod::tight};
}

/// A count, and then that many views of outlines.
std::vector<PlacedOutline> read(Arguments& in, As<std::vector<PlacedOutline>>) {
  std::vector<PlacedOutline> placed;
  for (std::uint32_t left = in.word(); left > 0; --left) {
    const auto shapes = next<ShapeView>(in);
    for (std::size_t i = 0; i < shapes.size(); ++i) {
      const ShapeRef shape = shapes[i];
      if (shape.get_if<PlacedOutline>() == nullptr)
        throw std::invalid_argument("only outlines can be joined");
      placed.push_back(*shape.get_if<PlacedOutline>());
    }
  }
  return placed;
}

std::span<const Solids> read(Arguments& in, As<std::span<const Solids>>) {
  const auto moves = [&]() -> Column<float> {
    const auto given = next<std::optional<Floats>>(in);
    return given ? *given : Column<float>();
  };
  std::vector<Solids> groups(in.word());
  for (Solids& group : groups) {
    group = {.shapes = next<TargetsRef>(in),
             .one_way = next<bool>(in),
             .moved_x = moves(),
             .moved_y = moves(),
             .filter = next<Filter>(in),
             .turned = moves(),
             .belt = moves()};
  }
  return in.room<Solids>() = std::move(groups);
}

std::span<const Outline> read(Arguments& in, As<std::span<const Outline>>) {
  return read_table<Outline>(in);
}

}  // namespace graze::bindings
