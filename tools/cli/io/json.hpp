#pragma once

// JSON whose values know where they stand, so that every complaint names the file and the place.

#include <rapidjson/fwd.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graze::cli {

inline constexpr std::size_t max_json_depth = 64;
inline constexpr std::size_t max_json_values = 8'000'000;

/// A value of a parsed file that knows its place; cheap to copy. Asking for the wrong type throws
/// `FileError`.
class Json {
 public:
  enum class Type : std::uint8_t { null, boolean, number, string, array, object };

  /// Parses a file's bytes, in UTF-8, UTF-16 or UTF-32. Comments and trailing commas are
  /// allowed. Throws `FileError`, naming `file`, if it is malformed or beyond the limits above.
  static Json parse(std::string_view bytes, std::string_view file);

  Type type() const;
  bool boolean() const;
  double number() const;
  /// The nearest float, which is infinite beyond a float's range.
  float to_float() const;
  /// A number without a fraction, in [min, max].
  std::int64_t integer(std::int64_t min, std::int64_t max) const;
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

  Json() = default;
  const rapidjson::Value& as(Type wanted) const;
  /// With this as their parent, and their values yet to be set.
  std::vector<Json> children(std::size_t count) const;

  std::shared_ptr<const Document> document_;
  std::shared_ptr<const Json> parent_;
  const rapidjson::Value* key_ = nullptr;
  const rapidjson::Value* value_ = nullptr;
};

/// UTF-8 text as a JSON string, quotes included.
std::string json_quoted(std::string_view text);

}  // namespace graze::cli
