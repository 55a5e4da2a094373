#pragma once

// Runs the real `graze` executable in a folder of its own.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/io/files.hpp"

namespace graze::test {

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

/// A temporary folder that is removed with the object.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  std::string path(std::string_view name) const;
  void write(std::string_view name, std::string_view bytes) const;
  std::string read(std::string_view name) const;
  /// The names in the folder, sorted.
  std::vector<std::string> files() const;

  /// Runs `graze REST` here, in the shell, so that `rest` may redirect its output.
  Outcome shell(const std::string& rest, const std::optional<std::string>& backend = {}) const;
  /// Runs `graze` here, with `GRAZE_BACKEND` set if `backend` is given.
  Outcome graze(const std::vector<std::string>& arguments,
                const std::optional<std::string>& backend = {}) const;

 private:
  std::string root_;
};

using cli::has;

/// With the line ends that Windows gives to standard output and to checked-out files made "\n".
std::string without_returns(std::string text);

/// Latin-1 text in code units of `width` bytes.
std::string widened(std::string_view text, std::size_t width, bool big_endian);

/// Checks for this exit status, no output, and one line of error that holds each of `parts`.
void check_refused(const Outcome& outcome, const std::vector<std::string>& parts, int status = 1);

/// A path under ../shared/data. Declare a test that uses it with
/// `* doctest::test_suite("data") * doctest::skip(!has_shared_data())`.
std::string shared_data(std::string_view name);
bool has_shared_data();

}  // namespace graze::test
