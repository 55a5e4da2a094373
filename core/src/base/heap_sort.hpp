#pragma once

#include <algorithm>
#include <functional>

namespace graze::core {

/// For lists that are short or seldom sorted. It takes a third of the code of `std::sort`, which
/// counts in the download of the npm package.
template <class List, class Less = std::less<>>
void heap_sort(List& list, Less less = {}) {
  std::partial_sort(list.begin(), list.end(), list.end(), less);
}

}  // namespace graze::core
