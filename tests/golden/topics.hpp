#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "golden/scenes.hpp"

namespace graze::golden {

struct TopicHash {
  std::string topic;
  std::uint64_t hash;
};

/// Makes every public call on the scenes, with the active back end.
std::vector<TopicHash> hash_topics(const Scenes& scenes);

}  // namespace graze::golden
