// Checks the game's views, and converts each to the one internal form, `simd::Shapes`.

#include "shapes/view.hpp"

#include <cstdint>
#include <string>

namespace graze {

using namespace core;

namespace {

template <class T>
struct Named {
  const char* name;
  const Column<T>& column;
};
template <class T>
Named(const char*, const Column<T>&) -> Named<T>;

/// The columns come in the order of `simd::Kind`'s fields.
template <class... T>
simd::Shapes& describe(ShapeView& view, simd::Kind kind, simd::RectForm form, Named<T>... columns) {
  simd::Shapes& shapes = Internals::reset(view);
  shapes.fields[simd::plain_fields - 1] = {};
  SharedLength shared;
  std::size_t f = 0;
  ((shapes.fields[f++] = shared.checked(columns.name, columns.column)), ...);
  require_index("the length of a view", shared.length(), max_shapes + 1);
  shapes.kind = kind;
  shapes.form = form;
  shapes.field_count = sizeof...(columns);
  shapes.size = shared.length();
  shapes.layers = single_field(all_layers);
  shapes.table = {};
  note_layout(shapes);
  return shapes;
}

/// The start of the description of a plain view, which needs fewer checks than columns do.
inline simd::Shapes& describe_plain(ShapeView& view, simd::Kind kind, std::uint8_t fields,
                                    std::span<const float> first,
                                    std::span<const std::uint32_t> layers) {
  require_index("the length of a view", first.size(), max_shapes + 1);
  simd::Shapes& shapes = Internals::reset(view);
  shapes.kind = kind;
  shapes.form = simd::RectForm::corners;
  shapes.field_count = fields;
  shapes.plain = true;
  shapes.size = first.size();
  shapes.fields[0] = array_field(first.data());
  shapes.layers = optional_words("a view's layers", layers, first.size());
  shapes.table = {};
  return shapes;
}

inline simd::Field plain_field(const char* name, std::span<const float> values, std::size_t size) {
  require_length(name, values.size(), size);
  return array_field(values.data());
}

template <class T>
Column<T> as_column(std::span<const T> values) {
  return values;
}

constexpr simd::RectForm no_form = simd::RectForm::corners;

}  // namespace

void core::note_layout(simd::Shapes& view) {
  bool plain = view.form == simd::RectForm::corners;
  for (std::size_t f = 0; f < view.field_count; ++f) {
    const simd::Field& field = view.fields[f];
    plain &= is_dense(field) ||
             (is_single(field) &&
              (is_generic(view) || (view.kind == simd::Kind::circle && f == simd::radius_field)));
  }
  view.plain = plain;
}

simd::Shapes core::points(simd::Field x, simd::Field y, std::size_t size) {
  simd::Shapes view = as_view(Circle{});
  view.fields[0] = x;
  view.fields[1] = y;
  view.size = size;
  note_layout(view);
  return view;
}

void ShapeView::adopt(const RectView& from) {
  simd::Shapes& shapes = describe_plain(*this, simd::Kind::rect, 4, from.min_x, from.layers);
  shapes.fields[1] = plain_field("RectView::min_y", from.min_y, shapes.size);
  shapes.fields[2] = plain_field("RectView::max_x", from.max_x, shapes.size);
  shapes.fields[3] = plain_field("RectView::max_y", from.max_y, shapes.size);
}

void ShapeView::adopt(const CircleView& from) {
  simd::Shapes& shapes = describe_plain(*this, simd::Kind::circle, 3, from.x, from.layers);
  shapes.fields[1] = plain_field("CircleView::y", from.y, shapes.size);
  shapes.fields[2] =
      SharedLength(shapes.size)
          .checked("CircleView::radius", from.radius.shared_ ? Column(from.radius.for_all_)
                                                             : as_column(from.radius.each_));
  shapes.fields[3] = {};
}

void ShapeView::adopt(const ProxyView& from) {
  require_length("ProxyView::x", from.x.size(), from.size());
  simd::Shapes& shapes = describe(
      *this, simd::Kind::proxy, no_form, Named{"ProxyView::x", as_column(from.x)},
      Named{"ProxyView::y", as_column(from.y)}, Named{"ProxyView::which", as_column(from.which)});
  shapes.layers = optional_words("a view's layers", from.layers, from.size());
  shapes.table = Internals::table(from.proxies);
}

void ShapeView::adopt(std::span<const Rect> array) {
  *this = rects(column(array, &Rect::min, &Vec2::x), column(array, &Rect::min, &Vec2::y),
                column(array, &Rect::max, &Vec2::x), column(array, &Rect::max, &Vec2::y));
}

void ShapeView::adopt(std::span<const Circle> array) {
  *this = circles(column(array, &Circle::center, &Vec2::x),
                  column(array, &Circle::center, &Vec2::y), column(array, &Circle::radius));
}

void ShapeView::adopt(std::span<const Capsule> array) {
  *this = capsules(column(array, &Capsule::a, &Vec2::x), column(array, &Capsule::a, &Vec2::y),
                   column(array, &Capsule::b, &Vec2::x), column(array, &Capsule::b, &Vec2::y),
                   column(array, &Capsule::radius));
}

ShapeView ShapeView::rects(Column<float> min_x, Column<float> min_y, Column<float> max_x,
                           Column<float> max_y) {
  ShapeView view{Unset{}};
  describe(view, simd::Kind::rect, simd::RectForm::corners, Named{"the column min_x", min_x},
           Named{"the column min_y", min_y}, Named{"the column max_x", max_x},
           Named{"the column max_y", max_y});
  return view;
}

ShapeView ShapeView::rects_xywh(Column<float> x, Column<float> y, Column<float> w,
                                Column<float> h) {
  ShapeView view{Unset{}};
  describe(view, simd::Kind::rect, simd::RectForm::xywh, Named{"the column x", x},
           Named{"the column y", y}, Named{"the column w", w}, Named{"the column h", h});
  return view;
}

ShapeView ShapeView::rects_centered(Column<float> x, Column<float> y, Column<float> half_w,
                                    Column<float> half_h) {
  ShapeView view{Unset{}};
  describe(view, simd::Kind::rect, simd::RectForm::centered, Named{"the column x", x},
           Named{"the column y", y}, Named{"the column half_w", half_w},
           Named{"the column half_h", half_h});
  return view;
}

ShapeView ShapeView::circles(Column<float> x, Column<float> y, Column<float> radius) {
  ShapeView view{Unset{}};
  describe(view, simd::Kind::circle, no_form, Named{"the column x", x}, Named{"the column y", y},
           Named{"the column radius", radius});
  return view;
}

ShapeView ShapeView::proxies(std::span<const Proxy> table, Column<std::uint32_t> which,
                             Column<float> x, Column<float> y) {
  ShapeView view{Unset{}};
  describe(view, simd::Kind::proxy, no_form, Named{"the column x", x}, Named{"the column y", y},
           Named{"the column which", which})
      .table = Internals::table(table);
  return view;
}

ShapeView ShapeView::capsules(Column<float> a_x, Column<float> a_y, Column<float> b_x,
                              Column<float> b_y, Column<float> radius) {
  ShapeView view{Unset{}};
  describe(view, simd::Kind::capsule, no_form, Named{"the column a_x", a_x},
           Named{"the column a_y", a_y}, Named{"the column b_x", b_x}, Named{"the column b_y", b_y},
           Named{"the column radius", radius});
  return view;
}

ShapeView ShapeView::outlines(std::span<const Outline> table, Column<std::uint32_t> which,
                              Column<float> x, Column<float> y, Column<float> cos,
                              Column<float> sin, Column<float> scale_x, Column<float> scale_y) {
  ShapeView view{Unset{}};
  describe(view, simd::Kind::outline, no_form, Named{"the column x", x}, Named{"the column y", y},
           Named{"the column which", which}, Named{"the column cos", cos},
           Named{"the column sin", sin}, Named{"the column scale_x", scale_x},
           Named{"the column scale_y", scale_y})
      .table = Internals::table(table);
  return view;
}

ShapeView ShapeView::with_layers(Column<std::uint32_t> layers) const {
  ShapeView view{Unset{}};
  simd::Shapes& shapes = Internals::reset(view) = internal(*this);
  shapes.layers = is_absent(layers)
                      ? single_field(all_layers)
                      : SharedLength(shapes.size).checked("the column of layers", layers);
  return view;
}

ShapeView ShapeView::slice(std::size_t first, std::size_t count) const {
  if (first > size() || count > size() - first) {
    misuse("a slice of " + std::to_string(count) + " shapes from " + std::to_string(first) +
           " on reaches past the " + std::to_string(size()) + " of its view");
  }
  ShapeView view{Unset{}};
  simd::Shapes& shapes = Internals::reset(view) = internal(*this);
  // Just past its last value, a strided column points outside its array.
  const auto skip = [rows = count != 0 ? first : 0](simd::Field& field) {
    if (!is_single(field)) field.first += rows * field.stride;
  };
  for (std::size_t f = 0; f < shapes.field_count; ++f) skip(shapes.fields[f]);
  skip(shapes.layers);
  shapes.size = count;
  return view;
}

std::size_t ShapeView::size() const noexcept { return internal(*this).size; }

ShapeRef ShapeView::operator[](std::size_t index) const {
  require_index("the index into a view", index, size());
  return with_shape(internal(*this), index, [](const auto& shape) { return ShapeRef(shape); });
}

}  // namespace graze
