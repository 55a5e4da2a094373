// Compiled with <windows.h> or <X11/Xlib.h> in front, whose macros take common words.

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

// Microsoft's <windows.h> defines these two, and its standard library copes. mingw-w64's does not.
#ifdef _WIN32
#undef min
#undef max
#define min(a, b) windows_min(a, b)
#define max(a, b) windows_max(a, b)
#endif

#include <graze/graze.h>

#include <graze/graze.hpp>

bool finds_all(const graze::ShapeView& shapes, std::vector<graze::Pair>& pairs) {
  return graze::PairFinder().find(shapes, pairs) == graze::PairStatus::ok;
}
