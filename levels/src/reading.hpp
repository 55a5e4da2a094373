#pragma once

// What the readers of both editors share: the files, the level so far, and the limits on both.

#include <filesystem>
#include <graze/level_file.hpp>
#include <string>
#include <vector>

#include "files/file.hpp"
#include "files/json.hpp"
#include "scene/drawing.hpp"

namespace graze::levels {

using files::Json;
using Path = std::filesystem::path;

inline constexpr std::size_t max_file_bytes = 128 * files::mebibyte;
inline constexpr std::size_t max_level_values = 16'000'000;
/// For groups, for properties within properties, and for files that name files.
inline constexpr std::size_t max_nesting = 24;
/// For any coordinate or size.
inline constexpr double max_number = 1e9;

/// A limit on the sum of something over all the files of a level.
class Budget {
 public:
  Budget(std::size_t limit, const char* what) : limit_(limit), what_(what) {}

  /// Past the limit, calls `place.fail`.
  template <class Place>
  void spend(std::uint64_t amount, const Place& place) {
    if ((spent_ += amount) > limit_)
      place.fail("more than the limit of " + std::to_string(limit_) + ' ' + what_ + " in a level");
  }

 private:
  std::uint64_t limit_, spent_ = 0;
  const char* what_;
};

class Reading {
 public:
  /// Without `files`, it reads from the disk.
  Reading(Path first, const LevelFiles* files) : files_(files), open_{std::move(first)} {}

  /// The file that is being read.
  const Path& path() const { return open_.back(); }
  std::string name() const { return files::name_of(path()); }
  std::string bytes();
  /// The path of a file that the current one names.
  Path path_of(std::string name) const;
  /// Calls `read()` with another file as the current one. Throws if it is open already.
  template <class Read>
  auto within(const Path& other, Read read) {
    enter(other);
    auto result = read();
    open_.pop_back();
    return result;
  }

  /// Throws a `FileError` about the current file.
  [[noreturn]] void fail(std::string_view cause) const;

  /// A blank label that is no layer's takes no room: it gives its parent.
  std::uint32_t add(Label label);
  /// Adds a property. One that holds others becomes `name`, `name.member` and `name.0`.
  void add_property(const std::string& name, const Json& value, Label& label,
                    std::size_t depth = 0);
  void add_property(std::string name, std::string value, Label& label);
  void add(LevelParts::Map map);
  /// Adds an outline. A polygon that crosses itself is filled by the even-odd rule.
  std::uint32_t add(std::vector<Stroke> strokes);
  /// Gives an object these strokes, as a rect, a circle or a capsule where they are one.
  void add(LevelParts::Object object, std::vector<Stroke> strokes);

  Drawing level;
  Budget cells{std::size_t{1} << 24U, "cells"};
  Budget objects{std::size_t{1} << 18U, "objects"};
  Budget points{std::size_t{1} << 21U, "points of shapes"};

 private:
  void enter(const Path& other);

  const LevelFiles* files_;
  std::vector<Path> open_;
  Budget bytes_{2 * max_file_bytes, "bytes of files"};
  Budget text_{max_file_bytes, "bytes of names and properties"};
  Budget outlines_{std::size_t{1} << 17U, "outlines"};
  Budget maps_{max_maps, "tile maps"};
  Budget crossing_tests_{std::size_t{1} << 27U,
                         "pairs of close edges in polygons that cross themselves"};
};

/// The level in any kind of file, with the solids that it has without selectors.
Drawing read_drawing(const Path& path, int depth, const LevelFiles* files = nullptr);

/// Applies the selectors. A complaint names the file.
void select_solids(LevelParts& parts, const LevelOptions& options, bool needs_solids,
                   const Path& path);

}  // namespace graze::levels
