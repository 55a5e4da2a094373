#pragma once

// Values as hex floats, which are exact and can be pasted into a test.

#include <array>
#include <cstdio>
#include <string>

#include "kit/shape_set.hpp"

namespace graze::kit {

inline std::string show(float value) {
  std::array<char, 40> text{};
  std::snprintf(text.data(), text.size(), "%a", double{value});
  return text.data();
}

inline std::string braced(const std::string& first, const std::string& second) {
  return std::string("{").append(first) + ", " + second + "}";
}

inline std::string show(Vec2 point) { return braced(show(point.x), show(point.y)); }

inline std::string show(const std::optional<Hit>& hit) {
  if (!hit) return "a miss";
  return std::string(hit->started_inside ? "a start inside " : "a hit on ") +
         std::to_string(hit->index) + " at t " + show(hit->t) + ", normal " + show(hit->normal) +
         ", point " + show(hit->point) + ", travel " + show(hit->travel);
}

inline std::string show(const Shape& shape) {
  struct Shown {
    std::string operator()(const Rect& rect) const {
      return "Rect" + braced(show(rect.min), show(rect.max));
    }
    std::string operator()(const Circle& circle) const {
      return "Circle" + braced(show(circle.center), show(circle.radius));
    }
    std::string operator()(const PlacedProxy& placed) const {
      if (placed.proxy == nullptr) return "PlacedProxy" + braced("nullptr", show(placed.position));
      std::string text = "Proxy{";
      for (std::size_t i = 0; i < placed.proxy->size(); ++i) {
        const Rect box = placed.proxy->box(i);
        text.append(i == 0 ? "" : ", ").append(braced(show(box.min), show(box.max)));
      }
      return text + "}.at(" + show(placed.position) + ")";
    }
    std::string operator()(const Capsule& capsule) const {
      return "Capsule" + braced(show(capsule.a) + ", " + show(capsule.b), show(capsule.radius));
    }
    std::string operator()(const PlacedOutline& placed) const {
      return std::string(placed.outline != nullptr ? "outline" : "nothing") + ".at(" +
             show(placed.position) + ", " + show(Vec2{placed.rotation.cos, placed.rotation.sin}) +
             ", " + show(placed.scale) + ")";
    }
  };
  return std::visit(Shown{}, shape.held);
}

/// One shape a line, with its extras.
inline std::string show(const ShapeSet& shapes, char name) {
  std::string text;
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    text += std::string("  ") + name + '[' + std::to_string(i) + "] = " + show(shapes[i]) +
            ", delta " + show(shapes.delta(i)) + ", layers " + std::to_string(shapes.layer(i)) +
            ", mask " + std::to_string(shapes.mask(i)) + '\n';
  }
  return text;
}

}  // namespace graze::kit
