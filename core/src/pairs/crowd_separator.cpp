#include "pairs/crowd_separator.hpp"

#include <algorithm>
#include <array>

#include "pairs/pushes.hpp"

namespace graze::core {

namespace {

/// Above this many pairs per shape, each shape samples a few of its overlaps from a BVH instead.
constexpr std::uint64_t most_pairs_each = 48;

float share_of(const FloatReader& masses, std::uint32_t own, std::uint32_t other) {
  const double mass = masses[own];
  return mass > 0 ? static_cast<float>(mass / (mass + double{masses[other]})) : 0;
}

bool all_on_a_layer(const simd::Shapes& shapes) {
  const WordReader layers(shapes.layers);
  std::size_t i = 0;
  const std::size_t end = is_single(shapes.layers) ? 1 : shapes.size;
  while (i < end && layers[i] != 0) ++i;
  return i == end;
}

}  // namespace

class CrowdSeparator::Sink final : public CandidateSink {
 public:
  Sink(CrowdSeparator& scratch, const PairJob& job, const simd::Field& inverse_mass)
      : scratch_(scratch),
        job_(job),
        masses_(inverse_mass),
        equal_masses_(is_single(inverse_mass) && masses_[0] > 0),
        all_on_layers_(all_on_a_layer(job.a.shapes)) {}

  void restart(std::size_t lists) override {
    std::fill_n(scratch_.sums_.begin(), job_.a.size, simd::PackedBound{});
    scratch_.lists_.restart(lists, scratch_.unused_);
    lists_ = lists;
  }

  std::size_t sweep_near(Kernels kernel, std::size_t list, Bound bound,
                         const simd::SortedBounds& sorted, simd::Range rows, std::size_t size,
                         simd::Candidates out) override {
    if (bound != Bound::disc || !all_on_layers_)
      return kernel.pairs().sweep_near(bound, sorted, rows, out);
    const std::size_t reached = std::min(rows.size + simd::near_successors, size - rows.begin);
    const auto index = [tags = sorted.columns.tag + rows.begin](std::size_t row) {
      return tags[row] & simd::index_bits;
    };
    std::array<float, simd::near_batch + 2 * simd::max_lanes> masses;
    for (std::size_t row = 0; !equal_masses_ && row < masses.size(); ++row)
      masses[row] = row < reached ? masses_[index(row)] : 0;
    std::array<simd::PackedBound, masses.size()> sums;
    const std::size_t left = kernel.response().push_near(
        sorted, rows, equal_masses_ ? nullptr : masses.data(), sums.data(), out);
    add_all(list, reached, index, [&](std::size_t row) { return sums[row]; });
    return left;
  }

  std::size_t take(std::size_t list, simd::Candidates candidates, std::size_t size,
                   Tested tested) override {
    const std::size_t kept = job_.keep_pairs(candidates, size, tested);
    for_each_chunk(kept, push_batch, [&](simd::Range range) {
      const simd::Candidates pairs{candidates.a + range.begin, candidates.b + range.begin};
      std::array<Vec2, push_batch> pushes;
      find_pushes(
          job_.kernel, job_.a.shapes, pairs, range.size, [](std::size_t) { return std::size_t{0}; },
          pushes.data());
      const auto add_shares = [&](const std::uint32_t* own, const std::uint32_t* other,
                                  float sign) {
        add_all(
            list, range.size, [own](std::size_t row) { return own[row]; },
            [&, equal_masses = equal_masses_](std::size_t row) {
              const float share =
                  sign * (equal_masses ? 0.5F : share_of(masses_, own[row], other[row]));
              return simd::PackedBound{{pushes[row].x * share, pushes[row].y * share, 1, 0}};
            });
      };
      add_shares(pairs.a, pairs.b, 1);
      add_shares(pairs.b, pairs.a, -1);
      return true;
    });
    return kept;
  }

  void finish() {
    for (const std::span<const Share> list : scratch_.lists_.written()) {
      for (const Share& share : list) add(scratch_.sums_.data(), share.index, share.part);
    }
  }

 private:
  template <class IndexIn, class PartIn>
  void add_all(std::size_t list, std::size_t size, IndexIn index_in, PartIn part_in) {
    if (lists_ == 1) {
      simd::PackedBound* const sums = scratch_.sums_.data();
      for (std::size_t row = 0; row < size; ++row) add(sums, index_in(row), part_in(row));
    } else {
      Share* const out = scratch_.lists_[list].append(size);
      for (std::size_t row = 0; row < size; ++row) out[row] = {index_in(row), part_in(row)};
    }
  }

  CrowdSeparator& scratch_;
  const PairJob& job_;
  FloatReader masses_;
  bool equal_masses_, all_on_layers_;
  std::size_t lists_ = 1;
};

void CrowdSeparator::sum_listed(const PairJob& job, const FloatReader& masses) {
  std::fill_n(sums_.begin(), job.a.size, simd::PackedBound{});
  for (const auto [a, b] : pairs_) {
    ++sums_[a].values[2];
    ++sums_[b].values[2];
  }
  const auto overlaps_of = [&](std::uint32_t i) {
    return masses[i] > 0 ? static_cast<std::size_t>(sums_[i].values[2]) : 0;
  };
  provide(pushes_, pairs_.size());
  const std::size_t jobs = jobs_for(8 * pairs_.size());
  job.jobs.run(jobs, [&](std::size_t number, std::size_t /*slot*/) {
    const simd::Range own = share_of(number, jobs, pairs_.size());
    for_each_chunk(own.size, push_batch, [&](simd::Range range) {
      const std::size_t first = own.begin + range.begin;
      std::array<std::uint32_t, push_batch + simd::max_lanes> a{};
      std::array<std::uint32_t, a.size()> b{};
      for (std::size_t k = 0; k < range.size; ++k) {
        a[k] = pairs_[first + k].a;
        b[k] = pairs_[first + k].b;
      }
      find_pushes(
          job.kernel, job.a.shapes, {a.data(), b.data()}, range.size,
          [&](std::size_t k) { return std::min(overlaps_of(a[k]), overlaps_of(b[k])); },
          &pushes_[first]);
      return true;
    });
  });
  for (std::size_t k = 0; k < pairs_.size(); ++k) {
    const auto add_share = [&](std::uint32_t own, std::uint32_t other, float sign) {
      const float share = sign * share_of(masses, own, other);
      add(sums_.data(), own, {{pushes_[k].x * share, pushes_[k].y * share, 0, 0}});
    };
    add_share(pairs_[k].a, pairs_[k].b, 1);
    add_share(pairs_[k].b, pairs_[k].a, -1);
  }
}

/// For dense crowds: each shape sums a pseudo-random sample of up to `full_overlaps + 1` overlaps.
void CrowdSeparator::search(const PairJob& job, const simd::Field& inverse_mass) {
  work.pair_strategy = PairStrategy::partner_search;
  const simd::Shapes& shapes = job.a.shapes;
  std::fill_n(sums_.begin(), shapes.size, simd::PackedBound{});
  tree_.build(job.kernel, job.a);
  const WordReader layers(shapes.layers);
  const FloatReader masses(inverse_mass);
  const std::size_t jobs = jobs_for(8 * shapes.size);
  job.jobs.run(jobs, [&](std::size_t number, std::size_t /*slot*/) {
    const simd::Range own = share_of(number, jobs, shapes.size);
    for (auto i = static_cast<std::uint32_t>(own.begin); i < own.begin + own.size; ++i) {
      if (layers[i] == 0) continue;
      std::array<std::uint32_t, full_overlaps + 1> others;
      const std::size_t size = with_shape(shapes, i, [&](const ShapeRef& shape) {
        return tree_.sample_overlaps(shape, i, others);
      });
      // The lower index comes first, so that both shapes of a pair compute the same push.
      std::array<std::uint32_t, others.size()> a;
      std::array<std::uint32_t, others.size()> b;
      std::array<Vec2, others.size()> pushes;
      for (std::size_t k = 0; k < size; ++k) std::tie(a[k], b[k]) = std::minmax(i, others[k]);
      const auto crowding = [&](std::size_t k) {
        return masses[a[k]] > 0 && masses[b[k]] > 0 ? size : 0;
      };
      find_pushes(job.kernel, shapes, {a.data(), b.data()}, size, crowding, pushes.data());
      for (std::size_t k = 0; k < size; ++k) {
        const float share = share_of(masses, i, others[k]) * (a[k] == i ? 1.0F : -1.0F);
        add(sums_.data(), i, {{pushes[k].x * share, pushes[k].y * share, 1, 0}});
      }
    }
  });
}

void CrowdSeparator::run(PairLister& lister, const PairJob& job, const simd::Field& inverse_mass,
                         std::span<Vec2> push) {
  provide(sums_, push.size() + simd::max_lanes);
  Sink sink(*this, job, inverse_mass);
  const std::uint64_t most = most_pairs_each * push.size();
  const bool has_parts =
      job.a.shapes.kind == simd::Kind::outline || job.a.shapes.kind == simd::Kind::proxy;
  if (has_parts ? !lister.list(job, {most, most}, pairs_)
                : !lister.broad_phase.run(job.search(sink, {most, most}))) {
    search(job, inverse_mass);
  } else if (has_parts) {
    lister.join(job, SIZE_MAX);
    sum_listed(job, FloatReader(inverse_mass));
  } else {
    sink.finish();
  }
  job.kernel.response().scale_sums(sums_.data(), push.size(), full_overlaps, push.data());
}

}  // namespace graze::core
