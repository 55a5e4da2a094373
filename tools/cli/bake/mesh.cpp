#include "cli/bake/mesh.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "cli/io/files.hpp"

namespace graze::cli {
namespace {

/// The range of some numbers along one axis.
struct Interval {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();

  void add(double value) {
    low = std::min(low, value);
    high = std::max(high, value);
  }
  double length() const { return high - low; }

  /// The texels of `limits` that share some length with a range that is not empty.
  Run texels_within(Run limits) const {
    return {std::max(static_cast<int>(std::floor(low)), limits.first),
            std::min(static_cast<int>(std::ceil(high)), limits.end)};
  }
};

struct Vertices {
  std::vector<Texels> points;
  Interval x, y;

  double longer_side() const { return std::max(x.length(), y.length()); }
};

Vertices vertices_of(const MeshLists::List& list, const std::string& name, const Frame& frame,
                     std::string_view file) {
  if (list.size() % 2 != 0) refuse_mesh(frame, file, name + " has an x without a y");
  Vertices vertices;
  for (std::size_t i = 0; i < list.size(); i += 2) {
    const std::optional<double> x = atlas_number(list[i], -max_image_side);
    const std::optional<double> y = atlas_number(list[i + 1], -max_image_side);
    if (!x || !y) {
      refuse_mesh(frame, file,
                  "vertex " + std::to_string(i / 2) + " of " + name + ": " +
                      expected_atlas_number(-max_image_side));
    }
    vertices.points.push_back({*x, *y});
    vertices.x.add(*x);
    vertices.y.add(*y);
  }
  return vertices;
}

/// Catches a mesh that would silently hide its art, such as one with coordinates from 0 to 1.
void check_fit(const Vertices& in_sheet, const Vertices& in_sprite, const Frame& frame,
               std::string_view file) {
  if (!in_sprite.points.empty()) {
    if (in_sprite.points.size() != in_sheet.points.size()) {
      refuse_mesh(frame, file,
                  "vertices has " + std::to_string(in_sprite.points.size()) +
                      " points, but verticesUV has " + std::to_string(in_sheet.points.size()));
    }
    if (std::abs(in_sheet.longer_side() - in_sprite.longer_side()) > 1) {
      refuse_mesh(frame, file, "vertices and verticesUV differ in size; both must be in texels");
    }
  }
  const Texels size = frame.size_in_sheet();
  if (in_sheet.x.high < frame.corner.x || in_sheet.x.low > frame.corner.x + size.x ||
      in_sheet.y.high < frame.corner.y || in_sheet.y.low > frame.corner.y + size.y) {
    refuse_mesh(frame, file, "verticesUV lies outside the frame's rect in the sheet");
  }
}

bool has_area(const Triangle& triangle) {
  const auto [a, b, c] = triangle;
  return (b.x - a.x) * (c.y - a.y) != (b.y - a.y) * (c.x - a.x);
}

/// The range of x that a triangle covers in a row of texels.
Interval interval_in_row(const Triangle& triangle, int row) {
  Interval x;
  for (std::size_t i = 0; i < 3; ++i) {
    const Texels from = triangle[i];
    const Texels to = triangle[(i + 1) % 3];
    if (from.y >= row && from.y <= row + 1) x.add(from.x);
    for (const int line : {row, row + 1}) {
      if (line <= std::min(from.y, to.y) || line >= std::max(from.y, to.y)) continue;
      x.add(from.x + (line - from.y) * (to.x - from.x) / (to.y - from.y));
    }
  }
  return x;
}

}  // namespace

void refuse_mesh(const Frame& frame, std::string_view file, const std::string& cause) {
  throw FileError(file, "frame " + excerpt(frame.name), cause);
}

std::vector<Triangle> triangles_of(const MeshLists& mesh, const Frame& frame,
                                   std::string_view file) {
  if (mesh.vertices.empty() && mesh.vertices_uv.empty() && mesh.triangles.empty()) return {};
  if (mesh.vertices_uv.empty()) refuse_mesh(frame, file, "the mesh has no verticesUV");
  if (mesh.triangles.empty()) refuse_mesh(frame, file, "the mesh has no triangles");
  if (mesh.triangles.size() % 3 != 0) refuse_mesh(frame, file, "each triangle needs 3 indices");
  const Vertices in_sheet = vertices_of(mesh.vertices_uv, "verticesUV", frame, file);
  check_fit(in_sheet, vertices_of(mesh.vertices, "vertices", frame, file), frame, file);

  const std::size_t count = in_sheet.points.size();
  std::vector<Triangle> triangles(mesh.triangles.size() / 3);
  for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
    const double index = mesh.triangles[i].value_or(-1);
    if (index < 0 || index >= static_cast<double>(count) || index != std::floor(index)) {
      refuse_mesh(frame, file,
                  "triangle " + std::to_string(i / 3) + ": expected indices from 0 to " +
                      std::to_string(count - 1));
    }
    triangles[i / 3][i % 3] = in_sheet.points[static_cast<std::size_t>(index)];
  }
  return triangles;
}

// Conservative rasterisation, a row at a time.
Image masked(const Image& sheet, Run columns, Run rows, const std::vector<Triangle>& triangles) {
  Image image({columns.end - columns.first, rows.end - rows.first}, sheet.format);
  for (const Triangle& triangle : triangles) {
    if (!has_area(triangle)) continue;
    Interval y;
    for (const Texels corner : triangle) y.add(corner.y);
    const Run reached = y.texels_within(rows);
    for (int row = reached.first; row < reached.end; ++row) {
      const auto [first, end] = interval_in_row(triangle, row).texels_within(columns);
      if (first >= end) continue;
      std::copy(sheet.bytes.data() + sheet.offset(first, row),
                sheet.bytes.data() + sheet.offset(end, row),
                image.bytes.data() + image.offset(first - columns.first, row - rows.first));
    }
  }
  return image;
}

}  // namespace graze::cli
