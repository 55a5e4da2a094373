#pragma once

#include <string>
#include <vector>

#include "harness.hpp"

namespace graze::test {

/// Has pairs of all six kinds, a rect and a circle that only touch others, and a circle in the
/// gap between a proxy's boxes.
inline constexpr const char* small_scene = R"({"format": "graze-scene", "version": 1,
 "rects": [[0, 0, 16, 16], [16, 0, 32, 16], [30, 10, 46, 26]],
 "circles": [[4, 4, 2], [6, 4, 1], [-2, 8, 2], [50, 28, 1.5], [58, 28, 2]],
 "proxies": [{"name": "gate", "boxes": [[0, 0, 4, 12], [12, 0, 16, 12]]}],
 "placed": [[0, 42, 22], [0, 56.5, 30]]}
)";

inline constexpr const char* small_scene_pairs = R"({"pairs": {
  "rect-rect": [[1,2]],
  "rect-circle": [[0,0],[0,1]],
  "rect-proxy": [[2,0]],
  "circle-circle": [[0,1]],
  "circle-proxy": [[4,0]],
  "proxy-proxy": [[0,1]]
}}
)";

inline std::string scene_with(const std::string& members) {
  return R"({"format": "graze-scene", "version": 1, )" + members + "}";
}

/// A JSON array of `count` copies of `element`.
inline std::string repeated(const std::string& element, std::size_t count) {
  std::string list = "[";
  for (std::size_t i = 0; i < count; ++i) list.append(i == 0 ? "" : ",").append(element);
  return list + "]";
}

/// Runs `graze collide scene.json` on a file of these bytes.
inline Outcome collide(std::string_view bytes, std::vector<std::string> options = {}) {
  const Sandbox sandbox;
  sandbox.write("scene.json", bytes);
  options.insert(options.begin(), {"collide", "scene.json"});
  return sandbox.graze(options);
}

}  // namespace graze::test
