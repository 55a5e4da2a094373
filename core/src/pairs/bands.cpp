#include "pairs/bands.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>

#include "pairs/grid_estimator.hpp"
#include "search/sample.hpp"

namespace graze::core {

namespace {

/// Loads `rows` of the concatenation of both sources.
std::size_t load(const PairSearch& search, simd::Range rows, simd::PackedBounds out) {
  const auto from = [&](const BoxSource& source, simd::Range range, simd::PackedBounds to) {
    return range.size == 0 ? 0
                           : source.load(range, search.flags_of(source), search.shared_bound(), to);
  };
  const std::size_t split = std::clamp(search.a.size, rows.begin, rows.begin + rows.size);
  const std::size_t size = from(search.a, {rows.begin, split - rows.begin}, out);
  return size + from(search.b, {split - search.a.size, rows.begin + rows.size - split},
                     from_row(out, size));
}

/// Bands grow with the input, or they would become so thin that many boxes cross them.
std::size_t bands_for(std::size_t rows) {
  const auto by_root = static_cast<std::size_t>(std::sqrt(static_cast<double>(rows)) / 13);
  const std::size_t least = rows / (Strips::largest_band * 2 / 3);
  return std::min(std::max(by_root, least) + 2, GridEstimator::most_bands);
}

std::optional<simd::Grid> plan_bands(const PairSearch& search) {
  const std::size_t samples = std::min(32 + search.rows() / 2048, GridEstimator::most_samples);
  PackedChunk<GridEstimator::most_samples> chunk;
  std::size_t size = 0;
  // Tries extra rows, as many shapes may be invalid.
  for (std::uint32_t i = 0; i < 8 * samples && size < samples; ++i) {
    size += load(search, {sampled_row(i, search.rows()), 1}, from_row(chunk.packed(), size));
  }
  if (size == 0) return std::nullopt;
  return GridEstimator(search.shared_bound(), chunk.packed(), size, size)
      .bands(bands_for(search.rows()));
}

}  // namespace

Outcome Bands::run(const PairSearch& search) {
  const std::size_t rows = search.rows();
  const std::size_t slots = search.jobs.slots_for(jobs_for(rows));
  if (strips_.size() < slots) strips_.resize(slots);
  if (rows > Strips::largest_band) {
    for (auto bands = plan_bands(search); bands && bands->strips.cells > 1;
         bands->strips = coarser(bands->strips)) {
      if (cut(search, *bands)) return sweep(search, bands->strips.cells);
    }
    return Outcome::gave_up;
  }
  return run_jobs(search, 1, [&](std::size_t /*job*/, CandidateWriter& writer) {
    Strips& strips = strips_[0];
    const simd::PackedBounds all = strips.provide_rows(rows, rows);
    return strips.sweep(search.kernel, search.shared_bound(), load(search, {0, rows}, all), writer);
  });
}

/// Sorts each chunk by band. Returns false if a chunk needs more copies than it has boxes.
bool Bands::cut(const PairSearch& search, const simd::Grid& bands) {
  const std::size_t rows = search.rows();
  const std::size_t stride = bands.strips.cells + 1;
  const std::size_t most_bands = bands_for(rows);
  chunk_rows_ = std::max<std::size_t>(4096, 96 * most_bands);
  chunk_count_ = (rows + chunk_rows_ - 1) / chunk_rows_;
  chunks_ = store_.provide_rows(2 * chunk_count_ * chunk_rows_);
  provide(starts_, chunk_count_ * (most_bands + 1));
  provide(before_, most_bands + 1);
  work.steps += rows;

  std::atomic<bool> fits{true};
  const std::size_t jobs = jobs_for(rows);
  search.jobs.run(jobs, [&](std::size_t job, std::size_t slot) {
    Strips& strips = strips_[slot];
    const simd::PackedBounds loaded = strips.provide_rows(chunk_rows_, Strips::largest_band);
    const simd::Range own = share_of(job, jobs, chunk_count_);
    for (std::size_t chunk = own.begin; chunk < own.begin + own.size && fits; ++chunk) {
      const std::size_t first = chunk * chunk_rows_;
      const std::size_t size = load(search, {first, std::min(chunk_rows_, rows - first)}, loaded);
      const std::uint32_t* ends = strips.cut(search.kernel, search.shared_bound(), size, bands,
                                             from_row(chunks_, 2 * first));
      if (ends != nullptr) {
        std::copy_n(ends - 1, stride, &starts_[chunk * stride]);
      } else {
        fits = false;
      }
    }
  });
  return fits;
}

Outcome Bands::sweep(const PairSearch& search, std::size_t bands) {
  const std::size_t stride = bands + 1;
  std::fill_n(before_.begin(), stride, 0);
  for (std::size_t chunk = 0; chunk < chunk_count_; ++chunk) {
    for (std::size_t band = 0; band < stride; ++band)
      before_[band] += starts_[chunk * stride + band];
  }
  const std::size_t jobs = jobs_for(search.rows());
  return run_jobs(search, jobs, [&](std::size_t job, CandidateWriter& writer) {
    Strips& strips = strips_[writer.slot()];
    const simd::Range own = share_of(job, jobs, before_[bands]);
    for (std::size_t band = 0; band < bands; ++band) {
      const std::size_t size = before_[band + 1] - before_[band];
      if (size < 2 || before_[band] + size / 2 - own.begin >= own.size) continue;
      simd::PackedBounds to = strips.provide_rows(size, Strips::largest_band);
      for (std::size_t chunk = 0; chunk < chunk_count_; ++chunk) {
        const std::uint32_t* const start = &starts_[chunk * stride + band];
        copy_rows(from_row(chunks_, 2 * chunk * chunk_rows_ + start[0]), to, start[1] - start[0]);
        to = from_row(to, start[1] - start[0]);
      }
      const Outcome outcome = strips.sweep(search.kernel, search.shared_bound(), size, writer);
      if (outcome != Outcome::complete) return outcome;
    }
    return Outcome::complete;
  });
}

}  // namespace graze::core
