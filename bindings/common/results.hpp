#pragma once

// A call's result describes itself, so a binding turns it into arrays or objects without knowing
// the call. The names here are those that scripts see.

#include <array>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <optional>
#include <span>

#include "objects.hpp"

namespace graze::bindings {

/// An `index` is signed, and -1 for none. A `flag` is one byte, and the others four.
enum class Type : std::uint32_t { number, word, index, flag };

struct Field {
  const char* name;
  Type type;
  /// The numbers in one record: 2 for a point or a pair, and 4 for a box.
  std::uint32_t width = 1;
  /// If the field is a list, how many items share those numbers.
  std::uint32_t items = 1;

  [[nodiscard]] std::size_t bytes() const {
    return std::size_t{type == Type::flag ? 1U : 4U} * width;
  }
};

inline constexpr std::size_t max_fields = 18;

/// Where each field of a table goes.
using Destinations = std::array<std::byte*, max_fields>;

/// Records of one type. They stay valid until this thread's next call.
struct Table {
  std::span<const Field> fields{};
  std::size_t size = 0;
  /// Writes field `f` of record `i` at `to[f] + i * fields[f].bytes()`, and uses `to` up.
  void (*spread)(const Table& table, Destinations& to) = nullptr;
  const void* records = nullptr;
};

struct Result {
  /// Only a move has a second table: its hits.
  std::array<Table, 2> tables{};
  std::vector<Object> objects{};
};

struct MaybeIndex {
  std::uint32_t value;
};

/// A move as one row of arrays, with room for all of its hits.
struct MoveRow : MoveResult {};

struct PlacedSource : LevelSource {
  Rect box;
};

/// One row of `MoveColumns`.
struct Travel {
  Vec2 travel;
  std::uint8_t flags;
};

constexpr Field field_of(const char* name, float) { return {name, Type::number}; }
constexpr Field field_of(const char* name, Vec2) { return {name, Type::number, 2}; }
constexpr Field field_of(const char* name, Rect) { return {name, Type::number, 4}; }
constexpr Field field_of(const char* name, std::uint32_t) { return {name, Type::word}; }
constexpr Field field_of(const char* name, Pair) { return {name, Type::word, 2}; }
constexpr Field field_of(const char* name, MaybeIndex) { return {name, Type::index}; }
constexpr Field field_of(const char* name, bool) { return {name, Type::flag}; }
constexpr Field field_of(const char* name, std::uint8_t) { return {name, Type::flag}; }
template <class T, std::size_t size>
constexpr Field field_of(const char* name, std::array<T, size>) {
  const Field item = field_of(name, T{});
  return {name, item.type, item.width * std::uint32_t{size}, size};
}

/// The fields of a row's hits. Unused places have no index and no normal.
template <class Visit>
void each_hit_field(const MoveHits& hits, Visit visit) {
  std::array<MaybeIndex, MoveHits::most> groups{}, indices{};
  std::array<Vec2, MoveHits::most> normals{};
  for (std::size_t i = 0; i < MoveHits::most; ++i) {
    const MoveHit hit = i < hits.size() ? hits[i] : MoveHit{no_index, no_index, {}};
    groups[i] = {hit.group};
    indices[i] = {hit.index};
    normals[i] = hit.normal;
  }
  visit("hit_group", groups[0]);
  visit("hit_index", indices[0]);
  visit("hit_count", static_cast<std::uint32_t>(hits.size()));
  visit("hit_groups", groups);
  visit("hit_indices", indices);
  visit("hit_normals", normals);
}

/// Calls `visit(name, value)` for each field of a record. A plain value is one field with no name.
template <class Record, class Visit>
void each_field(const Record& record, Visit visit) {
  if constexpr (std::is_same_v<Record, std::optional<Hit>>) {
    each_field(record.value_or(Hit{1, {}, {}, {}, no_index, false}), visit);
  } else if constexpr (std::is_same_v<Record, Hit>) {
    visit("index", MaybeIndex{record.index});
    visit("t", record.t);
    visit("normal", record.normal);
    visit("point", record.point);
    visit("travel", record.travel);
    visit("started_inside", record.started_inside);
  } else if constexpr (std::is_same_v<Record, Contact>) {
    visit("normal", record.normal);
    visit("depth", record.depth);
    visit("push", record.push);
  } else if constexpr (std::is_same_v<Record, std::optional<Closest>>) {
    each_field(record.value_or(Closest{INFINITY, {}, {}, no_index}), visit);
  } else if constexpr (std::is_same_v<Record, Closest>) {
    visit("index", MaybeIndex{record.index});
    visit("distance", record.distance);
    visit("on_a", record.on_a);
    visit("on_b", record.on_b);
  } else if constexpr (std::is_same_v<Record, Manifold>) {
    const auto& [first, second] = record.points;
    visit("pairs", Pair{record.a, record.b});
    visit("normal", record.normal);
    visit("count", record.count);
    visit("at", Rect{first.at, second.at});
    visit("gap", Vec2{first.gap, second.gap});
    visit("id", Pair{first.id, second.id});
  } else if constexpr (std::is_same_v<Record, Capsule>) {
    visit("a", record.a);
    visit("b", record.b);
    visit("radius", record.radius);
  } else if constexpr (std::is_same_v<Record, PlacedSource>) {
    visit("id", record.id);
    visit("solid", (record.layers & Level::solid) != 0);
    visit("one_way", (record.layers & (Level::solid | Level::one_way)) == Level::one_way);
    visit("position", record.position);
    visit("bounds", record.box);
    visit("is_tile", record.is_tile);
    visit("column", static_cast<std::uint32_t>(record.column));
    visit("row", static_cast<std::uint32_t>(record.row));
    visit("tile", record.tile);
  } else if constexpr (std::is_same_v<Record, Neighbor>) {
    visit("index", MaybeIndex{record.index});
    visit("distance", record.distance);
  } else if constexpr (std::is_same_v<Record, SweptPair>) {
    visit("pairs", Pair{record.a, record.b});
    visit("t", record.t);
    visit("normal", record.normal);
  } else if constexpr (std::is_same_v<Record, MoveHit>) {
    visit("group", record.group);
    visit("index", record.index);
    visit("normal", record.normal);
  } else if constexpr (std::is_same_v<Record, Travel>) {
    visit("travel", record.travel);
    visit("on_floor", (record.flags & MoveColumns::on_floor) != 0);
    visit("on_wall", (record.flags & MoveColumns::on_wall) != 0);
    visit("on_ceiling", (record.flags & MoveColumns::on_ceiling) != 0);
    visit("on_wall_left", (record.flags & MoveColumns::on_wall_left) != 0);
    visit("on_wall_right", (record.flags & MoveColumns::on_wall_right) != 0);
    visit("crushed", (record.flags & MoveColumns::crushed) != 0);
  } else if constexpr (std::is_base_of_v<MoveResult, Record>) {
    visit("travel", record.travel);
    visit("on_floor", record.on_floor);
    visit("on_wall", record.on_wall);
    visit("on_ceiling", record.on_ceiling);
    visit("on_wall_left", record.on_wall_left);
    visit("on_wall_right", record.on_wall_right);
    visit("crushed", record.crushed);
    visit("floor_normal", record.floor_normal);
    visit("wall_normal", record.wall_normal);
    visit("floor_group", MaybeIndex{record.floor_group});
    visit("floor_index", MaybeIndex{record.floor_index});
    visit("floor_motion", record.floor_motion);
    if constexpr (std::is_same_v<Record, MoveRow>) each_hit_field(record.hits, visit);
  } else {
    visit("", record);
  }
}

/// `Shown` is the stored type, or one that wraps it to show other fields.
template <class Shown, class Stored>
Table table_of(std::span<const Stored> records) {
  static const std::vector<Field> fields = [] {
    std::vector<Field> found;
    each_field(Shown{},
               [&](const char* name, auto value) { found.push_back(field_of(name, value)); });
    return found;
  }();
  const auto spread = [](const Table& table, Destinations& to) {
    for (const Stored& record : std::span(static_cast<const Stored*>(table.records), table.size)) {
      std::size_t field = 0;
      each_field(Shown{record}, [&](const char* /*name*/, auto value) {
        std::memcpy(to[field], &value, sizeof value);
        to[field++] += sizeof value;
      });
    }
  };
  return {fields, records.size(), spread, records.data()};
}

/// This thread's room for the results of a type.
template <class T>
std::vector<T>& scratch() {
  thread_local std::vector<T> records;
  return records;
}

/// Calls `fill` with room for `size` results.
template <class Stored, class Shown = Stored, class Fill>
Result list(std::size_t size, Fill fill) {
  std::vector<Stored>& records = scratch<Stored>();
  records.resize(size);
  fill(records);
  return {{table_of<Shown, Stored>(records)}};
}

/// The same for a `fill` that sets the size.
template <class Stored, class Fill>
Result list(Fill fill) {
  return list<Stored>(scratch<Stored>().size(), fill);
}

/// A list of one record, or of none.
template <class T>
Result one(const std::optional<T>& record) {
  thread_local T kept{};
  if (record) kept = *record;
  return {{table_of<T, T>({&kept, record ? 1U : 0U})}};
}

template <class T>
Result one(const T& record) {
  return one(std::optional(record));
}

inline Result one(bool flag) { return one(static_cast<std::uint8_t>(flag)); }

inline Result made(Object object) {
  Result result;
  result.objects.push_back(std::move(object));
  return result;
}

}  // namespace graze::bindings
