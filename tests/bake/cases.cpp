#include <doctest/doctest.h>

#include <cstdint>
#include <graze/bake.hpp>
#include <limits>
#include <stdexcept>
#include <string>
#include <vector>

#include "bake/canvas.hpp"

namespace graze::test {
namespace {

using Rects = std::vector<Rect>;

template <class Call>
bool is_refused(Call call, const std::string& cause) {
  try {
    (void)call();
  } catch (const std::invalid_argument& error) {
    return std::string(error.what()).find(cause) != std::string::npos;
  }
  return false;
}

TEST_CASE("a clear sprite bakes to the empty proxy") {
  const Canvas clear(9, 5);
  CHECK(bake(clear.view()).size() == 0);
  CHECK(bake(clear.view(), {.method = BakeMethod::bands}).size() == 0);
  CHECK(bake(ImageView{}).size() == 0);
  CHECK(solid_texels(ImageView{.width = 3}) == 0);
  const std::vector<Proxy> turned = bake_rotations(clear.view(), 3, {1, 1});
  REQUIRE(turned.size() == 3);
  CHECK(turned[2].size() == 0);
}

TEST_CASE("a rectangle bakes to one box by either method") {
  const Canvas sprite = Canvas(60, 50).fill(3, 4, 55, 41);
  CHECK(boxes_of(bake(sprite.view())) == Rects{{{3, 4}, {55, 41}}});
  CHECK(boxes_of(bake(sprite.view(), {.method = BakeMethod::bands})) == Rects{{{3, 4}, {55, 41}}});
}

TEST_CASE("a texel is solid when its alpha is above the threshold") {
  const Canvas sprite = Canvas(4, 1).fill(1, 0, 2, 1, 1).fill(2, 0, 3, 1, 128).fill(3, 0, 4, 1);
  CHECK(boxes_of(bake(sprite.view())) == Rects{{{1, 0}, {4, 1}}});
  CHECK(boxes_of(bake(sprite.view(), {.alpha_threshold = 128})) == Rects{{{3, 0}, {4, 1}}});
  CHECK(solid_texels(sprite.view()) == 3);
  CHECK(solid_texels(sprite.view(), 127) == 2);
  CHECK(solid_texels(sprite.view(), 255) == 0);
}

TEST_CASE("baking RGBA reads only alpha, and skips the padding between rows") {
  const std::vector<std::uint8_t> bytes{9, 9, 9, 0, 9, 9, 9, 0, 7, 7, 7,  //
                                        9, 9, 9, 0, 0, 0, 0, 1};
  CHECK(boxes_of(bake({bytes, 2, 2, PixelFormat::rgba8, 11})) == Rects{{{1, 1}, {2, 2}}});
}

TEST_CASE("bands are equal, and lie along the tighter axis") {
  const BakeOptions two_bands{.max_boxes = 2, .method = BakeMethod::bands};
  CHECK(boxes_of(bake(Canvas(8, 8).fill(0, 0, 8, 3).fill(0, 0, 5, 8).view(), two_bands)) ==
        Rects{{{0, 0}, {8, 4}}, {{0, 4}, {5, 8}}});
  CHECK(boxes_of(bake(Canvas(8, 8).fill(0, 0, 3, 8).fill(0, 0, 8, 5).view(), two_bands)) ==
        Rects{{{0, 0}, {4, 8}}, {{4, 0}, {8, 5}}});
}

TEST_CASE("the tight method finds the four sides of a frame") {
  const Canvas frame = Canvas(90, 70).fill(0, 0, 90, 70).fill(5, 7, 83, 61, 0);
  for (const std::uint32_t budget : {4U, 16U}) {
    const Proxy proxy = bake(frame.view(), {.max_boxes = budget});
    CHECK(proxy.size() == 4);
    CHECK(proxy.area() == 90 * 70 - 78 * 54);
  }
}

TEST_CASE("the tight method halves the overshoot of bands on a ring") {
  const Canvas ring = Canvas(128, 128).disc(64, 64, 60).disc(64, 64, 45, 0);
  const auto solid = static_cast<float>(solid_texels(ring.view()));
  CHECK(bake(ring.view()).overshoot(solid) <
        bake(ring.view(), {.method = BakeMethod::bands}).overshoot(solid) / 2);
}

TEST_CASE("thin lines in a large sprite are covered exactly") {
  const Canvas sprite = Canvas(3000, 2000).fill(7, 0, 8, 2000).fill(0, 1501, 3000, 1502);
  CHECK(bake(sprite.view()).area() == 4999);
}

TEST_CASE("baked quarter turns are exact, and go from +x towards +y") {
  const Canvas hand = Canvas(10, 10).fill(5, 4, 10, 6);
  const std::vector<Proxy> turned = bake_rotations(hand.view(), 4, {5, 5});
  CHECK(boxes_of(turned[0]) == Rects{{{5, 4}, {10, 6}}});
  CHECK(boxes_of(turned[1]) == Rects{{{4, 5}, {6, 10}}});
  CHECK(boxes_of(turned[2]) == Rects{{{0, 4}, {5, 6}}});
  CHECK(boxes_of(turned[3]) == Rects{{{4, 0}, {6, 5}}});
  CHECK(boxes_of(bake_rotations(hand.view(), 2, {0.5F, 0})[1]) == Rects{{{-9, -6}, {-4, -4}}});
}

TEST_CASE("the longest sprite turns about the farthest pivot") {
  const Canvas rod = Canvas(32768, 1).fill(0, 0, 32768, 1);
  const std::vector<Proxy> turned =
      bake_rotations(rod.view(), 8, {-65536, -65536}, {.max_boxes = 2});
  CHECK(turned[1].bounds() == Rect{{-65537, 27145}, {-42365, 50318}});
  CHECK(turned[4].bounds() == Rect{{-163840, -131073}, {-131072, -131072}});
}

TEST_CASE("baking refuses arguments outside their limits, and names them") {
  const std::vector<std::uint8_t> bytes(16);
  const ImageView image{bytes, 2, 2};
  const auto baking = [](ImageView view, BakeOptions options = {}) {
    return [=] { return bake(view, options); };
  };
  CHECK(is_refused(baking(image, {.max_boxes = 0}), "max_boxes is 0"));
  CHECK(is_refused(baking(image, {.max_boxes = 1025}), "max_boxes is 1025"));
  CHECK(is_refused(baking(image, {.method = static_cast<BakeMethod>(2)}), "method"));
  CHECK(is_refused(baking({bytes, 2, 2, static_cast<PixelFormat>(2)}), "format"));
  CHECK(is_refused(baking({bytes, 32769, 0}), "width is 32769"));
  CHECK(is_refused(baking({bytes, 0, 32769}), "height is 32769"));
  CHECK(is_refused(baking({bytes, 2, 3}), "bytes has length 16"));
  CHECK(is_refused(baking({bytes, 2, 2, PixelFormat::rgba8, 7}), "stride is 7"));
  CHECK(is_refused(baking({bytes, 2, 2, PixelFormat::rgba8, 9}), "bytes has length 16"));
  CHECK(is_refused(baking({bytes, 1, 3, PixelFormat::rgba8, SIZE_MAX / 2 + 1}), "too short"));
  CHECK(is_refused([&] { return bake_rotations(image, 0, {0, 0}); }, "count"));
  CHECK(is_refused([&] { return bake_rotations(image, 4097, {0, 0}); }, "count"));
  for (const float bad : {65537.0F, std::numeric_limits<float>::quiet_NaN()}) {
    CHECK(is_refused([&] { return bake_rotations(image, 2, {0, bad}); }, "pivot"));
  }
}

}  // namespace
}  // namespace graze::test
