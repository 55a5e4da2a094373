// Drops a ball in a level. Exits with 0 if it lands on the plank.

#include <graze/graze.hpp>
#include <graze/level_file.hpp>

int main() {
  const graze::Level level =
      graze::read_level("map.tmx", {.one_way = {"class=plank"}}, [](const auto& /*path*/) {
        return "<map tilewidth='8' tileheight='8'><objectgroup>"
               "<object type='plank' y='9' width='8' height='2'/></objectgroup></map>";
      });
  return graze::move_and_slide(graze::Circle{{4, 0}, 1}, {0, 20}, level,
                               {.up = graze::Up::negative_y})
                 .on_floor
             ? 0
             : 1;
}
