#include <graze/sweep.hpp>

#include "casts/first_hit.hpp"

namespace graze {

using namespace core;

namespace {

/// Most moves in a frame are short. For those, one batched BVH query with their swept boxes is much
/// cheaper than a traversal each.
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
          // Unlike `reset`, assignment does not branch on the old value.
          out_[i] = std::optional<Hit>();
          set_box_at(swept_boxes_, size, padded(mover).swept(move));
          swept_boxes_.tag[size++] = static_cast<std::uint32_t>(i);
        } else {
          sweep_alone(i);
        }
      }
      if (size != 0) sweep_together(size);
      return true;
    });
  }

  /// Takes candidates grouped by mover. A mover whose group spans two batches is swept alone. A
  /// group that spans three means a pile, and ends the batched query.
  bool operator()(simd::Candidates found, std::size_t size) {
    for (std::size_t at = 0, end = 0; at < size; at = end) {
      while (end < size && found.a[end] == found.a[at]) ++end;
      const std::uint32_t row = found.a[at];
      const std::uint32_t i = swept_boxes_.tag[row];
      batches_ = row == row_ ? batches_ + 1 : 1;
      row_ = row;
      if (batches_ == 3) return false;
      if (batches_ == 2 || end - at > most_candidates) {
        sweep_alone(i);
        continue;
      }
      const auto mover = movers_[i];
      targets_.set_query(i);
      FirstHit first(mover, delta(i), targets_);
      first.test(found.b + at, end - at);
      first.report(out_[i]);
    }
    return true;
  }

 private:
  static constexpr std::size_t batch = 256;
  static constexpr std::size_t most_candidates = 64;

  Vec2 delta(std::size_t i) const { return {delta_x_[i], delta_y_[i]}; }

  void sweep_alone(std::size_t i) {
    targets_.set_query(i);
    out_[i] = first_hit(movers_[i], delta(i), targets_);
  }

  void sweep_together(std::size_t size) {
    row_ = no_index;
    const simd::LayerFilters filters{single_field(targets_.mask()), single_field(all_layers)};
    const simd::Collected done = targets_.kernel().pairs().collect(
        targets_.tree().boxes().tree(), swept_boxes_.columns(), size, filters,
        simd::CandidateIds::row_and_slot, sink(*this));
    work.steps += done.nodes_read;
    for (std::size_t row = row_ + 1; !done.complete && row < size; ++row)
      sweep_alone(swept_boxes_.tag[row]);
  }

  const Reader movers_;
  const FloatReader delta_x_, delta_y_;
  TargetSet& targets_;
  std::span<std::optional<Hit>> out_;
  BoxChunk<batch> swept_boxes_;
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
  TargetSet set(targets, filter, out.size());
  with_kind(internal(shapes), [&](const auto& movers) {
    BatchedSweeps(movers, FloatReader(x), FloatReader(y), set, out).run();
  });
}

}  // namespace graze
