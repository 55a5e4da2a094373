#include <graze/sweep.hpp>

#include "queries/first_hit.hpp"

namespace graze {

using namespace core;

namespace {

/// Most moves in a frame are short. Against an index, one batched search for the boxes around their
/// ways is much cheaper than a descent each.
template <class Reader>
class BatchedSweeps {
 public:
  BatchedSweeps(const Reader& movers, FloatReader delta_x, FloatReader delta_y, TargetSet& targets,
                std::span<std::optional<Hit>> out)
      : movers_(movers), delta_x_(delta_x), delta_y_(delta_y), targets_(targets), out_(out) {}

  void run() {
    const bool indexed = targets_.form() == TargetSet::Form::index;
    const float short_move = indexed ? targets_.tree().boxes().leaf_size() : -1;
    for_each_chunk(out_.size(), batch, [&](simd::Range range) {
      std::size_t size = 0;
      for (std::size_t i = range.begin; i < range.begin + range.size; ++i) {
        const auto mover = movers_[i];
        const Vec2 move = delta(i);
        if (greater(std::abs(move.x), std::abs(move.y)) <= short_move && can_sweep(mover, move)) {
          // Unlike `reset`, this does not branch on what was there.
          out_[i] = std::optional<Hit>();
          set_box_at(ways_, size, padded(mover).swept(move));
          ways_.tag[size++] = static_cast<std::uint32_t>(i);
        } else {
          sweep_alone(i);
        }
      }
      if (size != 0) sweep_together(size);
      return true;
    });
  }

  /// Takes candidates grouped by mover. One whose group is split over two batches is swept alone.
  /// If it fills a third it is in a pile, and the batched search is given up.
  bool operator()(simd::Candidates found, std::size_t size) {
    for (std::size_t at = 0, end = 0; at < size; at = end) {
      while (end < size && found.a[end] == found.a[at]) ++end;
      const std::uint32_t row = found.a[at];
      const std::uint32_t i = ways_.tag[row];
      batches_ = row == row_ ? batches_ + 1 : 1;
      row_ = row;
      if (batches_ == 3) return false;
      if (batches_ == 2 || end - at > most_candidates) {
        sweep_alone(i);
        continue;
      }
      const auto mover = movers_[i];
      targets_.ask_as(i);
      FirstHit first(mover, delta(i), targets_);
      first.show(found.b + at, end - at);
      first.report(out_[i]);
    }
    return true;
  }

 private:
  static constexpr std::size_t batch = 256;
  static constexpr std::size_t most_candidates = 64;

  Vec2 delta(std::size_t i) const { return {delta_x_[i], delta_y_[i]}; }

  void sweep_alone(std::size_t i) {
    targets_.ask_as(i);
    out_[i] = first_hit(movers_[i], delta(i), targets_);
  }

  void sweep_together(std::size_t size) {
    row_ = no_index;
    const simd::LayerFilters filters{single_field(targets_.mask()), single_field(all_layers)};
    const simd::Collected done =
        targets_.kernel().collect(targets_.tree().boxes().tree(), ways_.columns(), size, filters,
                                  simd::Naming::row_and_slot, sink(*this));
    work.steps += done.nodes_read;
    for (std::size_t row = row_ + 1; !done.complete && row < size; ++row)
      sweep_alone(ways_.tag[row]);
  }

  const Reader movers_;
  const FloatReader delta_x_, delta_y_;
  TargetSet& targets_;
  std::span<std::optional<Hit>> out_;
  BoxChunk<batch> ways_;
  /// The latest mover with candidates, and in how many batches it had some.
  std::uint32_t row_ = no_index;
  std::uint32_t batches_ = 0;
};

}  // namespace

void sweep_each(const ShapeView& shapes, const Column<float>& delta_x, const Column<float>& delta_y,
                const TargetsRef& targets, std::span<std::optional<Hit>> out, Filter filter) {
  SharedLength shared(shapes.size());
  const simd::Field x = shared.checked("delta_x", delta_x);
  const simd::Field y = shared.checked("delta_y", delta_y);
  require_length("the output", out.size(), shapes.size());
  TargetSet set(targets, filter, TargetSet::Askers::each);
  with_kind(lowered(shapes), [&](const auto& movers) {
    BatchedSweeps(movers, FloatReader(x), FloatReader(y), set, out).run();
  });
}

}  // namespace graze
