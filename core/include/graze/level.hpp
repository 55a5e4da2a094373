#pragma once

#include <graze/export.h>

#include <cstddef>
#include <cstdint>
#include <graze/geometry.hpp>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graze {

struct LevelParts;

/// A custom property of an editor. A value of any type is held as its text.
struct Property {
  std::string name, value;
  friend bool operator==(const Property&, const Property&) = default;
};

/// What an index of a level stands for. Its texts point into the level, and end in a zero byte.
struct LevelSource {
  /// The editor's layer, and the group or LDtk level that holds that layer.
  std::string_view layer, group;
  /// The name of an object or an IntGrid value, and the nearest class that it has or inherits.
  std::string_view name, class_name;
  /// The object's id, the tile's global id without its flags, or the IntGrid value.
  std::uint32_t id;
  /// The layer bits. With 0, no call sees it.
  std::uint32_t layers;
  /// Where the editor places the object, or the min corner of the cell.
  Vec2 position;
  bool is_tile;
  /// For a tile: its cell, as the editor numbers it, and the value that `set_tile` takes.
  std::int32_t column, row;
  std::uint32_t tile;
};

/// Still shapes of any kinds and any number of tile maps, as one set of targets without seams. It
/// owns them. Indices number the objects first, and then the cells of each map. It also holds what
/// is not solid, which no call sees, but `find` and `select` do.
///
/// A *selector* is `layer=NAME`, `class=NAME`, `property=NAME`, `property=NAME:VALUE` or
/// `value=NAME`, in any letter case. Anything else, and an index that is out of range, throws
/// `std::invalid_argument`. Calls that read a level are safe from several threads.
class Level {
 public:
  /// Layer bits. A shape with `one_way` and without `solid` is one-way for `move_and_slide`. The
  /// other 30 bits are the game's.
  static constexpr std::uint32_t solid = 1U << 30U, one_way = 1U << 31U;

  /// An empty level.
  GRAZE_API Level() noexcept;
  /// Throws `std::invalid_argument` if the parts refer to what they lack, or are too many.
  GRAZE_API explicit Level(LevelParts parts);
  GRAZE_API Level(const Level& other);
  GRAZE_API Level(Level&& other) noexcept;
  GRAZE_API Level& operator=(const Level& other);
  GRAZE_API Level& operator=(Level&& other) noexcept;
  GRAZE_API ~Level();

  /// The number of indices, solid or not.
  [[nodiscard]] GRAZE_API std::size_t size() const noexcept;
  /// The shape at an index. That of an empty cell is the cell.
  [[nodiscard]] GRAZE_API ShapeRef operator[](std::size_t index) const GRAZE_LIFETIMEBOUND;
  [[nodiscard]] GRAZE_API LevelSource source(std::size_t index) const GRAZE_LIFETIMEBOUND;
  /// The value of a property that it has or inherits. The name must match exactly.
  [[nodiscard]] GRAZE_API std::optional<std::string_view> property(
      std::size_t index, std::string_view name) const GRAZE_LIFETIMEBOUND;
  /// All of those, sorted by name.
  [[nodiscard]] GRAZE_API std::vector<Property> properties(std::size_t index) const;

  /// The objects and tiles that a selector matches, solid or not, ascending.
  [[nodiscard]] GRAZE_API std::vector<std::uint32_t> find(std::string_view selector) const;
  /// A copy with the same indices and other solids, as `LevelParts::select` chooses them: the
  /// ladders, say, to ask whether the hero is on one.
  [[nodiscard]] GRAZE_API Level select(const std::vector<std::string>& solids,
                                       const std::vector<std::string>& one_ways = {}) const;

  /// The cell of a tile layer that holds a point, empty or not.
  [[nodiscard]] GRAZE_API std::optional<std::uint32_t> cell_at(std::string_view layer,
                                                               Vec2 point) const;
  /// Changes a cell to 0, which is empty, or to another value of its map. Allocates only for a
  /// value that the map has not held before.
  GRAZE_API void set_tile(std::size_t index, std::uint32_t value);

  /// All that it holds, with the cells as they are now.
  [[nodiscard]] GRAZE_API const LevelParts& parts() const noexcept GRAZE_LIFETIMEBOUND;

 private:
  friend struct Internals;
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace graze
