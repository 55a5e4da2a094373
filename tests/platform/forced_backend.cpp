// GRAZE_BACKEND is read once per process, so each value needs a run of its own. The argument
// repeats the value after an equals sign, so that the test fails if the variable never arrives.

#include <cstdint>
#include <cstdio>
#include <graze/backend.hpp>
#include <graze/batch.hpp>
#include <graze/buffers.hpp>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using namespace graze;

int failures = 0;

void check(bool holds, const char* rule) {
  std::printf("%s: %s\n", holds ? "ok" : "FAILED", rule);
  if (!holds) ++failures;
}

template <class Call>
std::string error_of(Call call) {
  try {
    call();
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "";
}

void check_refusal(const std::string& value) {
  const Rect box{{0, 0}, {1, 1}};
  RectBuffer boxes;
  boxes.push_back(box);
  std::vector<std::uint32_t> hits{7};
  const std::string error = error_of([&] { query(box, boxes, hits); });
  const auto names = [&](const std::string& text) { return error.find(text) != std::string::npos; };

  std::puts(error.c_str());
  check(names("GRAZE_BACKEND") && names('"' + value + '"'), "the error names variable and value");
  for (const Backend backend : available_backends()) {
    check(names(backend_name(backend)), "the error names an available back end");
  }
  check(hits == std::vector<std::uint32_t>{7}, "a refused call leaves its output alone");
  check(error_of([] { static_cast<void>(active_backend()); }) == error, "the error stays");
  set_backend(Backend::scalar);
  check(count(box, boxes) == 1, "set_backend ends the error");
}

void check_value(const std::string& value) {
  if (value.empty()) {
    return check(active_backend() == available_backends().back(), "no value picks the widest");
  }
  for (const Backend backend : available_backends()) {
    if (value == backend_name(backend)) {
      return check(active_backend() == backend, "the variable picks the back end that it names");
    }
  }
  check_refusal(value);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2 || argv[1][0] != '=') return 2;
  const std::string error = error_of([&] { check_value(argv[1] + 1); });
  if (!error.empty()) check(false, error.c_str());
  return failures == 0 ? 0 : 1;
}
