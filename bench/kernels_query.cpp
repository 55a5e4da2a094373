// One shape against a view: `query` for all nine pairings, and `count`.

#include <graze/batch.hpp>
#include <vector>

#include "baselines/plain.hpp"
#include "kernels.hpp"

namespace graze::bench::kernels_query_suite {

namespace {

/// More than a branch predictor can learn.
constexpr std::size_t query_count = 4096;

/// The side of a query that hits about 1% or 50% of the field.
template <class Set>
float query_side(int percent) {
  if (std::is_same_v<Set, RectSet>) return percent == 1 ? 90 : 697;
  if (std::is_same_v<Set, CircleSet>) return percent == 1 ? 100 : 786;
  return percent == 1 ? 124 : 1030;
}

template <class Queries, class Field>
struct Workload {
  Workload(Contest& contest, std::size_t n, int percent)
      : side(query_side<Queries>(percent)),
        queries(
            scatter<Queries>(random, query_count, {side, side}, side / 2, field_side - side / 2)),
        field(scatter<Field>(random, n, field_shapes, 0, field_side)) {
    for (std::size_t i = 0; i < query_count; ++i) shapes.emplace_back(queries.buffer[i]);
    const std::size_t sampled = std::min(query_count, (std::size_t{1} << 20U) / n);
    std::size_t hits = 0;
    for (std::size_t i = 0; i < sampled; ++i) hits += count(shapes[i], targets);
    contest.note("items", static_cast<double>(n));
    contest.note("hit rate", static_cast<double>(hits) / static_cast<double>(sampled * n));
  }

  auto plain_shape(std::size_t call) const { return queries.structs[call % query_count]; }
  const ShapeRef& shape(std::size_t call) const { return shapes[call % query_count]; }

  template <Backend Isa>
  using Scan = VectorisedScan<Isa, typename decltype(Queries::structs)::value_type,
                              decltype(std::declval<Field&>().columns())>;

  kit::Random random{1};
  float side;
  Queries queries;
  Field field;
  std::vector<ShapeRef> shapes;
  TargetsRef targets = field.buffer.view();
};

template <class Queries, class Field>
void play_query(Contest& contest, std::size_t n, int percent) {
  using Work = Workload<Queries, Field>;
  Work work(contest, n, percent);
  const auto columns = work.field.columns();

  std::vector<std::uint32_t> hits;
  hits.reserve(n);
  const auto listed = [&] { return exact_answer<std::uint32_t>(hits); };
  contest.add(
      "plain",
      [&](std::size_t call) { plain::query(work.plain_shape(call), work.field.structs, hits); },
      listed);
  contest.add_graze([&](std::size_t call) { query(work.shape(call), work.targets, hits); }, listed);

  std::vector<std::uint32_t> room(n);
  std::size_t found = 0;
  for_each_isa([&](auto isa, const std::string& name) {
    using Scan = typename Work::template Scan<decltype(isa)::value>;
    contest.add(
        "compiler " + name,
        [&](std::size_t call) {
          found = Scan::query(work.plain_shape(call), columns, n, room.data());
        },
        [&] {
          return exact_answer<std::uint32_t>({room.data(), found});
        });
  });
  add_streaming_read(contest, n, columns);
  contest.run();
}

template <class Queries, class Field>
void play_count(Contest& contest, std::size_t n, int percent) {
  using Work = Workload<Queries, Field>;
  Work work(contest, n, percent);
  const auto columns = work.field.columns();

  std::size_t found = 0;
  const auto counted = [&] { return Answer{found}; };
  contest.add(
      "plain",
      [&](std::size_t call) {
        const auto shape = work.plain_shape(call);
        std::size_t hits = 0;
        for (const auto& target : work.field.structs) {
          if (plain::hit(shape, target)) ++hits;
        }
        found = hits;
      },
      counted);
  contest.add_graze([&](std::size_t call) { found = count(work.shape(call), work.targets); },
                    counted);
  for_each_isa([&](auto isa, const std::string& name) {
    using Scan = typename Work::template Scan<decltype(isa)::value>;
    contest.add(
        "compiler " + name,
        [&](std::size_t call) { found = Scan::count(work.plain_shape(call), columns, n); },
        counted);
  });
  add_streaming_read(contest, n, columns);
  contest.run();
}

template <class Queries, class... Field>
void add_queries() {
  (add_kernel(std::string("query_") + Queries::name + "_" + Field::name,
              play_query<Queries, Field>),
   ...);
}

const Suite suite([] {
  add_queries<RectSet, RectSet, CircleSet, ProxySet>();
  add_queries<CircleSet, RectSet, CircleSet, ProxySet>();
  add_queries<ProxySet, RectSet, CircleSet, ProxySet>();
  add_kernel("count_rect_rect", play_count<RectSet, RectSet>);
  add_kernel("count_circle_rect", play_count<CircleSet, RectSet>);
  add_kernel("count_circle_circle", play_count<CircleSet, CircleSet>);
});

}  // namespace

}  // namespace graze::bench::kernels_query_suite
