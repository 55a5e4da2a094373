#include "fuzz/input.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <limits>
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

Shapes::Shapes(Input& input, Kind kind, std::size_t most) : kind_(kind) {
  const std::size_t drawn = std::min<std::size_t>(1 + input.below(12), most);
  const std::size_t copies = input.below(4) == 3 ? input.byte() : 1;
  size_ = static_cast<std::uint32_t>(std::min(drawn * copies, most));
  tell(copies > 1 ? "\nshapes, repeated at steps of" : "\nshapes");
  const Vec2 step = copies > 1 ? input.point() : Vec2{};
  const std::size_t row = copies > 1 ? 1 + input.below(24) : 1;
  while (kind == Kind::proxy && proxies_.size() < 2) proxies_.push_back(some_proxy(input));
  layers_ = input.words(size_);
  for (std::vector<float>& column : columns_) column.resize(size_);
  which_.resize(size_);

  for (std::size_t first = 0; first < drawn; ++first) {
    tell(std::array{"\n  rect", "\n  circle", "\n  placed"}[static_cast<std::size_t>(kind)]);
    Rect fields = kind == Kind::rect ? input.rect() : Rect{input.point(), {}};
    if (kind == Kind::circle) fields.max.x = input.number();
    const std::uint32_t which = kind == Kind::proxy ? input.below(5) / 2 : 0;
    for (std::size_t i = first, copy = 0; i < size_; i += drawn, ++copy) {
      const std::size_t line = copy / row;
      const Vec2 offset{step.x * static_cast<float>(copy % row), step.y * static_cast<float>(line)};
      const Rect placed = copy == 0 ? fields : translated(fields, offset);
      columns_[0][i] = placed.min.x;
      columns_[1][i] = placed.min.y;
      columns_[2][i] = kind == Kind::rect ? placed.max.x : fields.max.x;
      columns_[3][i] = placed.max.y;
      which_[i] = which;
    }
  }
  std::visit(
      [&](const auto& typed) {
        for (std::size_t i = 0; i < size_; ++i) shapes_.emplace_back(typed[i]);
      },
      view());
  tell("\n");
}

AnyView Shapes::view(std::size_t count) const {
  const auto column = [&](std::size_t i) { return std::span(columns_[i]).first(count); };
  const auto layers = std::span(layers_).first(layers_.empty() ? 0 : count);
  if (kind_ == Kind::rect) return RectView{column(0), column(1), column(2), column(3), layers};
  if (kind_ == Kind::circle) return CircleView{column(0), column(1), column(2), layers};
  return ProxyView{proxies_, std::span(which_).first(count), column(0), column(1), layers};
}

Targets Shapes::targets() const {
  return std::visit([](const auto& typed) { return Targets(typed); }, view());
}

Tiles::Tiles(Input& input) {
  tell("tile size and origin");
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
