// `move_and_slide_each`. A kernel finds the bodies that are near no tile, which is most of a crowd.
// The rest move one by one.

#include <algorithm>
#include <array>
#include <cstring>
#include <graze/move.hpp>

#include "base/hints.hpp"
#include "base/scratch.hpp"
#include "mover/move_one.hpp"
#include "search/box_store.hpp"

namespace graze {

using namespace core;

namespace {

constexpr std::size_t bodies_per_chunk = 256;

class WholeResults {
 public:
  explicit WholeResults(std::span<MoveResult> out) : out_(out) {}

  simd::Shapes travels() const {
    return points(internal(column(out_, &MoveResult::travel, &Vec2::x)),
                  internal(column(out_, &MoveResult::travel, &Vec2::y)), out_.size());
  }

  void set_all_free(simd::Range range, const CircleReader moves) const {
    for (std::size_t i = range.begin; i < range.begin + range.size; ++i) {
      set_free(moved(moves[i].center, {0, 0}), out_[i]);
      // A horde's results outgrow the cache, and the stores would wait for each line.
      const MoveResult& later = out_[std::min<std::size_t>(i + 24, out_.size() - 1)];
      GRAZE_PREFETCH(&later);
      GRAZE_PREFETCH(&later.floor_motion);
    }
  }

  template <class Fill>
  void set(std::size_t i, Fill fill) const {
    fill(out_[i]);
  }

 private:
  std::span<MoveResult> out_;
};

class ShortResults {
 public:
  explicit ShortResults(const MoveColumns& out) : out_(out) {}

  simd::Shapes travels() const {
    return points(array_field(out_.travel_x.data()), array_field(out_.travel_y.data()),
                  out_.travel_x.size());
  }

  void set_all_free(simd::Range range, const CircleReader moves) const {
    float* const x = out_.travel_x.data();
    float* const y = out_.travel_y.data();
    for (std::size_t i = range.begin; i < range.begin + range.size; ++i) {
      const Vec2 travel = moved(moves[i].center, {0, 0});
      x[i] = travel.x;
      y[i] = travel.y;
    }
    if (!out_.flags.empty()) std::fill_n(&out_.flags[range.begin], range.size, 0);
  }

  template <class Fill>
  void set(std::size_t i, Fill fill) {
    fill(move_);
    out_.travel_x[i] = move_.travel.x;
    out_.travel_y[i] = move_.travel.y;
    if (out_.flags.empty()) return;
    const auto bit = [](bool is_set, std::uint8_t value) { return is_set ? value : 0; };
    out_.flags[i] = static_cast<std::uint8_t>(
        bit(move_.on_floor, MoveColumns::on_floor) | bit(move_.on_wall, MoveColumns::on_wall) |
        bit(move_.on_ceiling, MoveColumns::on_ceiling) | bit(move_.crushed, MoveColumns::crushed) |
        bit(move_.on_wall_left, MoveColumns::on_wall_left) |
        bit(move_.on_wall_right, MoveColumns::on_wall_right));
  }

 private:
  MoveColumns out_;
  MoveResult move_;
};

/// Lists the bodies of a range that may touch a tile, or are invalid. Returns their count.
std::size_t list_hindered(const simd::Shapes& bodies, const simd::Shapes& moves, simd::Range range,
                          const SolidGroups& tiles, BoxChunk<bodies_per_chunk>& swept,
                          std::uint32_t* out) {
  // Invalid bodies and moves get no box.
  const std::size_t size =
      kernels().pairs().load_columns({&bodies, &moves}, range, 0, Bound::box, swept.columns());
  std::array<std::uint8_t, bodies_per_chunk + simd::max_lanes> near{};
  tiles.flag_near(swept.columns(), size, near.data());
  std::size_t count = 0;
  for (std::size_t first = 0; first < size; first += sizeof(std::uint64_t)) {
    std::uint64_t any = 0;
    std::memcpy(&any, &near[first], sizeof any);
    for (std::size_t row = first; any != 0 && row < first + sizeof any; ++row) {
      out[count] = swept.tag[row];
      count += row < size ? near[row] : 0U;
    }
  }
  for (std::size_t i = range.begin, row = 0; size != range.size && i < range.begin + range.size;
       ++i) {
    if (row < size && swept.tag[row] == i) {
      ++row;
    } else {
      out[count++] = static_cast<std::uint32_t>(i);
    }
  }
  return count;
}

template <class Results>
void move_each(const ShapeView& shapes, const Column<float>& delta_x, const Column<float>& delta_y,
               std::span<const Solids> groups, const MoveOptions& options, Results out) {
  SharedLength shared(shapes.size());
  const simd::Shapes moves =
      points(shared.checked("delta_x", delta_x), shared.checked("delta_y", delta_y), shapes.size());
  const MoverConfig config(options);
  SolidGroups solids(groups, options.drop_through, shapes.size());
  const simd::Shapes& bodies = internal(shapes);
  const simd::Shapes travels = out.travels();
  const CircleReader deltas(moves);
  const auto move_alone = [&](std::size_t i) {
    with_shape(bodies, i, [&](const ShapeRef& body) {
      solids.set_query(i, body, travels);
      out.set(
          i, [&](MoveResult& result) { move_one(body, deltas[i].center, solids, config, result); });
    });
  };
  if (!solids.are_still_tiles()) {
    for (std::size_t i = 0; i < bodies.size; ++i) move_alone(i);
    return;
  }
  BoxChunk<bodies_per_chunk> swept{};
  for_each_chunk(bodies.size, bodies_per_chunk, [&](simd::Range range) {
    std::array<std::uint32_t, bodies_per_chunk + 1> hindered;
    const std::size_t count = list_hindered(bodies, moves, range, solids, swept, hindered.data());
    out.set_all_free(range, deltas);
    for (const std::uint32_t i : std::span(hindered.data(), count)) move_alone(i);
    return true;
  });
}

}  // namespace

void move_and_slide_each(const ShapeView& shapes, const Column<float>& delta_x,
                         const Column<float>& delta_y, std::span<const Solids> groups,
                         std::span<MoveResult> out, const MoveOptions& options) {
  require_length("the output", out.size(), shapes.size());
  move_each(shapes, delta_x, delta_y, groups, options, WholeResults(out));
}

void move_and_slide_each(const ShapeView& shapes, const Column<float>& delta_x,
                         const Column<float>& delta_y, std::span<const Solids> groups,
                         MoveColumns out, const MoveOptions& options) {
  require_length("MoveColumns::travel_x", out.travel_x.size(), shapes.size());
  require_length("MoveColumns::travel_y", out.travel_y.size(), shapes.size());
  require_length_or_empty("MoveColumns::flags", out.flags.size(), shapes.size());
  move_each(shapes, delta_x, delta_y, groups, options, ShortResults(out));
}

}  // namespace graze
