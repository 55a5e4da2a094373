#pragma once

#include <cstdint>
#include <deque>
#include <string>

#include "cli/io/json.hpp"

namespace graze::cli {

/// A file's values in the order in which they start. nlohmann's own trees either sort the keys or
/// take quadratic time over them, drop repeated keys, and cannot say where a value stands.
struct JsonTree {
  struct Node {
    double number = 0;
    std::uint32_t parent = 0;
    /// The first node that is not inside this one.
    std::uint32_t end = 0;
    /// Indices into `strings`.
    std::uint32_t key = 0;
    std::uint32_t text = 0;
    Json::Type type = Json::Type::null;
  };

  std::string file;
  std::deque<Node> nodes;
  std::deque<std::string> strings{""};
};

}  // namespace graze::cli
