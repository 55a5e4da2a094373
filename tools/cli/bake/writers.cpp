#include "cli/bake/writers.hpp"

#include <sstream>

#include "cli/io/files.hpp"

namespace graze::cli {
namespace {

std::string corner_text(Vec2 corner) {
  return number_text(corner.x) + ", " + number_text(corner.y);
}

bool is_letter_or_digit(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
}

/// The prefix rules out keywords and macros; two underscores in a row would be reserved.
std::string namespace_for(std::string_view stem) {
  std::string name = "baked_";
  for (const char c : stem) {
    if (is_letter_or_digit(c)) {
      name += c;
    } else if (name.back() != '_') {
      name += '_';
    }
  }
  return name;
}

/// A braced `std::string_view` in ASCII. Octal escapes end after three digits; hex ones run on.
std::string cpp_string_view(std::string_view text) {
  std::string literal = "{\"";
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= ' ' && byte <= '~' && c != '"' && c != '\\' && c != '?') {
      literal += c;
    } else {
      literal += '\\';
      for (const int shift : {6, 3, 0}) literal += static_cast<char>('0' + ((byte >> shift) & 7));
    }
  }
  return literal + "\", " + std::to_string(text.size()) + "}";
}

constexpr std::string_view header_start =
    R"(// Written by `graze bake`. Bake again instead of editing it.
#pragma once

#include <array>
#include <cstdint>
#include <graze/proxy.hpp>
#include <optional>
#include <span>
#include <string_view>
#include <vector>
)";

constexpr std::string_view header_types = R"(
struct Sprite {
  std::string_view name;
  int width, height;
  std::uint32_t solid;
  /// The origin is the sprite's top-left corner, and y points down.
  std::span<const graze::Rect> boxes;
};
)";

constexpr std::string_view header_functions = R"(
/// The index of the sprite with this name, in `sprites` and in `proxies()`.
constexpr std::optional<std::uint32_t> find(std::string_view name) {
  for (std::uint32_t i = 0; i < sprites.size(); ++i) {
    if (sprites[i].name == name) return i;
  }
  return std::nullopt;
}

/// Builds every sprite's proxy. Call it once, at load time.
inline std::vector<graze::Proxy> proxies() {
  std::vector<graze::Proxy> all;
  all.reserve(sprites.size());
  for (const Sprite& sprite : sprites) all.emplace_back(sprite.boxes);
  return all;
}
)";

constexpr std::string_view header_outlines = R"(
/// Builds every sprite's traced outline, in the order of `sprites`. Call it once, at load time.
inline std::vector<graze::Outline> outlines() {
  std::vector<graze::Outline> all;
  for (const std::span<const Ring> own : rings_of_sprites) {
    std::vector<std::vector<graze::Vec2>> copied;
    for (const Ring ring : own) copied.emplace_back(ring.begin(), ring.end());
    all.push_back(graze::Outline::region(copied));
  }
  return all;
}
)";

bool are_traced(const std::vector<BakedSprite>& sprites) {
  return !sprites.empty() && sprites[0].poses[0].outline;
}

std::string outline_json(const Pose& pose) {
  std::string text = R"(, "outline": {"overshoot": )" +
                     number_text(static_cast<float>(pose.overshoot)) + R"(, "rings": [)";
  for (const std::vector<Vec2>& ring : pose.outline->rings) {
    text += text.back() == '[' ? "[" : ", [";
    for (const Vec2 point : ring)
      text.append(text.back() == '[' ? "[" : ", [").append(corner_text(point)).append("]");
    text += ']';
  }
  return text + "]}";
}

std::string float_literal(float value) {
  const std::string text = number_text(value);
  return text.find_first_of(".e") == std::string::npos ? text : text + 'F';
}

/// The part of a header that holds the traced outlines.
std::string outlines_code(const std::vector<BakedSprite>& sprites) {
  std::ostringstream points;
  std::ostringstream rings;
  std::ostringstream entries;
  std::size_t point_count = 0;
  std::size_t ring_count = 0;
  for (const BakedSprite& sprite : sprites) {
    const std::vector<std::vector<Vec2>>& own = sprite.poses[0].outline->rings;
    entries << "    {";
    if (!own.empty()) entries << "&rings[" << ring_count << "], " << own.size();
    entries << "},\n";
    ring_count += own.size();
    for (const std::vector<Vec2>& ring : own) {
      rings << "    {&points[" << point_count << "], " << ring.size() << "},\n";
      point_count += ring.size();
      for (const Vec2 point : ring)
        points << "    {" << float_literal(point.x) << ", " << float_literal(point.y) << "},\n";
    }
  }
  std::ostringstream out;
  out << "\nusing Ring = std::span<const graze::Vec2>;\n";
  if (ring_count > 0) {
    out << "\ninline constexpr graze::Vec2 points[] = {\n"
        << points.str() << "};\n"
        << "\ninline constexpr Ring rings[] = {\n"
        << rings.str() << "};\n";
  }
  out << "\ninline constexpr std::span<const Ring> rings_of_sprites[] = {\n"
      << entries.str() << "};\n"
      << header_outlines;
  return out.str();
}

}  // namespace

std::string proxies_json(const std::vector<BakedSprite>& sprites) {
  std::ostringstream out;
  out << R"({"format": "graze-proxies", "version": )" << (are_traced(sprites) ? 2 : 1)
      << R"(, "proxies": [)";
  const char* separator = "\n";
  for (const BakedSprite& sprite : sprites) {
    for (const Pose& pose : sprite.poses) {
      out << separator << "  {\"name\": " << json_quoted(pose.name)
          << ", \"width\": " << sprite.size.width << ", \"height\": " << sprite.size.height
          << ", \"solid\": " << sprite.solid
          << ", \"overshoot\": " << number_text(static_cast<float>(pose.overshoot_of_boxes))
          << ", \"boxes\": [";
      for (std::size_t i = 0; i < pose.proxy.size(); ++i) {
        const Rect box = pose.proxy.box(i);
        out << (i == 0 ? "[" : ", [") << corner_text(box.min) << ", " << corner_text(box.max)
            << ']';
      }
      out << ']' << (pose.outline ? outline_json(pose) : "") << '}';
      separator = ",\n";
    }
  }
  out << "\n]}\n";
  return out.str();
}

std::string proxies_header(const std::vector<BakedSprite>& sprites, std::string_view stem) {
  std::ostringstream boxes;
  std::ostringstream entries;
  std::size_t box_count = 0;
  std::size_t entry_count = 0;
  for (const BakedSprite& sprite : sprites) {
    for (const Pose& pose : sprite.poses) {
      entries << "    {" << cpp_string_view(pose.name) << ", " << sprite.size.width << ", "
              << sprite.size.height << ", " << sprite.solid << ", {";
      if (pose.proxy.size() > 0) entries << "&boxes[" << box_count << "], " << pose.proxy.size();
      entries << "}},\n";
      ++entry_count;
      for (std::size_t i = 0; i < pose.proxy.size(); ++i, ++box_count) {
        const Rect box = pose.proxy.box(i);
        boxes << "    {{" << corner_text(box.min) << "}, {" << corner_text(box.max) << "}},\n";
      }
    }
  }
  const std::string name = namespace_for(stem);
  std::ostringstream out;
  out << header_start << (are_traced(sprites) ? "#include <graze/outline.hpp>\n" : "")
      << "\nnamespace " << name << " {\n"
      << header_types;
  if (box_count > 0) out << "\ninline constexpr graze::Rect boxes[] = {\n" << boxes.str() << "};\n";
  out << "\ninline constexpr std::array<Sprite, " << entry_count << "> sprites{{\n"
      << entries.str() << "}};\n"
      << header_functions << (are_traced(sprites) ? outlines_code(sprites) : "")
      << "\n}  // namespace " << name << '\n';
  return out.str();
}

}  // namespace graze::cli
