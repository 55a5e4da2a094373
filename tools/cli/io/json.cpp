#include "cli/io/json.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "cli/io/error.hpp"
#include "cli/io/json_tree.hpp"
#include "cli/io/text.hpp"

namespace graze::cli {
namespace {

std::string type_name(Json::Type type) {
  constexpr const char* names[] = {"null",     "true or false", "a number",
                                   "a string", "an array",      "an object"};
  return names[static_cast<std::size_t>(type)];
}

bool is_plain_word(std::string_view key) {
  constexpr std::size_t longest = 40;
  return !key.empty() && key.size() <= longest &&
         key.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_") ==
             std::string_view::npos;
}

}  // namespace

Json::Json(std::shared_ptr<const JsonTree> tree, std::size_t index)
    : tree_(std::move(tree)), index_(index) {}

Json::Type Json::type() const { return tree_->nodes[index_].type; }

void Json::expect(Type wanted) const {
  if (type() != wanted) fail("expected " + type_name(wanted) + ", found " + type_name(type()));
}

bool Json::boolean() const {
  expect(Type::boolean);
  return tree_->nodes[index_].number != 0;
}

double Json::number() const {
  expect(Type::number);
  return tree_->nodes[index_].number;
}

float Json::to_float() const {
  static_assert(std::numeric_limits<float>::is_iec559, "overflow must round to infinity");
  return static_cast<float>(number());
}

std::int64_t Json::integer(std::int64_t min, std::int64_t max) const {
  const double value = number();
  const bool whole = std::abs(value) <= 0x1p53 && value == std::floor(value);
  if (!whole || value < static_cast<double>(min) || value > static_cast<double>(max)) {
    fail("expected a whole number from " + std::to_string(min) + " to " + std::to_string(max));
  }
  return static_cast<std::int64_t>(value);
}

const std::string& Json::string() const {
  expect(Type::string);
  return tree_->strings[tree_->nodes[index_].text];
}

const std::string& Json::key() const { return tree_->strings[tree_->nodes[index_].key]; }

std::vector<Json> Json::children() const {
  std::vector<Json> all;
  for (std::size_t i = index_ + 1; i < tree_->nodes[index_].end; i = tree_->nodes[i].end) {
    all.push_back({tree_, i});
  }
  return all;
}

std::vector<Json> Json::elements() const {
  expect(Type::array);
  return children();
}

std::vector<Json> Json::elements(std::size_t count, std::string_view form) const {
  std::vector<Json> all = children();
  if (type() == Type::array && all.size() == count) return all;
  const std::string found =
      type() == Type::array ? "an array of " + std::to_string(all.size()) : type_name(type());
  fail(std::string("expected ").append(form).append(", found ").append(found));
}

std::vector<Json> Json::members() const {
  expect(Type::object);
  return children();
}

std::optional<Json> Json::find(std::string_view key) const {
  std::optional<Json> found;
  for (const Json& member : members()) {
    if (member.key() != key) continue;
    if (found) member.fail("this key is given twice");
    found = member;
  }
  return found && found->type() != Type::null ? found : std::nullopt;
}

Json Json::at(std::string_view key) const {
  const std::optional<Json> found = find(key);
  if (!found) fail(excerpt(key) + " is missing");
  return *found;
}

std::string Json::place() const {
  if (index_ == 0) return "top level";
  const Json parent(tree_, tree_->nodes[index_].parent);
  std::string path = parent.index_ == 0 ? "" : parent.place();
  if (parent.type() == Type::array) {
    std::size_t position = 0;
    for (std::size_t i = parent.index_ + 1; i != index_; i = tree_->nodes[i].end) ++position;
    return path + '[' + std::to_string(position) + ']';
  }
  if (!is_plain_word(key())) return path + '[' + excerpt(key()) + ']';
  return path.empty() ? key() : path + '.' + key();
}

void Json::fail(std::string_view cause) const { throw FileError(tree_->file, place(), cause); }

}  // namespace graze::cli
