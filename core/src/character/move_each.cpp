// Most of a crowd is near no tile. Lanes find those bodies, and the rest move one by one.

#include <algorithm>
#include <array>
#include <graze/move.hpp>

#include "base/hints.hpp"
#include "base/scratch.hpp"
#include "broad/box_store.hpp"
#include "character/move_one.hpp"

namespace graze {

using namespace core;

void move_and_slide_each(const ShapeView& shapes, const Column<float>& delta_x,
                         const Column<float>& delta_y, std::span<const Solids> groups,
                         std::span<MoveResult> out, const MoveOptions& options) {
  SharedLength shared(shapes.size());
  const simd::Shapes moves =
      points(shared.checked("delta_x", delta_x), shared.checked("delta_y", delta_y), shapes.size());
  require_length("the output", out.size(), shapes.size());
  const Gait gait(options);
  SolidGroups solids(groups, options.drop_through, TargetSet::Askers::each);
  const simd::Shapes& bodies = lowered(shapes);
  const FloatReader xs(moves.fields[0]);
  const FloatReader ys(moves.fields[1]);

  constexpr std::size_t batch = 256;
  const bool on_tiles = solids.are_still_tiles();
  BoxChunk<batch> ways{};
  for_each_chunk(out.size(), batch, [&](simd::Range range) {
    // Invalid bodies and moves get no box.
    const std::size_t size = on_tiles ? kernels().load_columns({&bodies, &moves}, range, 0,
                                                               simd::Bound::box, ways.columns())
                                      : 0;
    std::array<std::uint8_t, batch + simd::max_lanes> near{};
    if (on_tiles) solids.flag_near(ways.columns(), size, near.data());
    const auto move_alone = [&](std::size_t i) {
      solids.ask_as(i);
      with_shape(bodies, i, [&](const ShapeRef& body) {
        move_one(body, {xs[i], ys[i]}, solids, gait, out[i]);
      });
    };
    for (std::size_t i = range.begin, row = 0; size != range.size && i < range.begin + range.size;
         ++i) {
      if (row < size && ways.tag[row] == i)
        ++row;
      else
        move_alone(i);
    }
    std::array<std::uint32_t, batch> slow;
    std::size_t count = 0;
    for (std::size_t row = 0; row < size; ++row) {
      const std::uint32_t i = slow[count] = ways.tag[row];
      set_free(moved(Vec2{xs[i], ys[i]}, {0, 0}), out[i]);
      count += near[row];
      // A horde's results outgrow the cache, and the stores would wait for each line.
      const MoveResult& later = out[std::min<std::size_t>(i + 24, out.size() - 1)];
      GRAZE_PREFETCH(&later);
      GRAZE_PREFETCH(&later.hits);
    }
    for (std::size_t k = 0; k < count; ++k) move_alone(slow[k]);
    return true;
  });
}

}  // namespace graze
