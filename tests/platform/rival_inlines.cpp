// A game that is built with -ffast-math has its own copies of these inline functions, in which NaN
// and infinity do not exist. The linker keeps one copy of each, the game's, for the library too.

#include <cmath>
#include <graze/shapes.hpp>

namespace graze::test {

template <class Number>
struct Classifiers {
  bool (*is_nan)(Number) = std::isnan;
  bool (*is_infinite)(Number) = std::isinf;
  bool (*is_finite)(Number) = std::isfinite;
};

Classifiers<float> of_float;
Classifiers<double> of_double;

bool all_equal(const Rect& a, const Rect& b, const Circle& c, const Circle& d) {
  return a == b && c == d;
}

}  // namespace graze::test
