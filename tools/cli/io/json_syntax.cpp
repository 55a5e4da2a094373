// The only file that compiles nlohmann-json.

#include <nlohmann/json.hpp>
#include <utility>

#include "cli/io/error.hpp"
#include "cli/io/json_tree.hpp"
#include "cli/io/text.hpp"

namespace graze::cli {
namespace {

/// Builds a tree from the parser's events.
class Builder final : public nlohmann::json::json_sax_t {
 public:
  Builder(JsonTree& tree, std::string_view text) : tree_(tree), text_(text) {}

  bool null() override { return add(Json::Type::null); }
  bool boolean(bool value) override { return add(Json::Type::boolean, value ? 1 : 0); }
  bool number_integer(std::int64_t value) override { return number(static_cast<double>(value)); }
  bool number_unsigned(std::uint64_t value) override { return number(static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*text*/) override { return number(value); }
  bool string(std::string& value) override {
    add(Json::Type::string);
    tree_.nodes.back().text = keep(value);
    return true;
  }
  bool binary(binary_t& /*value*/) override { return null(); }
  bool key(std::string& name) override {
    key_ = keep(name);
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(Json::Type::object); }
  bool start_array(std::size_t /*size*/) override { return open(Json::Type::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t bytes_read, const std::string& token,
                   const nlohmann::json::exception& error) override {
    throw FileError(tree_.file, place_in_text(text_, bytes_read - 1),
                    cause(bytes_read, token, error));
  }

 private:
  /// The parser's own message repeats the place, and quotes input without a bound.
  std::string cause(std::size_t bytes_read, std::string_view token,
                    const nlohmann::json::exception& error) const {
    constexpr int number_overflow = 406;
    constexpr std::size_t context = 16;
    if (error.id == number_overflow) return "the number " + excerpt(token) + " is too large";
    if (bytes_read > text_.size()) return "the file ends before its JSON does";
    const std::string_view rest = text_.substr(bytes_read - 1);
    if (rest.starts_with("NaN") || rest.starts_with("Infinity")) {
      return "JSON has no NaN or Infinity (1e39 is read as infinite)";
    }
    std::string_view words = error.what();
    words.remove_prefix(std::min(words.size(), words.find(" - ") + 3));
    return ("not valid JSON at " + excerpt(rest.substr(0, std::min(rest.find('\n'), context))))
        .append(": ")
        .append(words.substr(0, words.find("; last read")));
  }

  std::uint32_t node_count() const { return static_cast<std::uint32_t>(tree_.nodes.size()); }

  std::uint32_t keep(const std::string& text) {
    tree_.strings.push_back(text);
    return static_cast<std::uint32_t>(tree_.strings.size() - 1);
  }

  [[noreturn]] void refuse(const std::string& cause) const {
    const std::uint32_t key = open_.size() > 1 ? tree_.nodes[open_[1]].key : 0;
    throw FileError(tree_.file, key == 0 ? "top level" : "in " + excerpt(tree_.strings[key]),
                    cause);
  }

  bool add(Json::Type type, double value = 0) {
    if (node_count() == max_json_values) {
      refuse("more than the limit of " + std::to_string(max_json_values) + " values");
    }
    tree_.nodes.push_back({.number = value,
                           .parent = open_.empty() ? 0 : open_.back(),
                           .end = node_count() + 1,
                           .key = std::exchange(key_, 0),
                           .type = type});
    return true;
  }

  bool number(double value) { return add(Json::Type::number, value); }

  bool open(Json::Type type) {
    if (open_.size() == max_json_depth) {
      refuse("nested deeper than the limit of " + std::to_string(max_json_depth) + " levels");
    }
    add(type);
    open_.push_back(node_count() - 1);
    return true;
  }

  bool close() {
    tree_.nodes[open_.back()].end = node_count();
    open_.pop_back();
    return true;
  }

  JsonTree& tree_;
  std::string_view text_;
  std::vector<std::uint32_t> open_;
  std::uint32_t key_ = 0;
};

}  // namespace

Json Json::parse(std::string_view bytes, std::string_view file) {
  const std::string text = decode_text(bytes, file);
  if (text.find_first_not_of(" \t\n") == std::string::npos) {
    throw FileError(file, "the file is empty");
  }
  auto tree = std::make_shared<JsonTree>();
  tree->file = file;
  Builder builder(*tree, text);
  nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                            /*ignore_comments=*/true);
  return {std::move(tree), 0};
}

std::string json_quoted(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace graze::cli
