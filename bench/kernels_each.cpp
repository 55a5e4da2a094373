// The element-wise calls: a[i] against b[i].

#include <graze/batch.hpp>
#include <vector>

#include "baselines/plain.hpp"
#include "kernels.hpp"

namespace graze::bench::kernels_each_suite {

namespace {

/// In `percent` of the pairs the two shapes nearly share a centre; the rest lie anywhere.
template <class A, class B>
struct Couples {
  Couples(std::size_t n, int percent) {
    for (std::size_t i = 0; i < n; ++i) {
      const Vec2 center = point_in(random, 0, field_side);
      const Vec2 nudge = point_in(random, -2, 2);
      const bool close = random.between(1, 100) <= percent;
      a.add(random, center);
      b.add(random,
            close ? Vec2{center.x + nudge.x, center.y + nudge.y} : point_in(random, 0, field_side));
    }
  }

  kit::Random random{2};
  A a{random, field_shapes};
  B b{random, field_shapes};
};

/// `plain(a, b)` does one pair, `library` is graze's call, and `compiled(isa)` returns the
/// vectorised loop.
template <class Out, class A, class B, class Plain, class Library, class Compiled>
void play(Contest& contest, A& a, B& b, Plain plain, Library library, Compiled compiled) {
  const std::size_t n = a.structs.size();
  std::vector<Out> out(n);
  // Wiped once read, so that no contender passes on another's output.
  const auto written = [&] {
    const Answer answer = exact_answer<Out>(out);
    out.assign(n, Out{});
    return answer;
  };

  contest.add(
      "plain",
      [&](std::size_t) {
        const auto* other = b.structs.data();
        Out* to = out.data();
        for (const auto& shape : a.structs) *to++ = plain(shape, *other++);
      },
      written);
  const auto a_view = a.buffer.view();
  const auto b_view = b.buffer.view();
  contest.add_graze([&](std::size_t) { library(a_view, b_view, out); }, written);

  auto a_columns = a.columns();
  auto b_columns = b.columns();
  for_each_isa([&](auto isa, const std::string& name) {
    const auto loop = compiled(Vectorised<decltype(isa)::value>{});
    contest.add(
        "compiler " + name, [&, loop](std::size_t) { loop(a_columns, b_columns, n, out.data()); },
        written);
  });
  add_streaming_read(contest, n, a_columns, b_columns);

  std::size_t hits = 0;
  for (std::size_t i = 0; i < n; ++i) hits += plain::hit(a.structs[i], b.structs[i]) ? 1U : 0U;
  contest.note("items", static_cast<double>(n));
  contest.note("hit rate", static_cast<double>(hits) / static_cast<double>(n));
  contest.run();
}

template <class A, class B>
void play_overlaps(Contest& contest, A& a, B& b) {
  using Loop = void (*)(decltype(a.columns()), decltype(b.columns()), std::size_t, std::uint8_t*);
  play<std::uint8_t>(
      contest, a, b, [](const auto& p, const auto& q) { return plain::hit(p, q); }, overlaps_each,
      [](auto loops) -> Loop { return decltype(loops)::overlaps; });
}

template <class A, class B>
void play_simple_overlaps(Contest& contest, std::size_t n, int percent) {
  Couples<A, B> work(n, percent);
  play_overlaps(contest, work.a, work.b);
}

/// What a broad phase hands on: pairs drawn evenly from all those whose bounds overlap.
void play_proxy_pairs(Contest& contest, std::size_t n, int /*percent*/) {
  Couples<ProxySet, ProxySet> work(0, 0);
  auto& [random, a, b] = work;
  for (std::size_t i = 0; i < n; ++i) {
    a.add(random, point_in(random, 0, field_side));
    const Rect around = plain::box_of(a.structs.back());
    const std::uint32_t which = random.below(b.sheet.sprites.size());
    const Rect own = b.sheet.sprites[which].bounds;
    b.place(which, {random.uniform(around.min.x - own.max.x, around.max.x - own.min.x),
                    random.uniform(around.min.y - own.max.y, around.max.y - own.min.y)});
  }
  play_overlaps(contest, a, b);
}

void play_depth(Contest& contest, std::size_t n, int percent) {
  Couples<RectSet, RectSet> work(n, percent);
  play<Overlap>(
      contest, work.a, work.b, [](const Rect& a, const Rect& b) { return plain::depth(a, b); },
      depth_each, [](auto loops) { return decltype(loops)::depth; });
}

void play_nearest(Contest& contest, std::size_t n, int percent) {
  Couples<CircleSet, RectSet> work(n, percent);
  play<Vec2>(
      contest, work.a, work.b, [](const Circle& a, const Rect& b) { return plain::closest(a, b); },
      nearest_point_each, [](auto loops) { return decltype(loops)::nearest; });
}

void play_axis(Contest& contest, std::size_t n, int percent) {
  Couples<CircleSet, RectSet> work(n, percent);
  play<Axis>(
      contest, work.a, work.b, [](const Circle& a, const Rect& b) { return plain::axis(a, b); },
      penetration_axis_each, [](auto loops) { return decltype(loops)::axis; });
}

const Suite suite([] {
  add_kernel("each_rect_rect", play_simple_overlaps<RectSet, RectSet>);
  add_kernel("each_circle_rect", play_simple_overlaps<CircleSet, RectSet>);
  add_kernel("each_circle_circle", play_simple_overlaps<CircleSet, CircleSet>);
  add_kernel("each_depth", play_depth);
  add_kernel("each_nearest_point", play_nearest);
  add_kernel("each_axis", play_axis);
  add_kernel("proxy_pairs", play_proxy_pairs, {68});
});

}  // namespace

}  // namespace graze::bench::kernels_each_suite
