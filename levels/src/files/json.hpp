#pragma once

// JSON whose values know where they stand, so that every complaint names the file and the place.
// It needs no parser: json_text.hpp fills a tape from a file, and the packages from their own JSON.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace graze::files {

inline constexpr std::size_t max_json_depth = 64;
inline constexpr std::size_t max_json_values = 8'000'000;

class JsonTape;

/// One value of a parsed file; cheap to copy. Asking for the wrong type throws `FileError`.
class Json {
 public:
  enum class Type : std::uint8_t { null, boolean, number, string, array, object };

  /// The top level of a whole tape.
  explicit Json(std::shared_ptr<const JsonTape> tape) : tape_(std::move(tape)) {}

  Type type() const;
  bool boolean() const;
  double number() const;
  /// A number that must be whole, and within these limits.
  std::int64_t whole(std::int64_t min, std::int64_t max) const;
  std::string string() const;
  /// The elements of an array.
  std::vector<Json> elements() const;
  /// The same, for an array that must have `count` elements, laid out as in `form`: "[x, y]".
  std::vector<Json> elements(std::size_t count, std::string_view form) const;
  /// The same, for an array of unsigned 32-bit numbers.
  std::vector<std::uint32_t> words() const;
  /// The members of an object, in the file's order.
  std::vector<Json> members() const;
  /// A member's name.
  std::string key() const;

  /// The member with this name, unless it is absent or null. Throws if there are two.
  std::optional<Json> find(std::string_view key) const;
  /// The same, for a member that must be there.
  Json at(std::string_view key) const;
  /// The elements of a member, or none if it is absent or null.
  std::vector<Json> list(std::string_view key) const;

  /// As in `proxies[2].boxes[0]`.
  std::string place() const;
  /// Throws a `FileError` about this value.
  [[noreturn]] void fail(std::string_view cause) const;

 private:
  Json(std::shared_ptr<const JsonTape> tape, std::uint32_t at) : tape_(std::move(tape)), at_(at) {}
  void expect(Type wanted) const;

  std::shared_ptr<const JsonTape> tape_;
  std::uint32_t at_ = 0;
};

/// A file's values in their order. A member is its name, and then its value. Each call that adds
/// returns false once the tape is past a limit.
class JsonTape {
 public:
  JsonTape(std::string_view file, std::size_t max_values) : file_(file), max_values_(max_values) {}

  /// Null, true or false, or a number.
  bool add(Json::Type type, double value);
  bool add_string(std::string_view text, bool is_key);
  /// Starts an array or an object.
  bool open(Json::Type type);
  void close();
  /// The limit that it is past; empty if none.
  std::string fault() const;

 private:
  friend class Json;

  struct Node {
    /// A number; 0 or 1; or where a string starts in `texts_`.
    double value;
    /// The length of a string, or the number of nodes within an array or an object.
    std::uint32_t size;
    Json::Type type;
  };

  std::string_view text_at(std::uint32_t at) const {
    return std::string_view(texts_).substr(static_cast<std::size_t>(nodes_[at].value),
                                           nodes_[at].size);
  }
  std::uint32_t after(std::uint32_t at) const {
    return at + 1 + (nodes_[at].type >= Json::Type::array ? nodes_[at].size : 0);
  }
  /// Calls `visit(node)` with each element of an array, or each value of an object.
  template <class Visit>
  void for_each_in(std::uint32_t at, Visit visit) const {
    const std::uint32_t key = nodes_[at].type == Json::Type::object ? 1 : 0;
    for (std::uint32_t next = at + 1; next < after(at); next = after(next + key)) visit(next + key);
  }

  std::string file_, texts_;
  std::vector<Node> nodes_;
  std::vector<std::size_t> open_;
  std::size_t max_values_, values_ = 0;
};

}  // namespace graze::files
