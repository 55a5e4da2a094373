#include <algorithm>
#include <cmath>
#include <sstream>

#include "report/measures.hpp"
#include "report/report.hpp"

namespace graze::report {

namespace {

enum class Rule { each_at_least, mean_at_least, each_at_most };

struct Target {
  const char* what;
  /// Picks the benchmarks.
  const char* pattern;
  Measure measure;
  Rule rule;
  double goal;
};

Measure counter(const char* name) {
  return [name](const Result& result, const std::string&) { return result.fact(name); };
}

std::vector<Target> targets(const Run& run) {
  constexpr Rule least = Rule::each_at_least;
  constexpr Rule mean = Rule::mean_at_least;
  constexpr Rule most = Rule::each_at_most;
  const char* const pairs_10k = "pairs/.*/10k";
  const char* const pairs_100k = "pairs/.*/100k";
  const Measure over_specialist = speed_beside("specialist avx2", default_time);
  const Measure spike = [](const Result& result, const std::string& backend) {
    return quotient(result.worst_frame("graze " + backend + " sorted"),
                    graze_time(result, backend + " afresh"));
  };
  const Measure trace_milliseconds = [](const Result& result, const std::string& /*backend*/) {
    return milliseconds(result.time("graze trace"));
  };
  return {
      {"rect-rect query, 16k: x plain loop", "kernels/query_rect_rect/16k/1%", over_plain, least,
       10},
      {"circle-rect query, 16k: x plain loop", "kernels/query_circle_rect/16k/1%", over_plain,
       least, 3.5},
      {"circle-circle query, 16k: x plain loop", "kernels/query_circle_circle/16k/1%", over_plain,
       least, 3},
      {"proxy pairs, 16k: x plain loop", "kernels/proxy_pairs/16k/.*", over_plain, least, 8},
      {"kernels, 16k, 1% hits: x compiler", "kernels/.*/16k/(1|68)%", over_compiler, least, 1},
      {"kernels, any size and rate: x compiler", "kernels/.*", over_compiler, least, 1},
      {"rect and circle queries, 1M: x streaming read",
       "kernels/query_(rect|circle)_(rect|circle)/1M/1%", over_read, least, 0.8},
      {"query of 32-byte structs: x plain loop", "structs/query_.*", over_plain, least, 2},
      {"pairs: time from structs / from columns", "structs/pairs_.*", cost_beside("columns"), most,
       1.15},
      {"pairs, 100k: x fastest peer", pairs_100k, over_peer, least, 10},
      {"pairs, 100k: x fastest peer, mean", pairs_100k, over_peer, mean, 15},
      {"pairs, 10k: x fastest peer", pairs_10k, over_peer, least, 6},
      {"pairs, 100k: x scalar grid", pairs_100k, over_grid, least, 1},
      {"pairs, 100k: x scalar grid, mean", pairs_100k, over_grid, mean, 2},
      {"pairs, 10k: x scalar grid", pairs_10k, over_grid, least, 1},
      {"pairs, 10k: x scalar grid, mean", pairs_10k, over_grid, mean, 2},
      {"pairs in a slow crowd: x specialist's AVX2 grid", "specialist/crowd/20k", over_specialist,
       least, 1.2},
      {"the same with 90% asleep", "specialist/asleep/100k", over_specialist, least, 1.5},
      {"the same for bullets and ships", "specialist/bullets/50k", over_specialist, least, 1.3},
      {"the same, uniform 10k", "specialist/uniform/10k", over_specialist, least, 0.9},
      {"the same, uniform 100k", "specialist/uniform/100k", over_specialist, least, 0.75},
      {"their worst frame / one with no history", "specialist/.*", spike, most, 1.3},
      {"pairs, 100k with 80k tiles: x CGAL", "layouts/level/100k",
       speed_beside("CGAL", default_time), least, 10},
      {"pairs, 16 to 256 shapes: x double loop", "small/pairs_.*", over_plain, least, 1},
      {"the same from 64", "small/pairs_.*/(64|128|256)", over_plain, least, 3},
      {"query, any, count from 8 shapes: x plain loop", "small/(?!pairs).*", over_plain, least, 1},
      {"the same from 48", "small/(?!pairs).*/(48|64|...)", over_plain, least, 2},
      {"the same from 8: x compiler", "small/(?!pairs).*", over_compiler, least, 1},
      {"a rect among 64 proxies, half hit: x plain loop", "kernels/query_rect_proxy/64/50%",
       over_plain, least, 2},
      {"contacts: x contact in a loop", "contacts/.*", gain_over("one by one"), least, 3},
      {"separate, 20k crowd: x specialist's scalar grid", "separate/crowd/20k",
       speed_beside("specialist scalar"), least, 1.3},
      {"visible_each, 20k lines: x grid walk", "sight/.*", over_plain, least, 1.5},
      {"raycast_each, random: x raycast", "raycast_each/random.*", gain_over("one by one"), least,
       2},
      {"raycast_each, fans: x raycast", "raycast_each/fans.*", gain_over("one by one"), least, 4},
      {"50k bullets: find_swept / find time", "swept/bullets/.*", cost_beside("overlaps"), most, 3},
      {"sorted pairs, 100k: two threads x one", "threads/.*/100k", gain_over("alone"), least, 1.5},
      {"query, 16k capsules: x plain test", "turning/query_capsules/.*", over_plain, least, 6},
      {"query, 16k turned boxes or polygons: x plain test", "turning/query_(boxes|polygons)/.*",
       over_plain, least, 4},
      {"candidate turned boxes: x plain test", "turning/each_boxes/.*", over_plain, least, 2},
      {"candidate polygons: x plain test", "turning/each_polygons/.*", over_plain, least, 5},
      {"overlaps of a convex pair: x b2TestOverlap", "convex/overlaps_.*", over_peer, least, 2},
      {"contact: x b2CollidePolygons", "convex/contact_(boxes|polygons)/.*", over_peer, least, 1},
      {"contacts: x the same in a loop", "convex/contacts_(boxes|polygons)/.*", over_peer, least,
       1.5},
      {"sweep: x b2ShapeCast", "convex/sweep_(boxes|polygons)/.*", over_peer, least, 1.5},
      {"manifolds: x b2CollidePolygons in a loop", "convex/manifolds_(boxes|polygons)/.*",
       over_peer, least, 2},
      {"closest: x b2Distance", "convex/closest_(boxes|polygons)/.*", over_peer, least, 1},
      {"time_of_impact: x b2TimeOfImpact", "convex/impact_.*", over_peer, least, 1},
      {"trace of sprites at 32 corners: mean overshoot, %", "bake/sprites", counter("trace mean %"),
       most, 5.5},
      {"trace of a terrain at 2,000 corners: ms", "bake/terrain/.*", trace_milliseconds, most, 500},
      {"pairs of turned sprites: time / as proxies", "turning/sprites/.*", cost_beside("proxies"),
       most, 5},
      {"pairs of turning polygons: x faster library", "turning/pairs_.*", over_peer, least, 8},
      {"survivors frame: x loops by hand", "survivors/frame/.*", over_plain, least, 1.5},
      {"move_and_slide_each, 20k, into columns: x bare push", "survivors/walls/.*", over_plain,
       least, 1.8},
      {"a capsule on slopes: x slide on flat ground", "walkers/slopes_capsule/.*",
       gain_over("slide"), least, 1.5},
      {"500 walkers: time with distant platforms / without", "walkers/platforms/.*",
       cost_beside("alone"), most, 2},
      {"a move or a ray: time in a level / in one map", "levels/(moves|rays)/.*",
       cost_beside("one map"), most, 1.3},
      {"loading 1000 x 1000 tiles: ms", "levels/load/1M", graze_milliseconds, most, 200},
      {"refit, 100k: x build", "index/refit/100k", gain_over("build"), least, 7},
      {"pairs: time at 1M / time at 100k", "pairs/.*/1M", growth_in(run), most, 15},
      {"pairs, uniform: scratch bytes per shape", "memory/uniform/.*", counter("bytes per shape"),
       most, 128},
      {"box queries in batch, 100k: x rtree", "index/boxes/100k", over_peer, least, 5},
      {"sweep or ray, 16k view: x plain loop", "motion/.*", over_plain, least, 3},
      {"rays, 100k index: x faster tree", "rays/.*", over_peer, least, 4},
      {"50k bullets: sweep / overlap time", "bullets/.*", cost_beside("overlaps"), most, 3},
      {"swarm: ms of collision work per 60 Hz frame", "swarm/.*", graze_milliseconds, most, 4.16},
      {"allocations once warm",
       "(kernels|memory|index|motion|rays|bullets|swarm|survivors|walkers)/.*",
       counter("allocations"), most, 0},
  };
}

/// The worst figure and where it arose, or the geometric mean; "-" if nothing was measured.
std::string verdict(const Run& run, const Target& target, const std::string& backend) {
  std::vector<std::pair<double, std::string>> figures;
  for (const Result* result : run.matching(target.pattern)) {
    if (const Figure figure = target.measure(*result, backend)) {
      figures.emplace_back(*figure, result->name.substr(result->name.find('/') + 1));
    }
  }
  if (figures.empty()) return "-";

  std::sort(figures.begin(), figures.end());
  auto [value, where] = target.rule == Rule::each_at_most ? figures.back() : figures.front();
  if (target.rule == Rule::mean_at_least) {
    double logarithms = 0;
    for (const auto& figure : figures) logarithms += std::log(figure.first);
    value = std::exp(logarithms / static_cast<double>(figures.size()));
    where = std::to_string(figures.size()) + " scenes";
  }
  const bool met = target.rule == Rule::each_at_most ? value <= target.goal : value >= target.goal;
  std::string text = number(value) + (met ? " met" : " MISSED");
  if (figures.front().first != figures.back().first) text += " (" + where + ")";
  return text;
}

}  // namespace

Table target_table(const Run& run) {
  const std::vector<std::string> backends = run.shown_backends();
  Table table{"targets", "Targets, with the worst case in brackets", {"Target", "Goal"}};
  table.header.insert(table.header.end(), backends.begin(), backends.end());
  for (const Target& target : targets(run)) {
    std::ostringstream goal;
    goal << (target.rule == Rule::each_at_most ? "at most " : "at least ") << target.goal;
    Row row{target.what, goal.str()};
    for (const std::string& backend : backends) row.push_back(verdict(run, target, backend));
    if (std::any_of(row.begin() + 2, row.end(),
                    [](const std::string& cell) { return cell != "-"; })) {
      table.rows.push_back(row);
    }
  }
  return table;
}

}  // namespace graze::report
