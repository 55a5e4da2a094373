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
    {"`query`, a rect among 64 rects", "small/query_rect/64"},
    {"Pairs among 64 rects", "small/pairs_rect/64"},
    {"Pairs among 10k rects", "specialist/uniform/10k"},
    {"Pairs among 100k rects", "specialist/uniform/100k"},
    {"Pairs among 1M rects", "specialist/uniform/1M"},
    {"Pairs among 100k rects of mixed sizes", "pairs/mixed/100k"},
    {"Pairs in a packed crowd of 20k circles", "specialist/crowd/20k"},
    {"Pairs of 50k bullets and 3k ships", "specialist/bullets/50k"},
    {"20k movers, among themselves and on 80k tiles", "specialist/level/20k"},
    {"Pairs among 100k rects on two threads", "threads/uniform/100k", "alone", "one thread"},
    {"`query`, a capsule among 16k capsules", "turning/query_capsules/16k"},
    {"`query`, a polygon among 16k turned polygons", "turning/query_polygons/16k"},
    {"`overlaps_each`, 16k close pairs of turned boxes", "turning/each_boxes/16k"},
    {"`overlaps_each`, 16k close pairs of polygons", "turning/each_polygons/16k"},
    {"Pairs among 100k turning polygons", "turning/pairs_polygons/100k"},
    {"`separate`, a packed crowd of 20k circles", "separate/crowd/20k"},
    {"`contacts` of 20k circles", "contacts/circles/20k", "one by one", "`contact` in a loop"},
    {"`find_swept`, those bullets and ships", "swept/bullets/50k", "overlaps", "`find`"},
    {"`Index::build`, 100k rects", "index/build/100k"},
    {"`query_each`, 16k boxes in it", "index/boxes/100k"},
    {"`nearest_each`, 4k points in it", "index/nearest/100k"},
    {"`raycast`, 4k rays in it one by one", "rays/uniform/100k"},
    {"`raycast_each`, 16k rays in it", "raycast_each/random_uniform/100k", "one by one",
     "`raycast` in a loop"},
    {"`sweep`, a circle among 16k rects", "motion/sweep_circle_rects/16k"},
    {"`visible_each`, 20k lines on tiles", "sight/sparse/20k"},
    {"`move_and_slide`, a capsule on slopes", "walkers/slopes_capsule/1", "slide",
     "`slide` on flat ground"},
    {"`move_and_slide_each`, 20k circles on tiles", "survivors/walls/20k"},
    {"The survivors frame: sight, walls and separation", "survivors/frame/20k"},
    {"A frame of the swarm example", "swarm/collisions/50k"},
};

}  // namespace

Table job_table(const Run& run) {
  const std::string backend = run.shown_backends().front();
  Table table{"jobs",
              "Default options on " + backend,
              {"Job", "Time", "Strongest rival", "x rival", "Unsorted"}};
  for (const Job& job : jobs) {
    const Result* result = run.find(job.benchmark);
    if (result == nullptr) continue;
    const std::string rival = job.variant != nullptr ? "graze " + backend + " " + job.variant
                                                     : result->best_rival(backend);
    const Figure time = default_time(*result, backend);
    table.rows.push_back(
        {job.what, duration(time), job.variant != nullptr ? job.variant_is : rival,
         rival.empty() ? "" : number(quotient(result->time(rival), time)),
         sorting_cost(*result, backend) ? number(over(rival, *result, backend)) : ""});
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

}  // namespace graze::report
