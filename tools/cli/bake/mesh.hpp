#pragma once

// TexturePacker's polygon packing. The rects of frames may then overlap, and a frame's art is only
// what its triangles cover.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/bake/atlas.hpp"

namespace graze::cli {

/// A frame's mesh as its file lists it, flattened. A list that is absent is empty, and an entry
/// that is no number has no value.
struct MeshLists {
  using List = std::vector<std::optional<double>>;

  /// x, y, x, y, ... in the sprite, and in the sheet.
  List vertices, vertices_uv;
  /// Three indices for each triangle.
  List triangles;
};

/// Throws a `FileError` that names the frame.
[[noreturn]] void refuse_mesh(const Frame& frame, std::string_view file, const std::string& cause);

/// The mesh's triangles in the sheet; none if all lists are empty. Refuses a malformed mesh.
std::vector<Triangle> triangles_of(const MeshLists& mesh, const Frame& frame,
                                   std::string_view file);

/// The part of `sheet` in these columns and rows, which lie inside it. Texels that share no area
/// with a triangle are clear.
Image masked(const Image& sheet, Run columns, Run rows, const std::vector<Triangle>& triangles);

}  // namespace graze::cli
