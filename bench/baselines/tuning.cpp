#include "baselines/tuning.hpp"

#include <cmath>
#include <ctime>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <tuple>

#include "harness/runner.hpp"

namespace graze::bench {

namespace {

constexpr std::size_t smallest_size = 1000;
constexpr double trial_seconds = 0.003;

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

double longest_frame_to_run() { return options().quick ? 0.15 : 2; }
double longest_frame_to_tune() { return options().quick ? 0.003 : 0.1; }
double longest_climb_seconds() { return options().quick ? 0.05 : 1; }

/// An index into each knob's values.
using Position = std::vector<std::size_t>;

struct Tuned {
  Position position;
  double frame_seconds = 0;
  /// How much longer a frame with ten times the shapes is expected to take.
  double growth = 10;
};

Setting setting_at(const Rival& rival, const Position& position) {
  Setting setting;
  for (std::size_t k = 0; k < position.size(); ++k) {
    setting.push_back(rival.knobs[k].values[position[k]]);
  }
  return setting;
}

/// The mean time of a few frames after the first, which fills caches and pools.
double trial(const Rival& rival, Scene& scene, const Position& position, double best_so_far) {
  scene.go_to(0);
  const auto broad_phase = rival.make(scene, setting_at(rival, position));
  PairList out;
  const auto time_frame = [&](std::size_t frame) {
    scene.go_to(frame);
    out.clear();
    const double start = cpu_seconds();
    broad_phase->find(out);
    return cpu_seconds() - start;
  };

  const double first = time_frame(0);
  if (first > trial_seconds && first > 5 * best_so_far) return first;
  double total = 0;
  std::size_t frames = 0;
  while (total < trial_seconds || (frames < 3 && total < 10 * trial_seconds)) {
    total += time_frame(++frames);
  }
  return total / static_cast<double>(frames);
}

Position first_guess(const Rival& rival) {
  Position position;
  for (const Knob& knob : rival.knobs) position.push_back(knob.start);
  return position;
}

/// `patience` is how many settings in a row may be no better before a direction is given up.
Tuned climb(const Rival& rival, Scene& scene, const Position& start, int patience) {
  Tuned best{start, std::numeric_limits<double>::infinity()};
  std::set<Position> tried;
  const double deadline = cpu_seconds() + longest_climb_seconds();
  const auto improves = [&](const Position& position) {
    if (cpu_seconds() > deadline || !tried.insert(position).second) return false;
    const double seconds = trial(rival, scene, position, best.frame_seconds);
    if (seconds >= best.frame_seconds) return false;
    best = {position, seconds};
    return true;
  };

  improves(start);
  // A tenth of the shapes can favour a setting from which no single step helps.
  improves(first_guess(rival));
  for (int pass = 0; pass < patience; ++pass) {
    for (std::size_t k = 0; k < start.size(); ++k) {
      for (const bool up : {true, false}) {
        Position position = best.position;
        const std::size_t end = up ? rival.knobs[k].values.size() - 1 : 0;
        for (int misses = 0; misses < patience && position[k] != end;) {
          position[k] = up ? position[k] + 1 : position[k] - 1;
          misses = improves(position) ? 0 : misses + 1;
        }
      }
    }
  }
  return best;
}

const Tuned& tuned(const Rival& rival, const Layout& layout, std::size_t n) {
  static std::map<std::tuple<std::string, std::string, std::size_t>, Tuned> known;
  const auto [entry, is_new] = known.try_emplace({rival.name, layout.name, n});
  Tuned& result = entry->second;
  if (!is_new) return result;

  const Tuned smaller =
      n > smallest_size ? tuned(rival, layout, n / 10) : Tuned{first_guess(rival)};
  const double expected = smaller.frame_seconds * smaller.growth;
  if (expected > longest_frame_to_tune()) {
    return result = {smaller.position, expected, smaller.growth};
  }
  Scene scene = layout.make(n);
  result = climb(rival, scene, smaller.position, expected < trial_seconds ? 2 : 1);
  if (n > smallest_size)
    result.growth = std::max(10.0, result.frame_seconds / smaller.frame_seconds);
  return result;
}

}  // namespace

std::optional<Setting> tune(const Rival& rival, const Layout& layout, std::size_t n) {
  const Tuned& best = tuned(rival, layout, n);
  if (best.frame_seconds > longest_frame_to_run()) return std::nullopt;
  return setting_at(rival, best.position);
}

std::string describe(const Rival& rival, const Setting& setting) {
  std::ostringstream text;
  text.precision(4);
  text << rival.name << ':';
  for (std::size_t k = 0; k < setting.size(); ++k) {
    text << ' ' << rival.knobs[k].name << '=' << setting[k];
  }
  return text.str();
}

Knob cell_knob() {
  constexpr int steps_down = 12;
  Knob knob{"cell", {}, steps_down};
  for (int step = -steps_down; step <= 12; ++step) knob.values.push_back(std::exp2(step / 2.0));
  return knob;
}

double usual_side(const Scene& scene) {
  const RectView rects = scene.rects();
  std::vector<float> sides;
  for (std::size_t i = 0; i < rects.size(); ++i) {
    sides.push_back(std::max(rects.max_x[i] - rects.min_x[i], rects.max_y[i] - rects.min_y[i]));
  }
  const auto usual = sides.begin() + static_cast<std::ptrdiff_t>(sides.size() * 98 / 100);
  std::nth_element(sides.begin(), usual, sides.end());
  // The margin takes in the rest of a narrow range of sizes.
  return 1.04 * static_cast<double>(*usual);
}

}  // namespace graze::bench
