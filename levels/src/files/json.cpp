#include "files/json.hpp"

#include <cmath>

#include "files/error.hpp"
#include "files/text.hpp"

namespace graze::files {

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

bool JsonTape::add(Json::Type type, double value) {
  nodes_.push_back({value, 0, type});
  return ++values_ <= max_values_;
}

bool JsonTape::add_string(std::string_view text, bool is_key) {
  nodes_.push_back({static_cast<double>(texts_.size()), static_cast<std::uint32_t>(text.size()),
                    Json::Type::string});
  texts_ += text;
  return is_key || ++values_ <= max_values_;
}

bool JsonTape::open(Json::Type type) {
  open_.push_back(nodes_.size());
  return open_.size() <= max_json_depth && add(type, 0);
}

void JsonTape::close() {
  nodes_[open_.back()].size = static_cast<std::uint32_t>(nodes_.size() - open_.back() - 1);
  open_.pop_back();
}

std::string JsonTape::fault() const {
  if (open_.size() > max_json_depth)
    return "nested deeper than the limit of " + std::to_string(max_json_depth) + " levels";
  if (values_ > max_values_)
    return "more than the limit of " + std::to_string(max_values_) + " values";
  return "";
}

Json::Type Json::type() const { return tape_->nodes_[at_].type; }

void Json::expect(Type wanted) const {
  if (type() != wanted) fail("expected " + type_name(wanted) + ", found " + type_name(type()));
}

bool Json::boolean() const {
  expect(Type::boolean);
  return tape_->nodes_[at_].value != 0;
}

double Json::number() const {
  expect(Type::number);
  return tape_->nodes_[at_].value;
}

std::int64_t Json::whole(std::int64_t min, std::int64_t max) const {
  const double value = number();
  if (!(value >= static_cast<double>(min) && value <= static_cast<double>(max) &&
        value == std::floor(value)))
    fail("expected a whole number from " + std::to_string(min) + " to " + std::to_string(max));
  return static_cast<std::int64_t>(value);
}

std::string Json::string() const {
  expect(Type::string);
  return std::string(tape_->text_at(at_));
}

std::string Json::key() const { return std::string(tape_->text_at(at_ - 1)); }

std::vector<Json> Json::elements() const {
  expect(Type::array);
  std::vector<Json> all;
  tape_->for_each_in(at_, [&](std::uint32_t element) { all.push_back({tape_, element}); });
  return all;
}

std::vector<Json> Json::elements(std::size_t count, std::string_view form) const {
  std::vector<Json> all = type() == Type::array ? elements() : std::vector<Json>();
  if (type() == Type::array && all.size() == count) return all;
  const std::string found =
      type() == Type::array ? "an array of " + std::to_string(all.size()) : type_name(type());
  fail(std::string("expected ").append(form).append(", found ").append(found));
}

std::vector<std::uint32_t> Json::words() const {
  expect(Type::array);
  std::vector<std::uint32_t> all;
  all.reserve(tape_->nodes_[at_].size);
  Json element = *this;
  tape_->for_each_in(at_, [&](std::uint32_t at) {
    element.at_ = at;
    all.push_back(static_cast<std::uint32_t>(element.whole(0, UINT32_MAX)));
  });
  return all;
}

std::vector<Json> Json::members() const {
  expect(Type::object);
  std::vector<Json> all;
  tape_->for_each_in(at_, [&](std::uint32_t member) { all.push_back({tape_, member}); });
  return all;
}

std::optional<Json> Json::find(std::string_view key) const {
  expect(Type::object);
  std::optional<Json> found;
  tape_->for_each_in(at_, [&](std::uint32_t member) {
    if (tape_->text_at(member - 1) != key) return;
    if (found) Json(tape_, member).fail("this key is given twice");
    found = {tape_, member};
  });
  return found && found->type() != Type::null ? found : std::nullopt;
}

Json Json::at(std::string_view key) const {
  const std::optional<Json> found = find(key);
  if (!found) fail(excerpt(key) + " is missing");
  return *found;
}

std::vector<Json> Json::list(std::string_view key) const {
  const std::optional<Json> found = find(key);
  return found ? found->elements() : std::vector<Json>();
}

std::string Json::place() const {
  std::string path;
  for (std::uint32_t parent = 0; parent != at_;) {
    std::uint32_t child = 0;
    std::size_t count = 0;
    tape_->for_each_in(parent, [&](std::uint32_t next) {
      if (next > at_) return;
      child = next;
      ++count;
    });
    if (tape_->nodes_[parent].type == Type::array) {
      path.append("[").append(std::to_string(count - 1)).append("]");
    } else if (const std::string_view key = tape_->text_at(child - 1); is_plain_word(key)) {
      path.append(path.empty() ? "" : ".").append(key);
    } else {
      path.append("[").append(excerpt(key)).append("]");
    }
    parent = child;
  }
  return path.empty() ? "top level" : path;
}

void Json::fail(std::string_view cause) const { throw FileError(tape_->file_, place(), cause); }

}  // namespace graze::files
