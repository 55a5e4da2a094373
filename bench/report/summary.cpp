#include <map>

#include "report/measures.hpp"
#include "report/report.hpp"

namespace graze::report {

namespace {

struct Job {
  const char* what;
  const char* benchmark;
  /// For a job without a rival: graze's own variant to set beside it, and what that is.
  const char* variant = nullptr;
  const char* variant_is = nullptr;
};

constexpr Job jobs[] = {
    {"`query`, a rect among 16k rects", "kernels/query_rect_rect/16k/1%"},
    {"`query`, a circle among 16k circles", "kernels/query_circle_circle/16k/1%"},
    {"`query`, a proxy among 16k proxies", "kernels/query_proxy_proxy/16k/1%"},
    {"`any`, a rect among 8 rects", "small/any_rect/8"},
    {"`query`, a rect among 64 rects", "small/query_rect/64"},
    {"`query`, a rect among 64 proxies, half of them hit", "kernels/query_rect_proxy/64/50%"},
    {"Pairs among 64 rects", "small/pairs_rect/64"},
    {"Pairs among 10k rects", "specialist/uniform/10k"},
    {"Pairs among 100k rects", "specialist/uniform/100k"},
    {"Pairs among 1M rects", "specialist/uniform/1M"},
    {"Pairs among 100k rects of mixed sizes", "pairs/mixed/100k"},
    {"Pairs in a packed crowd of 20k circles", "specialist/crowd/20k"},
    {"Pairs among 100k rects, 90% of them asleep", "specialist/asleep/100k"},
    {"Pairs among 20k movers and 80k tiles in one view", "layouts/level/100k"},
    {"Pairs of 50k bullets and 3k ships", "specialist/bullets/50k"},
    {"20k movers, among themselves and on 80k tiles", "specialist/level/20k"},
    {"Pairs among 100k rects on two threads", "threads/uniform/100k", "alone", "one thread"},
    {"`overlaps` of two polygons, 1k pairs", "convex/overlaps_polygons/1k"},
    {"`overlaps` of a capsule and a polygon, 1k pairs", "convex/overlaps_capsule_polygon/1k"},
    {"`contact` of two polygons, 1k pairs", "convex/contact_polygons/1k"},
    {"`contact` of two boxes, 1k pairs", "convex/contact_boxes/1k"},
    {"`contacts` of polygons, 1k pairs", "convex/contacts_polygons/1k"},
    {"`sweep` of two polygons, 1k pairs", "convex/sweep_polygons/1k"},
    {"`sweep` of two boxes, 1k pairs", "convex/sweep_boxes/1k"},
    {"`manifolds` of polygons, 1k pairs", "convex/manifolds_polygons/1k"},
    {"`manifolds` of boxes, 1k pairs", "convex/manifolds_boxes/1k"},
    {"`closest` of two polygons, 1k pairs", "convex/closest_polygons/1k"},
    {"`time_of_impact` of a ball and a flipper, 1k pairs", "convex/impact_flipper/1k"},
    {"`time_of_impact` of two polygons, 1k pairs", "convex/impact_polygons/1k"},
    {"Pairs among 5k turned sprites", "turning/sprites/5k", "proxies",
     "the same as upright proxies"},
    {"`query`, a capsule among 16k capsules", "turning/query_capsules/16k"},
    {"`query`, a polygon among 16k turned polygons", "turning/query_polygons/16k"},
    {"`overlaps_each`, 16k close pairs of turned boxes", "turning/each_boxes/16k"},
    {"`overlaps_each`, 16k close pairs of polygons", "turning/each_polygons/16k"},
    {"Pairs among 100k turning polygons", "turning/pairs_polygons/100k"},
    {"`separate`, a packed crowd of 20k circles", "separate/crowd/20k"},
    {"`contacts` of 20k circles", "contacts/circles/20k", "one by one", "`contact` in a loop"},
    {"`find_swept`, those bullets and ships", "swept/bullets/50k", "overlaps", "`find`"},
    {"`Index::build`, 100k rects", "index/build/100k"},
    {"`Index::refit`, 100k moving rects", "index/refit/100k", "build", "`build`"},
    {"`query_each`, 16k boxes in it", "index/boxes/100k"},
    {"`nearest_each`, 4k points in it", "index/nearest/100k"},
    {"`raycast`, 4k rays in it one by one", "rays/uniform/100k"},
    {"`raycast_each`, 16k rays in it", "raycast_each/random_uniform/100k", "one by one",
     "`raycast` in a loop"},
    {"`sweep`, a circle among 16k rects", "motion/sweep_circle_rects/16k"},
    {"`visible_each`, 20k lines on tiles", "sight/sparse/20k"},
    {"`move_and_slide`, a capsule on slopes", "walkers/slopes_capsule/1", "slide",
     "`slide` on flat ground"},
    {"`move_and_slide_each`, 20k circles on tiles, into columns", "survivors/walls/20k"},
    {"`move_and_slide`, walkers in a `Level` of 500 rooms", "levels/moves/500", "one map",
     "one `TileMap`"},
    {"`raycast` in it", "levels/rays/500", "one map", "one `TileMap`"},
    {"`read_level`, a TMX file of 1000 x 1000 tiles", "levels/load/1M"},
    {"The survivors frame: sight, walls and separation", "survivors/frame/20k"},
    {"A frame of the swarm example", "swarm/collisions/50k"},
};

}  // namespace

Table job_table(const Run& run) {
  const std::string backend = run.shown_backends().front();
  const std::string widest = run.backends.back();
  Table table{"jobs",
              "Default options on " + backend,
              {"Job", "Time", "Worst frame", "Strongest rival", "x rival", "On " + widest}};
  for (const Job& job : jobs) {
    const Result* result = run.find(job.benchmark);
    if (result == nullptr) continue;
    const std::string rival = job.variant != nullptr ? "graze " + backend + " " + job.variant
                                                     : result->best_rival(backend);
    const Figure time = default_time(*result, backend);
    const Figure worst = result->worst_frame("graze " + backend + " sorted");
    table.rows.push_back({job.what, duration(time), worst ? duration(worst) : "",
                          job.variant != nullptr ? job.variant_is : rival,
                          rival.empty() ? "" : number(quotient(result->time(rival), time)),
                          duration(default_time(*result, widest))});
  }
  return table;
}

Table loss_table(const Run& run) {
  struct Losses {
    std::size_t lost = 0, played = 0;
    double least = 1;
    std::string where, rival;
  };
  const std::string backend = run.shown_backends().front();
  std::map<std::string, Losses> groups;
  for (const Result& result : run.results) {
    const std::string rival = result.best_rival(backend);
    const Figure speed = quotient(result.time(rival), default_time(result, backend));
    if (!speed) continue;
    Losses& own = groups[result.part(0)];
    ++own.played;
    own.lost += *speed < 0.9 ? 1U : 0U;
    if (*speed < own.least) own = {own.lost, own.played, *speed, result.name, rival};
  }
  Table table{"losses",
              "Where the default options are over a tenth slower than the strongest rival",
              {"Group", "Losses", "The worst", "Rival", "x rival"}};
  for (const auto& [group, own] : groups) {
    if (own.lost == 0) continue;
    table.rows.push_back({group, std::to_string(own.lost) + " of " + std::to_string(own.played),
                          own.where.substr(group.size() + 1), own.rival, number(own.least)});
  }
  return table;
}

Table backend_loss_table(const Run& run) {
  const std::string narrow = run.shown_backends().front();
  const std::string widest = run.backends.back();
  Table table{"backend_losses",
              "Where " + widest + ", the default, is over a fifth slower than " + narrow,
              {"Benchmark", narrow, widest}};
  for (const Result& result : run.results) {
    const Figure own = default_time(result, widest);
    const Figure other = default_time(result, narrow);
    if (quotient(own, other).value_or(0) > 1.2)
      table.rows.push_back({result.name, duration(other), duration(own)});
  }
  return table;
}

}  // namespace graze::report
