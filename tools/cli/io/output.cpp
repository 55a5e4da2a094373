#include "cli/io/output.hpp"

#include <fstream>
#include <iostream>
#include <random>
#include <system_error>
#include <utility>

#include "cli/io/files.hpp"

namespace graze::cli {
namespace {

namespace fs = std::filesystem;

bool is_same(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  return fs::equivalent(a, b, ignored);
}

/// Whether the shell has opened this file for the command.
bool is_descriptor(const fs::path& path) {
  return is_same(path, "/dev/stderr") || is_same(path.parent_path(), "/dev/fd");
}

bool is_other_than_a_file(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored) && !fs::is_regular_file(path, ignored);
}

/// An absolute path with no link and no "..". `weakly_canonical` alone leaves a link to nothing,
/// and any link that comes after a missing folder.
fs::path resolved(const fs::path& name) {
  constexpr int most_links = 40;
  fs::path path = fs::absolute(name);
  for (int links = 0; links < most_links; ++links) {
    path = fs::weakly_canonical(fs::weakly_canonical(path));
    if (!fs::is_symlink(path)) return path;
    path = path.parent_path() / fs::read_symlink(path);
  }
  throw fs::filesystem_error("", std::make_error_code(std::errc::too_many_symbolic_link_levels));
}

std::error_code append(const fs::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary | std::ios::app);
  file << bytes;
  file.close();
  return file ? std::error_code{} : last_error();
}

/// Writes beside the file and renames, so that nobody ever sees half of it.
std::error_code replace(const fs::path& target, std::string_view bytes) {
  const fs::path temporary =
      target.parent_path() / (".graze-" + std::to_string(std::random_device{}()));
  std::error_code ignored;
  const fs::file_status old = fs::status(target, ignored);
  std::error_code error = append(temporary, bytes);
  if (!error && fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
  if (!error) fs::rename(temporary, target, error);
  if (error) fs::remove(temporary, ignored);
  return error;
}

/// Goes by the first words of a file, without their white space: a formatter or a merge may have
/// changed the rest. Every version of graze has written these words.
bool is_output(std::string_view bytes, Output kind) {
  std::string start = searchable(bytes);
  if (start.starts_with(byte_order_mark)) start.erase(0, byte_order_mark.size());
  std::erase_if(start, [](char c) { return has(" \t\r\n", {&c, 1}); });
  if (kind == Output::proxies) return start.starts_with(R"({"format":"graze-proxies")");
  if (kind == Output::level)
    return start.starts_with(R"({"format":"graze-scene","version":3,"labels")");
  if (kind == Output::header) return start.starts_with("//Writtenby`grazebake`.Bakeagain");
  const auto background = [&](const std::string& rest) {
    return start.substr(start.find('>') + 1).starts_with("<rectwidth='100%'height='100%'" + rest);
  };
  return start.starts_with("<svgxmlns='http://www.w3.org/2000/svg'") &&
         (background("fill='white'/><gclass='proxy'") ||
          background("fill='white'/><gclass='outline'") ||
          (background("fill='#1b1e25'/>") && has(start, "text-anchor='middle'><rect")));
}

}  // namespace

OutputFile::OutputFile(std::string name) : name_(std::move(name)), path_(name_) {
  if (name_ == "-" || is_same(path_, "/dev/stdout")) {
    mode_ = Mode::print;
  } else if (is_descriptor(path_) || is_other_than_a_file(path_)) {
    mode_ = Mode::append;
  } else {
    try {
      path_ = resolved(path_);
    } catch (const fs::filesystem_error& error) {
      throw FileError(name_, "cannot write: " + error.code().message());
    }
    if (is_other_than_a_file(path_)) mode_ = Mode::append;
  }
}

bool OutputFile::is_same_as(const OutputFile& other) const {
  if (mode_ == Mode::print || other.mode_ == Mode::print) return mode_ == other.mode_;
  return path_ == other.path_ || is_same(path_, other.path_);
}

void OutputFile::refuse_to_overwrite(const std::string& input) const {
  std::error_code ignored;
  if (name_ != "-" && fs::is_regular_file(path_, ignored) && is_same(input, path_)) {
    throw FileError(name_, "the output would replace an input");
  }
}

void OutputFile::check(Output kind) const {
  std::error_code ignored;
  if (mode_ != Mode::replace || !fs::exists(path_, ignored)) return;
  const std::string start = read_start(path_.string(), 4096);
  if (start.empty() || is_output(start, kind)) return;
  constexpr const char* names[] = {"a graze-proxies file", "a header that graze wrote",
                                   "a picture that graze drew"};
  throw FileError(name_, std::string("not ") + names[static_cast<int>(kind)] +
                             ", so it is not replaced; choose another name, or delete it");
}

void OutputFile::write(Output kind, std::string_view bytes) const {
  check(kind);
  overwrite(bytes);
}

void OutputFile::overwrite(std::string_view bytes) const {
  if (mode_ == Mode::print) {
    std::cout << bytes;
  } else if (const auto error = (mode_ == Mode::replace ? replace : append)(path_, bytes)) {
    throw FileError(name_, "cannot write: " + error.message());
  }
}

}  // namespace graze::cli
