#pragma once

// The handles, and the C++ forms of the structs that C calls take.

#include <vector>

#include "c_api/call.hpp"

struct graze_proxies {
  std::vector<graze::Proxy> table;
};

struct graze_outlines {
  std::vector<graze::Outline> table;
  /// Names the table's contents: no other table has it, and it changes with each new outline.
  std::uint64_t version = 0;
};

struct graze_job {
  graze::Job job;
};

struct graze_finder {
  struct Adapter final : graze::Executor {
    graze_executor given{};

    void run(std::uint32_t jobs, Job job) override {
      const graze_job wrapped{job};
      given.run(given.context, jobs, &wrapped);
    }
  };

  graze::PairFinder finder;
  Adapter executor;
  std::vector<graze::Pair> pairs;
  std::vector<graze::SweptPair> swept;
};

struct graze_tracker {
  graze::PairTracker tracker;
};

struct graze_index {
  graze::Index index;
};

struct graze_level {
  graze::Level level;
};

namespace graze::c_api {

inline Vec2 to_vec(graze_vec2 v) { return {v.x, v.y}; }

// These throw for null pointers and unknown kinds; `name` is the parameter's.

ShapeRef to_shape(const graze_shape* shape, const char* name = "shape");
ShapeView to_view(const graze_view* view, const char* name = "shapes");
TileView to_tiles(const graze_tiles* tiles);
TileMap to_map(const graze_tiles& tiles);
ImageView to_image(const graze_image* image);

template <class T>
Column<T> to_column(const graze_column* given, std::size_t count, const char* name) {
  if (required(given, name).first == nullptr && count != 0) is_null(name);
  return column(static_cast<const T*>(given->first), count, given->stride);
}

/// For a column that may be left out.
template <class T>
Column<T> optional_column(const graze_column* given, std::size_t count, const char* name,
                          Column<T> usual = {}) {
  return given != nullptr ? to_column<T>(given, count, name) : usual;
}

struct Movers {
  ShapeView shapes;
  Column<float> delta_x, delta_y;

  Movers(const graze_movers* given, const char* name)
      : shapes(to_view(required(given, name).shapes)),
        delta_x(optional_column<float>(given->delta_x, shapes.size(), "delta_x", 0)),
        delta_y(optional_column<float>(given->delta_y, shapes.size(), "delta_y", 0)) {}
};

/// What a C call's `targets` stand for.
struct Filtered {
  TargetsRef targets;
  Filter filter;
  /// How many shapes or cells they have.
  std::size_t size = 1;

  explicit Filtered(const graze_targets* given);
};

}  // namespace graze::c_api
