#include <graze/sweep.hpp>

#include "batch/chunks.hpp"
#include "motion/first_hit.hpp"

namespace graze {

using namespace motion;

namespace {

/// Sweeps a view against an index. Most moves in a frame are short, and for those one batched
/// search for the boxes around their ways is much cheaper than a descent each.
template <class View>
class Volley {
 public:
  Volley(const View& movers, const float* delta_x, const float* delta_y, const TargetSet& targets,
         std::span<std::optional<Hit>> out)
      : movers_(movers), delta_x_(delta_x), delta_y_(delta_y), targets_(targets), out_(out) {}

  void run() {
    const IndexState* index = targets_.mask() != 0 ? targets_.index() : nullptr;
    const float short_move = index != nullptr ? index->tree.leaf_size() : -1;
    for_each_chunk(movers_.size(), batch, [&](simd::Range range) {
      std::size_t size = 0;
      for (std::size_t i = range.begin; i < range.begin + range.size; ++i) {
        const Vec2 move = delta(i);
        if (greater(std::abs(move.x), std::abs(move.y)) <= short_move &&
            can_hit(movers_[i], move)) {
          // Unlike `reset`, this does not branch on what was there.
          out_[i] = std::optional<Hit>();
          ways_.set(size++, to_box(padded(movers_[i], move).swept(move)),
                    static_cast<std::uint32_t>(i));
        } else {
          out_[i] = first_hit(movers_[i], move, targets_);
        }
      }
      if (size != 0) {
        targets_.kernel().collect(index->tree.tree(), ways_.columns(), size,
                                  {targets_.mask(), nullptr, nullptr, true}, sink(*this));
      }
      return true;
    });
  }

  /// Takes candidates grouped by mover. One whose group is split over two batches starts afresh.
  bool operator()(simd::Candidates found, std::size_t size) {
    for (std::size_t at = 0, end = 0; at < size; at = end) {
      while (end < size && found.a[end] == found.a[at]) ++end;
      const std::uint32_t i = ways_.tag[found.a[at]];
      const auto mover = movers_[i];
      if (i != last_) {
        FirstHit first(mover, delta(i), targets_);
        first.show(found.b + at, end - at);
        first.report(out_[i]);
        last_ = i;
      } else if (i != redone_) {
        out_[i] = first_hit(mover, delta(i), targets_);
        redone_ = i;
      }
    }
    return true;
  }

 private:
  static constexpr std::size_t batch = 256;

  Vec2 delta(std::size_t i) const { return {delta_x_[i], delta_y_[i]}; }

  const View& movers_;
  const float *delta_x_, *delta_y_;
  const TargetSet& targets_;
  std::span<std::optional<Hit>> out_;
  BoxScratch<batch> ways_;
  std::uint32_t last_ = no_index;
  std::uint32_t redone_ = no_index;
};

}  // namespace

void sweep_each(const AnyView& shapes, std::span<const float> delta_x,
                std::span<const float> delta_y, const Targets& targets,
                std::span<std::optional<Hit>> out, std::uint32_t mask) {
  const std::size_t size = lowered(shapes).size;
  require_length("delta_x", delta_x.size(), size);
  require_length("delta_y", delta_y.size(), size);
  require_length("the output", out.size(), size);
  const TargetSet set(targets, mask);
  std::visit(
      [&](const auto& view) { Volley(view, delta_x.data(), delta_y.data(), set, out).run(); },
      shapes);
}

}  // namespace graze
