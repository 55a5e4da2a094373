#pragma once

// JSON whose values know where they stand, so that every complaint names the file and the place.

#include <rapidjson/fwd.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace graze::cli {

inline constexpr std::size_t max_json_depth = 64;
inline constexpr std::size_t max_json_values = 8'000'000;

/// One value of a parsed file; cheap to copy. Asking for the wrong type throws `FileError`.
class Json {
 public:
  enum class Type : std::uint8_t { null, boolean, number, string, array, object };

  /// Parses a file's bytes, in UTF-8, UTF-16 or UTF-32. Comments and trailing commas are
  /// allowed. Throws `FileError`, naming `file`, if it is malformed or beyond the limits above.
  static Json parse(std::string_view bytes, std::string_view file);

  Type type() const;
  bool boolean() const;
  double number() const;
  std::string string() const;
  /// The elements of an array.
  std::vector<Json> elements() const;
  /// The same, for an array that must have `count` elements, laid out as in `form`: "[x, y]".
  std::vector<Json> elements(std::size_t count, std::string_view form) const;
  /// The members of an object, in the file's order.
  std::vector<Json> members() const;
  /// A member's name.
  std::string key() const;

  /// The member with this name, unless it is absent or null. Throws if there are two.
  std::optional<Json> find(std::string_view key) const;
  /// The same, for a member that must be there.
  Json at(std::string_view key) const;

  /// As in `proxies[2].boxes[0]`.
  std::string place() const;
  /// Throws a `FileError` about this value.
  [[noreturn]] void fail(std::string_view cause) const;

 private:
  struct Document;

  Json(std::shared_ptr<const Document> document, std::shared_ptr<const Json> parent,
       const rapidjson::Value* key, const rapidjson::Value* value)
      : document_(std::move(document)), parent_(std::move(parent)), key_(key), value_(value) {}
  const rapidjson::Value& as(Type wanted) const;

  std::shared_ptr<const Document> document_;
  std::shared_ptr<const Json> parent_;
  const rapidjson::Value* key_;
  const rapidjson::Value* value_;
};

/// UTF-8 text as a JSON string, quotes included.
std::string json_quoted(std::string_view text);

}  // namespace graze::cli
