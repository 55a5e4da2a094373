#include "fuzz/input.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <stdexcept>
#include <utility>

namespace graze::fuzz {

namespace {

using Limits = std::numeric_limits<float>;

/// Labels, and numbers where the label is null.
std::vector<std::pair<const char*, float>> story;

void tell(const char* label) { story.emplace_back(label, 0); }

Proxy some_proxy(Input& input) {
  tell("\n  a proxy:");
  std::vector<Rect> boxes;
  const std::uint32_t drawn = input.below(4);
  const std::uint32_t copies = input.below(8) == 7 ? 9 : 1;
  for (std::uint32_t i = 0; i < drawn; ++i) {
    const Rect first = input.rect();
    if (copies > 1) tell(" (nine in a row)");
    for (std::uint32_t copy = 0; copy < copies; ++copy) {
      const Rect box = translated(first, {static_cast<float>(copy), 0});
      if (box.min.x <= box.max.x && box.min.y <= box.max.y) boxes.push_back(box);
    }
  }
  return Proxy(boxes);
}

/// Empty if it is refused.
Outline some_outline(Input& input) {
  const std::uint32_t form = input.below(4);
  tell(form == 0 ? "\n  a chain:" : form == 1 ? "\n  a join of" : "\n  a polygon:");
  try {
    if (form == 1) {
      const Outline boxes(some_proxy(input));
      return Outline::join({boxes, some_outline(input)});
    }
    std::vector<Vec2> points(input.below(11));
    for (Vec2& point : points) point = input.point();
    const float radius = input.below(4) == 3 ? input.number() : 0;
    return form == 0 ? Outline::chain(points, radius) : Outline::polygon(points, radius);
  } catch (const std::invalid_argument&) {
    return {};
  }
}

}  // namespace

Input::Input(std::string_view bytes) : bytes_(bytes) { story.clear(); }

std::uint8_t Input::byte() {
  if (bytes_.empty()) return 0;
  const auto value = static_cast<std::uint8_t>(bytes_.front());
  bytes_.remove_prefix(1);
  return value;
}

float Input::decode() {
  const int tag = byte();
  const float earlier = recent_[static_cast<std::size_t>(tag) % recent_.size()];
  const float sign = tag % 2 == 0 ? 1 : -1;
  switch (tag / 16) {
    case 8:
      return earlier;
    case 9:
      return std::nextafter(earlier, Limits::infinity());
    case 10:
      return std::nextafter(earlier, -Limits::infinity());
    case 11:
      return -earlier;
    case 12:
      return sign * static_cast<float>(byte()) * 0.1F;
    case 13:
      return std::ldexp(sign, byte() - 135 + tag % 16 / 2);
    case 14:
      return sign * std::array{Limits::quiet_NaN(),
                               Limits::infinity(),
                               Limits::max(),
                               Limits::denorm_min(),
                               Limits::min(),
                               0.0F,
                               2e19F,
                               1e-22F}[static_cast<std::size_t>(tag % 16 / 2)];
    case 15: {
      const std::array bits{byte(), byte(), byte(), byte()};
      float value = 0;
      std::memcpy(&value, bits.data(), sizeof value);
      return value;
    }
    default:
      return static_cast<float>(tag < 96 ? tag % 12 : 95 - tag) / 2;
  }
}

float Input::number() {
  const float value = decode();
  story.emplace_back(nullptr, value);
  return recent_[drawn_++ % recent_.size()] = value;
}

Rect Input::rect() {
  const bool sized = below(4) != 3;
  tell(sized ? " xywh" : " corners");
  const Vec2 min = point();
  const Vec2 other = point();
  return sized ? Rect::from_xywh(min.x, min.y, other.x, other.y) : Rect{min, other};
}

std::vector<std::uint32_t> Input::words(std::size_t size) {
  if (below(4) != 3) return {};
  const std::array pattern{byte(), byte(), byte()};
  std::vector<std::uint32_t> made(size);
  for (std::size_t i = 0; i < size; ++i) made[i] = pattern[i % pattern.size()];
  return made;
}

void Input::print_drawn() {
  for (const auto& [label, value] : story) {
    if (label != nullptr) {
      std::fputs(label, stderr);
    } else {
      std::fprintf(stderr, " %a", static_cast<double>(value));
    }
  }
  std::fputs("\n", stderr);
}

ShapeSet Input::shapes(Kind kind, std::size_t most) {
  const std::size_t drawn = std::min<std::size_t>(1 + below(12), most);
  const std::size_t copies = below(4) == 3 ? byte() : 1;
  const std::size_t size = std::min(drawn * copies, most);
  tell(copies > 1 ? "\nshapes, repeated at steps of" : "\nshapes");
  const Vec2 step = copies > 1 ? point() : Vec2{};
  const std::size_t row = copies > 1 ? 1 + below(24) : 1;
  const std::vector<std::uint32_t> layers = words(size);
  const std::vector<std::uint32_t> masks = words(size);
  tell(" with deltas");
  const std::array deltas{point(), point()};
  std::vector<float> delta_x;
  std::vector<float> delta_y;
  for (std::size_t i = 0; i < size; ++i) {
    delta_x.push_back(deltas[i % 2].x);
    delta_y.push_back(deltas[i % 2].y);
  }
  const kit::Extras extras{layers, masks, delta_x, delta_y};

  // Shape `i` is a new one, or a copy of shape `i % drawn` that is moved by this.
  const auto offset = [&](std::size_t i) {
    const std::size_t line = i / drawn / row;
    return Vec2{step.x * static_cast<float>(i / drawn % row), step.y * static_cast<float>(line)};
  };
  const auto filled = [&](auto buffer, auto draw) {
    for (std::size_t i = 0; i < size; ++i) {
      if (i < drawn) tell("\n ");
      buffer.push_back(i < drawn ? draw() : translated(buffer[i % drawn], offset(i)));
    }
    return buffer;
  };
  const auto some_circle = [&] {
    tell(" circle");
    return Circle{point(), number()};
  };
  switch (kind) {
    case Kind::rect:
      return ShapeSet(filled(RectBuffer(), [&] { return rect(); }).view(), extras);
    case Kind::circle:
      return ShapeSet(filled(CircleBuffer(), some_circle).view(), extras);
    case Kind::proxy: {
      const std::array table{some_proxy(*this), some_proxy(*this)};
      const CircleBuffer places = filled(CircleBuffer(), [&] {
        tell(" placed");
        return Circle{point(), 0};
      });
      std::vector<std::uint32_t> which;
      for (std::size_t i = 0; i < size; ++i)
        which.push_back(i < drawn ? below(5) / 2 : which[i % drawn]);
      return ShapeSet(ProxyView{table, which, places.view().x, places.view().y}, extras);
    }
    case Kind::capsule: {
      const auto some_capsule = [&] {
        tell(" capsule");
        return Capsule{point(), point(), number()};
      };
      return ShapeSet(filled(kit::CapsuleBuffer(), some_capsule).view(), extras);
    }
    case Kind::outline: {
      kit::OutlineBuffer posed;
      posed.table = {some_outline(*this), some_outline(*this)};
      for (std::size_t i = 0; i < drawn && i < size; ++i) {
        tell("\n  posed");
        PlacedOutline pose{nullptr, point()};
        if (flag())
          pose.rotation = flag() ? Rotation::from_angle(number()) : Rotation{number(), number()};
        if (below(4) == 3) pose.scale = point();
        posed.push_back(below(5) / 2, pose);
      }
      for (std::size_t i = drawn; i < size; ++i)
        posed.push_back(posed.which[i % drawn], translated(posed[i % drawn], offset(i)));
      return ShapeSet(posed.view(), extras);
    }
  }
  std::abort();
}

Tiles::Tiles(Input& input) {
  tell("\ntile size and origin");
  const std::size_t columns = 1 + input.below(8);
  for (std::uint32_t rows = input.below(7); rows > 0; --rows) {
    const unsigned bits = input.byte();
    for (std::size_t x = 0; x < columns; ++x) cells_.push_back(((bits >> x) & 1U) != 0 ? 1 : 0);
  }
  const auto usable = [&] {
    const float value = input.number();
    return std::isfinite(value) && value != 0 ? value : 1;
  };
  tiles_ = {cells_, columns, {usable(), usable()}, {usable(), usable()}};
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    rects_.push_back(tile_rect(tiles_, i));
    layers_.push_back(cells_[i] != 0 ? all_layers : 0);
  }
}

}  // namespace graze::fuzz
