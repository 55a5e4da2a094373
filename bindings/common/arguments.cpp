#include "arguments.hpp"

#include <array>
#include <stdexcept>

// Values that are read in one expression stand in braces, which fix their order.

namespace graze::bindings {

namespace {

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

Seen read_targets(Arguments& in) {
  const auto kind = static_cast<Kind>(in.word());
  if (kind == Kind::index) return {*next<const Index*>(in)};
  if (kind == Kind::tile_map) return {next<const OwnedTileMap*>(in)->map()};
  if (kind == Kind::level) return {*next<const Level*>(in)};
  const ShapeView shapes = read_view(in, kind);
  return {shapes, shapes};
}

void read_filter(Arguments& in, Seen& seen) {
  seen.mask = in.word();
  seen.skip = in.word();
}

/// A flag, and then the entry of a table if `which` is in range.
template <class T>
const T* read_entry(Arguments& in) {
  return next<bool>(in) ? next<const T*>(in) : nullptr;
}

/// The columns of each kind of shape, without `which`.
constexpr std::array<std::size_t, 8> column_counts{4, 4, 4, 3, 5, 2, 6, 5};
using Row = std::array<double, 6>;

ShapeRef read_shape(Arguments& in, Kind kind, const Row& row) {
  const auto at = [&](std::size_t i) { return static_cast<float>(row[i]); };
  const Vec2 first{at(0), at(1)}, second{at(2), at(3)};
  if (kind <= Kind::rects_centered) return rect_of(kind, first, second);
  if (kind == Kind::circles) return Circle{first, at(2)};
  if (kind == Kind::capsules) return Capsule{first, second, at(4)};
  if (kind == Kind::proxies) return PlacedProxy{read_entry<Proxy>(in), first};
  const Rotation rotation =
      kind == Kind::outlines_by_angle ? Rotation::from_angle(at(4)) : Rotation{at(4), at(5)};
  return PlacedOutline{read_entry<Outline>(in), first, rotation, second};
}

Kind read_row(Arguments& in, Row& row) {
  const std::uint32_t kind = in.word();
  in.exact({row.data(), column_counts.at(kind)});
  return static_cast<Kind>(kind);
}

}  // namespace

ShapeView read(Arguments& in, As<ShapeView>) { return read_view(in, static_cast<Kind>(in.word())); }

/// One shape needs no view: it is its kind, its numbers without `which`, and then its entry.
ShapeRef read(Arguments& in, As<ShapeRef>) {
  Row row{};
  const Kind kind = read_row(in, row);
  return read_shape(in, kind, row);
}

Body read(Arguments& in, As<Body>) {
  Row row{};
  const Kind kind = read_row(in, row);
  const bool is_long = place_size(kind) == 4;
  return {read_shape(in, kind, row),
          kind,
          {row[0], row[1], is_long ? row[2] : 0, is_long ? row[3] : 0}};
}

Places read(Arguments& in, As<Places>) {
  if (!next<bool>(in)) return {};
  const auto kind = static_cast<Kind>(in.word());
  std::array<Doubles, 4> columns{};
  for (std::size_t i = 0; i < columns.size(); ++i)
    columns[i] = i < place_size(kind) ? in.doubles() : Doubles{.for_all = 0};
  return {kind, columns};
}

Body Places::body(const ShapeView& shapes, std::size_t i) const {
  Body made{shapes[i], kind_.value_or(Kind::rects), {}};
  for (std::size_t k = 0; k < columns_.size(); ++k) {
    if (!columns_[k].for_all && i >= columns_[k].size)
      throw std::invalid_argument("a column changed its length while the call read it");
    made.place[k] = columns_[k][i];
  }
  return made;
}

TargetsRef read(Arguments& in, As<TargetsRef>) { return read_targets(in).targets; }

Filter read(Arguments& in, As<Filter>) {
  Seen seen;
  read_filter(in, seen);
  return seen.filter();
}

Seen read(Arguments& in, As<Seen>) {
  Seen seen = read_targets(in);
  read_filter(in, seen);
  return seen;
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

World read(Arguments& in, As<World>) {
  const auto moves = [&]() -> Column<float> {
    const auto given = next<std::optional<Floats>>(in);
    return given ? *given : Column<float>();
  };
  const std::size_t size = in.word();
  World world{std::vector<Solids>(size), std::vector<Seen>(size)};
  for (std::size_t i = 0; i < size; ++i) {
    const Seen& seen = world.seen[i] = next<Seen>(in);
    world.groups[i] = {.shapes = seen.targets,
                       .one_way = next<bool>(in),
                       .moved_x = moves(),
                       .moved_y = moves(),
                       .filter = seen.filter(),
                       .turned = moves(),
                       .belt = moves()};
  }
  return world;
}

std::span<const Outline> read(Arguments& in, As<std::span<const Outline>>) {
  return read_table<Outline>(in);
}

}  // namespace graze::bindings
