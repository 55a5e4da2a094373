#include "cli/io/json.hpp"

#include <cstdlib>

#include "cli/io/error.hpp"
#include "cli/io/rapidjson.hpp"
#include "cli/io/text.hpp"

namespace graze::cli {

/// RapidJSON's document, which as the parser's handler also keeps to the limits.
struct Json::Document : rapidjson::Document {
  using Base = rapidjson::Document;
  using Size = rapidjson::SizeType;

  bool Null() { return add() && Base::Null(); }
  bool Bool(bool value) { return add() && Base::Bool(value); }
  bool String(const char* text, Size size, bool copy) {
    return add() && Base::String(text, size, copy);
  }
  /// RapidJSON's own conversion misrounds some numbers.
  bool RawNumber(const char* text, Size /*size*/, bool /*copy*/) {
    return add() && Double(std::strtod(text, nullptr));
  }
  bool StartObject() { return ++depth <= max_json_depth && add() && Base::StartObject(); }
  bool StartArray() { return ++depth <= max_json_depth && add() && Base::StartArray(); }
  bool EndObject(Size members) { return depth-- > 0 && Base::EndObject(members); }
  bool EndArray(Size elements) { return depth-- > 0 && Base::EndArray(elements); }
  bool add() { return ++values <= max_json_values; }

  /// Why parsing stopped before the character `next`.
  std::string cause(rapidjson::ParseErrorCode code, unsigned next, bool at_end) const {
    if (depth > max_json_depth) {
      return "nested deeper than the limit of " + std::to_string(max_json_depth) + " levels";
    }
    if (values > max_json_values) {
      return "more than the limit of " + std::to_string(max_json_values) + " values";
    }
    if (code == rapidjson::kParseErrorStringInvalidEncoding) return not_unicode;
    if (at_end) return "the file ends before its JSON does";
    if (next == 0) return "a zero byte, so this is not a text file";
    if (code == rapidjson::kParseErrorValueInvalid && (next == 'N' || next == 'I')) {
      return "JSON has no NaN, None or Infinity (1e39 is read as infinite)";
    }
    return std::string("not valid JSON: ") + rapidjson::GetParseError_En(code);
  }

  std::string file;
  std::size_t depth = 0;
  std::size_t values = 0;
};

namespace {

std::string type_name(Json::Type type) {
  constexpr const char* names[] = {"null",     "true or false", "a number",
                                   "a string", "an array",      "an object"};
  return names[static_cast<std::size_t>(type)];
}

std::string_view text_of(const rapidjson::Value& value) {
  return {value.GetString(), value.GetStringLength()};
}

bool is_plain_word(std::string_view key) {
  constexpr std::size_t longest = 40;
  return !key.empty() && key.size() <= longest &&
         key.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_") ==
             std::string_view::npos;
}

}  // namespace

Json Json::parse(std::string_view bytes, std::string_view file) {
  if (bytes.empty()) throw FileError(file, "the file is empty");
  rapidjson::MemoryStream memory(bytes.data(), bytes.size());
  rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> stream(memory);
  rapidjson::GenericReader<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>> reader;
  const auto document = std::make_shared<Document>();
  document->file = file;
  const auto read = [&](const rapidjson::Document& /*itself*/) {
    constexpr unsigned flags = rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag |
                               rapidjson::kParseNumbersAsStringsFlag;
    return !reader.Parse<flags>(stream, *document).IsError();
  };
  document->Populate(read);

  // The parser takes a zero byte for the end, and the stream is always one character ahead of it.
  const bool at_end = stream.Peek() == 0 && stream.Tell() == bytes.size();
  if (reader.HasParseError() || !at_end) {
    const std::size_t offset = reader.HasParseError() ? reader.GetErrorOffset() : stream.Tell();
    const std::string text = searchable(bytes.substr(0, offset));
    throw FileError(file, place_in_text(text, text.size() - (stream.Peek() == 0 ? 0 : 1)),
                    document->cause(reader.GetParseErrorCode(), stream.Peek(), at_end));
  }
  return {document, nullptr, nullptr, document.get()};
}

Json::Type Json::type() const {
  if (value_->IsNumber()) return Type::number;
  if (value_->IsString()) return Type::string;
  if (value_->IsArray()) return Type::array;
  if (value_->IsObject()) return Type::object;
  return value_->IsBool() ? Type::boolean : Type::null;
}

const rapidjson::Value& Json::as(Type wanted) const {
  if (type() != wanted) fail("expected " + type_name(wanted) + ", found " + type_name(type()));
  return *value_;
}

bool Json::boolean() const { return as(Type::boolean).GetBool(); }
double Json::number() const { return as(Type::number).GetDouble(); }
std::string Json::string() const { return std::string(text_of(as(Type::string))); }
std::string Json::key() const { return std::string(text_of(*key_)); }

std::vector<Json> Json::elements() const {
  const auto self = std::make_shared<const Json>(*this);
  std::vector<Json> all;
  all.reserve(as(Type::array).Size());
  for (const auto& element : value_->GetArray())
    all.push_back({document_, self, nullptr, &element});
  return all;
}

std::vector<Json> Json::elements(std::size_t count, std::string_view form) const {
  if (type() == Type::array && value_->Size() == count) return elements();
  const std::string found =
      type() == Type::array ? "an array of " + std::to_string(value_->Size()) : type_name(type());
  fail(std::string("expected ").append(form).append(", found ").append(found));
}

std::vector<Json> Json::members() const {
  const auto self = std::make_shared<const Json>(*this);
  std::vector<Json> all;
  for (const auto* member = as(Type::object).MemberBegin(); member != value_->MemberEnd();
       ++member) {
    all.push_back({document_, self, &member->name, &member->value});
  }
  return all;
}

std::optional<Json> Json::find(std::string_view key) const {
  std::optional<Json> found;
  for (const Json& member : members()) {
    if (text_of(*member.key_) != key) continue;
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
  if (!parent_) return "top level";
  const std::string path = parent_->parent_ ? parent_->place() : "";
  if (parent_->type() == Type::array) {
    return path + '[' + std::to_string(value_ - parent_->value_->Begin()) + ']';
  }
  if (!is_plain_word(key())) return path + '[' + excerpt(key()) + ']';
  return path.empty() ? key() : path + '.' + key();
}

void Json::fail(std::string_view cause) const { throw FileError(document_->file, place(), cause); }

std::string json_quoted(std::string_view text) {
  rapidjson::StringBuffer quoted;
  rapidjson::Writer<rapidjson::StringBuffer>(quoted).String(
      text.data(), static_cast<rapidjson::SizeType>(text.size()));
  return quoted.GetString();
}

}  // namespace graze::cli
