#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace graze::cli {

enum class Output { proxies, header, picture, level };

/// Where an output goes. The name is resolved once, so the file that is checked is the file that is
/// written. Links are followed, and "-" is standard output. Every fault is a `FileError`.
class OutputFile {
 public:
  explicit OutputFile(std::string name = "-");

  /// As it was given.
  const std::string& name() const { return name_; }
  bool is_same_as(const OutputFile& other) const;

  /// Throws if writing would change `input`.
  void refuse_to_overwrite(const std::string& input) const;
  /// Throws if writing would replace anything but an empty file or graze's own output of this kind.
  void check(Output kind) const;
  /// Calls `check`, since a file may have appeared during the work, and then `overwrite`.
  void write(Output kind, std::string_view bytes) const;
  /// Creates or replaces the file, whatever it holds. If that fails, what was there is untouched. A
  /// device, a pipe and an open descriptor are appended to.
  void overwrite(std::string_view bytes) const;

 private:
  enum class Mode { print, append, replace };

  std::string name_;
  std::filesystem::path path_;
  Mode mode_ = Mode::replace;
};

}  // namespace graze::cli
