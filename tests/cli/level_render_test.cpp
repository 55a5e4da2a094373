// Generated Tiled maps, held to the pictures of Tiled's own `tmxrasterizer`. Each tile's art is
// just its collision shapes, so what is drawn must be solid.

#include <cstdlib>
#include <sstream>

#include "cli/bake/png.hpp"
#include "kit/random.hpp"
#include "level_support.hpp"

namespace graze::test {
namespace {

bool runs_offscreen(const std::string& command) {
  return std::system(("QT_QPA_PLATFORM=offscreen " + command + " >/dev/null 2>&1").c_str()) == 0;
}

template <class IsOpaque>
std::string art(int width, int height, std::uint8_t red, IsOpaque is_opaque) {
  cli::Image image({width, height}, PixelFormat::rgba8);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      image.bytes[image.offset(x, y)] = red;
      image.bytes[image.offset(x, y) + 3] = is_opaque(x + 0.5, y + 0.5) ? 255 : 0;
    }
  }
  return cli::write_png(image);
}

/// The kinds of grid, and then each of them on an infinite map. Tiled 1.8 draws an isometric
/// ellipse outside its own frame, unless the tiles are twice as wide as high.
constexpr const char* grids[] = {
    "orientation='orthogonal' tilewidth='48'",
    "orientation='isometric' tilewidth='72'",
    "orientation='staggered' tilewidth='48' staggeraxis='y' staggerindex='odd'",
    "orientation='staggered' tilewidth='48' staggeraxis='x' staggerindex='even'",
    "orientation='hexagonal' tilewidth='48' hexsidelength='14' staggeraxis='y' staggerindex='even'",
    "orientation='hexagonal' tilewidth='48' hexsidelength='20' staggeraxis='x' staggerindex='odd'"};

class MapMaker {
 public:
  MapMaker(const Sandbox& sandbox, std::size_t seed)
      : sandbox_(sandbox),
        random_(seed),
        grid_(seed % std::size(grids)),
        is_infinite_(seed / std::size(grids) % 2 != 0) {}

  /// A red dot marks the point (`mark`, `mark`).
  static constexpr int mark = 120;

  std::string text() {
    out_ << "<map version='1.8' " << grids[grid_]
         << " width='9' height='8' tileheight='36' infinite='" << is_infinite_ << "'>";
    add_tileset(1, 48, 36);
    add_tileset(2, 66, 90);
    out_ << "<group name='all' offsetx='" << random_.between(-30, 30) << "' offsety='7'>";
    add_tiles();
    out_ << "<objectgroup offsety='" << random_.between(-30, 30) << "'>";
    for (int id = 1; id <= 7; ++id) add_object(id);
    sandbox_.write("mark.png", art(1, 1, 255, [](double, double) { return true; }));
    out_ << "</objectgroup></group><imagelayer offsetx='" << mark << "' offsety='" << mark
         << "'><image source='mark.png' width='1' height='1'/></imagelayer></map>";
    return out_.str();
  }

 private:
  /// One tile: a bar, with a triangle under its left half.
  void add_tileset(int gid, int width, int height) {
    constexpr const char* anchors[] = {"unspecified", "topleft", "center", "bottomright", "top"};
    const std::string name = "tile" + std::to_string(gid) + ".png";
    const int bar = height / 3;
    sandbox_.write(name, art(width, height, 0, [&](double x, double y) {
                     return y < bar || x * 2 / width + (y - bar) / (height - bar) < 1;
                   }));
    out_ << "<tileset firstgid='" << gid << "' name='t' tilewidth='" << width << "' tileheight='"
         << height << "' tilecount='1' columns='1' objectalignment='" << anchors[random_.below(5)]
         << "'><tileoffset x='" << (gid - 1) * 9 << "' y='" << (gid - 1) * -5
         << "'/><image source='" << name << "' width='" << width << "' height='" << height
         << "'/><tile id='0'><objectgroup><object x='0' y='0' width='" << width << "' height='"
         << bar << "'/><object x='0' y='" << bar << "'><polygon points='0,0 " << width / 2
         << ",0 0," << height - bar << "'/></object></objectgroup></tile></tileset>";
  }

  /// Tiled 1.8 turns the tiles of a staggered map as if they were hexagons, which later ones do
  /// not.
  std::uint32_t any_tile(bool is_object) {
    const std::uint32_t flags = grid_ >= 4 && !is_object ? 15 : is_object || grid_ >= 2 ? 12 : 14;
    const std::uint32_t own = static_cast<std::uint32_t>(random_.below(16)) & flags;
    return own << 28U | (random_.one_in(3) ? 2U : 1U);
  }

  void add_tiles() {
    const auto add_cells = [&](int count, std::size_t one_in) {
      for (int i = 0; i < count; ++i)
        out_ << (i != 0 ? "," : "") << (random_.one_in(one_in) ? any_tile(false) : 0);
    };
    out_ << "<layer width='9' height='8'><data encoding='csv'>";
    if (!is_infinite_) add_cells(72, 5);
    for (int corner = -16; is_infinite_ && corner <= 0; corner += 16) {
      out_ << "<chunk x='" << corner << "' y='" << corner << "' width='16' height='16'>";
      add_cells(256, 9);
      out_ << "</chunk>";
    }
    out_ << "</data></layer>";
  }

  void add_object(int id) {
    out_ << "<object id='" << id << "' x='" << random_.uniform(0, 300) << "' y='"
         << random_.uniform(0, 280) << "' rotation='"
         << (random_.one_in(3) ? 90 : random_.uniform(-180, 180)) << "'";
    if (id == 1) {
      out_ << "><polygon points='0,0";
      for (int i = 0; i < 6; ++i)
        out_ << ' ' << random_.uniform(-70, 70) << ',' << random_.uniform(-70, 70);
      out_ << "'/></object>";
      return;
    }
    if (id >= 5) out_ << " gid='" << any_tile(true) << "'";
    out_ << " width='" << random_.uniform(30, 80) << "' height='" << random_.uniform(30, 80) << "'>"
         << (id == 2 ? "<ellipse/>" : "") << "</object>";
  }

  const Sandbox& sandbox_;
  kit::Random random_;
  std::size_t grid_;
  bool is_infinite_;
  std::ostringstream out_;
};

/// Only pixels amid their own kind count: objects have thick outlines, and a sharp tip of the art
/// loses its last pixels.
void check_picture(const cli::Image& picture, const Level& level) {
  constexpr int reach = 3;
  std::optional<Vec2> origin;
  for (int y = 0; y < picture.size.height; ++y) {
    for (int x = 0; x < picture.size.width; ++x) {
      if (picture.bytes[picture.offset(x, y)] == 255 &&
          picture.bytes[picture.offset(x, y) + 1] == 0)
        origin = {static_cast<float>(MapMaker::mark - x) + 0.5F,
                  static_cast<float>(MapMaker::mark - y) + 0.5F};
    }
  }
  REQUIRE(origin);
  std::size_t solid = 0;
  std::size_t wrong = 0;
  for (int y = reach; y < picture.size.height - reach; y += 2) {
    for (int x = reach; x < picture.size.width - reach; x += 2) {
      int drawn = 0;
      for (int i = 0; i < 49; ++i)
        drawn += picture.alpha(x + i % 7 - reach, y + i / 7 - reach) != 0 ? 1 : 0;
      const Vec2 at{origin->x + static_cast<float>(x), origin->y + static_cast<float>(y)};
      solid += drawn == 49 ? 1 : 0;
      if (drawn == 49 ? !any(Circle{at, 5}, level) : drawn == 0 && any(Circle{at, 1}, level))
        ++wrong;
    }
  }
  CHECK(solid > 1000);
  CHECK(wrong == 0);
}

TEST_CASE("the solids of a map lie where Tiled draws them, in XML and in the JSON that it exports" *
          doctest::test_suite("tiled")) {
  REQUIRE(runs_offscreen("tmxrasterizer --version"));
  for (std::size_t seed = 0; seed < 36; ++seed) {
    INFO("seed ", seed);
    const Sandbox sandbox;
    sandbox.write("map.tmx", MapMaker(sandbox, seed).text());
    const std::string map = '"' + sandbox.path("map.tmx") + "\" ";
    REQUIRE(runs_offscreen("tmxrasterizer " + map + '"' + sandbox.path("map.png") + '"'));
    const cli::Image picture =
        cli::read_png(sandbox.read("map.png"), "map.png", PixelFormat::rgba8);
    check_picture(picture, read_level(sandbox.path("map.tmx"), {{"layer=all"}}));
    if (seed >= 12) continue;
    REQUIRE(
        runs_offscreen("tiled --export-map json " + map + '"' + sandbox.path("map.json") + '"'));
    check_picture(picture, read_level(sandbox.path("map.json"), {{"layer=all"}}));
  }
}

}  // namespace
}  // namespace graze::test
