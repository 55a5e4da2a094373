#include "harness.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <ostream>
#include <random>

#include "cli/io/files.hpp"
#include "cli/io/output.hpp"

#ifndef _WIN32
#include <sys/wait.h>
#endif

namespace graze::test {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
std::string word(std::string_view text) { return '"' + std::string(text) + '"'; }
std::string enter(std::string_view folder) { return "cd /d " + word(folder) + " && "; }
std::string choose(const std::string& backend) {
  return "set " + word("GRAZE_BACKEND=" + backend) + " && ";
}
int exit_status(int result) { return result; }
#else
std::string word(std::string_view text) {
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}
std::string enter(std::string_view folder) { return "cd " + word(folder) + " && "; }
std::string choose(const std::string& backend) { return "GRAZE_BACKEND=" + word(backend) + " "; }
int exit_status(int result) { return WIFEXITED(result) ? WEXITSTATUS(result) : -1; }
#endif

}  // namespace

Sandbox::Sandbox() {
  do {
    const std::string name = "graze-test-" + std::to_string(std::random_device{}());
    root_ = (fs::temp_directory_path() / name).string();
  } while (!fs::create_directory(root_));
  fs::create_directory(path(""));
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

std::string Sandbox::path(std::string_view name) const {
  return (fs::path(root_) / "files" / name).string();
}

void Sandbox::write(std::string_view name, std::string_view bytes) const {
  fs::create_directories(fs::path(path(name)).parent_path());
  cli::OutputFile(path(name)).overwrite(bytes);
}

std::string Sandbox::read(std::string_view name) const {
  return cli::read_file(path(name), 256 * cli::mebibyte);
}

std::vector<std::string> Sandbox::files() const {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(path(""))) {
    names.push_back(entry.path().filename().string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

Outcome Sandbox::shell(const std::string& rest, const std::optional<std::string>& backend) const {
  const std::string line = enter(path("")) + (backend ? choose(*backend) : "") +
                           word(GRAZE_COMMAND) + " >../out 2>../err " + rest;
  const int status = exit_status(std::system(line.c_str()));
  return {status, without_returns(read("../out")), without_returns(read("../err"))};
}

Outcome Sandbox::graze(const std::vector<std::string>& arguments,
                       const std::optional<std::string>& backend) const {
  std::string rest;
  for (const std::string& argument : arguments) rest.append(" ").append(word(argument));
  return shell(rest, backend);
}

std::string without_returns(std::string text) {
  std::erase(text, '\r');
  return text;
}

std::string widened(std::string_view text, std::size_t width, bool big_endian) {
  std::string bytes(text.size() * width, '\0');
  for (std::size_t i = 0; i < text.size(); ++i) {
    bytes[i * width + (big_endian ? width - 1 : 0)] = text[i];
  }
  return bytes;
}

void check_refused(const Outcome& outcome, const std::vector<std::string>& parts, int status) {
  INFO("standard error: ", outcome.err);
  CHECK(outcome.status == status);
  CHECK(outcome.out.empty());
  CHECK(outcome.err.starts_with("graze: error: "));
  CHECK(std::count(outcome.err.begin(), outcome.err.end(), '\n') == 1);
  for (const std::string& part : parts) CHECK_MESSAGE(has(outcome.err, part), "missing: ", part);
}

std::string shared_data(std::string_view name) {
  return std::string(GRAZE_SOURCE_DIR "/../shared/data/").append(name);
}

bool has_shared_data() { return fs::is_directory(shared_data("")); }

}  // namespace graze::test
