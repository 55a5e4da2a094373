#include "cli/bake/preview.hpp"

#include <algorithm>
#include <sstream>
#include <string_view>
#include <utility>

#include "cli/bake/png.hpp"
#include "cli/bake/writers.hpp"
#include "cli/io/files.hpp"

namespace graze::cli {
namespace {

constexpr int thumbnail_side = 256;
constexpr int art_side = 160;
constexpr int padding = 12;
constexpr int tile_width = art_side + 2 * padding;
constexpr int tile_height = tile_width + 30;

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      bits = bits << 8U | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
    }
    for (std::size_t i = 0; i < 4; ++i) {
      text += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63U] : '=';
    }
  }
  return text;
}

/// The end of a name that is too long for its tile: that is where frames differ.
std::string caption(const std::string& name) {
  constexpr int longest = 24;
  std::size_t start = name.size();
  for (int kept = 0; start > 0 && kept < longest;) {
    if (static_cast<unsigned char>(name[--start]) >> 6U != 2) ++kept;
  }
  return start == 0 ? name : "\xE2\x80\xA6" + name.substr(start);
}

/// What each of a sprite's tiles shows: the frame and every pose, so that all have one scale.
Rect shown_area(const BakedSprite& sprite) {
  const Size size = sprite.size;
  Rect area{
      {0, 0},
      {static_cast<float>(std::max(size.width, 1)), static_cast<float>(std::max(size.height, 1))}};
  for (const Pose& pose : sprite.poses) {
    const Rect box = pose.outline ? pose.outline->bounds : pose.proxy.bounds();
    area = {{std::min(area.min.x, box.min.x), std::min(area.min.y, box.min.y)},
            {std::max(area.max.x, box.max.x), std::max(area.max.y, box.max.y)}};
  }
  return area;
}

void define_art(std::ostream& out, const BakedSprite& sprite, std::size_t id) {
  const Rect art = sprite.art;
  out << "<defs><image id='art" << id << "' x='" << art.min.x << "' y='" << art.min.y << "' width='"
      << art.max.x - art.min.x << "' height='" << art.max.y - art.min.y
      << "' preserveAspectRatio='none' xlink:href='data:image/png;base64,"
      << base64(sprite.thumbnail) << "'/></defs>\n";
}

std::string path_of(const Proxy& proxy) {
  std::ostringstream path;
  for (std::size_t i = 0; i < proxy.size(); ++i) {
    const Rect box = proxy.box(i);
    path << 'M' << box.min.x << ' ' << box.min.y << 'H' << box.max.x << 'V' << box.max.y << 'H'
         << box.min.x << 'Z';
  }
  return path.str();
}

std::string path_of(const Tracing& outline) {
  std::string path;
  for (const std::vector<Vec2>& ring : outline.rings) {
    for (char command = 'M'; const Vec2 point : ring)
      path += std::exchange(command, 'L') + number_text(point.x) + ' ' + number_text(point.y);
    path += 'Z';
  }
  return path;
}

std::string size_of(const Pose& pose) {
  if (pose.outline) return std::to_string(pose.outline->corners) + " points";
  return std::to_string(pose.proxy.size()) + (pose.proxy.size() == 1 ? " box" : " boxes");
}

void draw_pose(std::ostream& out, const BakedSprite& sprite, std::size_t id, const Pose& pose,
               const Rect& area) {
  const Vec2 size{area.max.x - area.min.x, area.max.y - area.min.y};
  const float scale = art_side / std::max(size.x, size.y);
  out << "<title>" << xml_escaped(pose.name) << "</title><g transform='translate(" << tile_width / 2
      << ' ' << tile_width / 2 << ") scale(" << scale << ") translate(" << -area.min.x - size.x / 2
      << ' ' << -area.min.y - size.y / 2 << ")'>"
      << "<rect width='" << sprite.size.width << "' height='" << sprite.size.height
      << "' fill='#2b303b'/>";
  if (sprite.solid > 0) {
    // The fill lies under the art, so what shows of it is the overshoot.
    const std::string path = pose.outline ? path_of(*pose.outline) : path_of(pose.proxy);
    out << "<path fill='#73395a' d='" << path << "'/><use xlink:href='#art" << id
        << "' transform='rotate(" << pose.degrees << ' ' << sprite.pivot.x << ' ' << sprite.pivot.y
        << ")'/>"
        << "<path fill='none' stroke='#ff4d8d' stroke-width='" << 1 / scale << "' d='" << path
        << "'/>";
  }
  out << "</g><text x='" << tile_width / 2 << "' y='" << tile_width + 4 << "' fill='#e8eaf0'>"
      << xml_escaped(caption(pose.name)) << "</text><text x='" << tile_width / 2 << "' y='"
      << tile_width + 20 << "' fill='#9aa3b5'>" << size_of(pose) << ", +" << percent(pose.overshoot)
      << "</text>";
}

}  // namespace

std::string thumbnail_of(const Image& image) {
  // Small art grows by a whole factor, so that viewers which smooth images still show texels.
  const int longest = std::max(image.size.width, image.size.height);
  const auto runs = [&](int side) {
    const int count = longest <= thumbnail_side ? side * (thumbnail_side / longest)
                                                : std::max(1, side * thumbnail_side / longest);
    std::vector<Run> all;
    for (int i = 0; i < count; ++i) {
      const int first = i * side / count;
      all.push_back({first, std::max(first + 1, (i + 1) * side / count)});
    }
    return all;
  };
  return write_png(resampled(image, runs(image.size.width), runs(image.size.height), false));
}

std::string contact_sheet(const std::vector<BakedSprite>& sprites) {
  int count = 0;
  for (const BakedSprite& sprite : sprites) count += static_cast<int>(sprite.poses.size());
  int columns = std::clamp(count, 1, 5);
  while (columns * columns < count) ++columns;
  const int width = columns * tile_width;
  const int height = (count + columns - 1) / columns * tile_height;

  std::ostringstream out;
  out << "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
         "width='"
      << width << "' height='" << height << "' viewBox='0 0 " << width << ' ' << height
      << "' font-family='sans-serif' font-size='12' text-anchor='middle'>\n"
      << "<rect width='100%' height='100%' fill='#1b1e25'/>\n";
  int tile = 0;
  for (std::size_t id = 0; id < sprites.size(); ++id) {
    if (sprites[id].solid > 0) define_art(out, sprites[id], id);
    const Rect area = shown_area(sprites[id]);
    for (const Pose& pose : sprites[id].poses) {
      out << "<g transform='translate(" << tile % columns * tile_width << ' '
          << tile / columns * tile_height << ")'>";
      draw_pose(out, sprites[id], id, pose, area);
      out << "</g>\n";
      ++tile;
    }
  }
  out << "</svg>\n";
  return out.str();
}

}  // namespace graze::cli
