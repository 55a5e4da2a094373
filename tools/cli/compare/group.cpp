#include "cli/compare/group.hpp"

#include <sstream>

namespace graze::cli {
namespace {

std::ostream& operator<<(std::ostream& out, Vec2 v) {
  return out << '{' << v.x << ", " << v.y << '}';
}

std::ostream& operator<<(std::ostream& out, const Rect& rect) {
  return out << '{' << rect.min << ", " << rect.max << '}';
}

void print_shape(std::ostream& out, const Rect& rect) { out << "Rect" << rect; }

void print_shape(std::ostream& out, const Circle& circle) {
  out << "Circle{" << circle.center << ", " << circle.radius << '}';
}

void print_shape(std::ostream& out, const PlacedProxy& placed) {
  if (placed.proxy == nullptr) {
    out << "PlacedProxy{nullptr, " << placed.position << '}';
    return;
  }
  out << "Proxy{";
  for (std::size_t i = 0; i < placed.proxy->size(); ++i) {
    out << (i == 0 ? "" : ", ") << placed.proxy->box(i);
  }
  out << "}.at(" << placed.position << ')';
}

}  // namespace

void Group::push_back(const AnyShape& shape, const Extras& extras) {
  Vec2 point{};
  if (kind_ == rect_kind) {
    const Rect& rect = std::get<Rect>(shape);
    point = rect.min;
    max_x_.push_back(rect.max.x);
    max_y_.push_back(rect.max.y);
  } else if (kind_ == circle_kind) {
    point = std::get<Circle>(shape).center;
    radius_.push_back(std::get<Circle>(shape).radius);
  } else {
    const auto& [proxy, position] = std::get<PlacedProxy>(shape);
    point = position;
    which_.push_back(proxy == nullptr ? no_index
                                      : static_cast<std::uint32_t>(proxy - proxies_.data()));
  }
  x_.push_back(point.x);
  y_.push_back(point.y);
  delta_x_.push_back(extras.delta.x);
  delta_y_.push_back(extras.delta.y);
  layers_.push_back(extras.layers);
  masks_.push_back(extras.mask);
}

Group Group::pick(std::span<const std::size_t> indices) const {
  Group picked(kind_, proxies_);
  for (const std::size_t i : indices) picked.push_back(shape(i), {delta(i), layers_[i], masks_[i]});
  return picked;
}

AnyView Group::view() const {
  if (kind_ == rect_kind) return RectView{x_, y_, max_x_, max_y_};
  if (kind_ == circle_kind) return CircleView{x_, y_, radius_};
  return ProxyView{proxies_, which_, x_, y_};
}

AnyView Group::view_with_layers() const {
  AnyView layered = view();
  std::visit([this](auto& shapes) { shapes.layers = layers_; }, layered);
  return layered;
}

AnyShape shape_at(const AnyView& view, std::size_t i) {
  return std::visit([i](const auto& shapes) -> AnyShape { return shapes[i]; }, view);
}

void Group::print(std::ostream& out, char name) const {
  for (std::size_t i = 0; i < size(); ++i) {
    std::ostringstream line;
    line << "  " << name << '[' << i << "] = " << std::hexfloat;
    std::visit([&line](const auto& one) { print_shape(line, one); }, shape(i));
    line << ", delta " << delta(i) << ", layers " << layers_[i] << ", mask " << masks_[i];
    out << line.str() << '\n';
  }
}

}  // namespace graze::cli
