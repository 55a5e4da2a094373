#include "files/json_text.hpp"

#include <limits>

#include "files/error.hpp"
#include "files/numbers.hpp"
#include "files/rapidjson.hpp"
#include "files/text.hpp"

namespace graze::files {

namespace {

/// The parser's handler.
struct TapeWriter : rapidjson::BaseReaderHandler<> {
  using Size = rapidjson::SizeType;
  using Type = Json::Type;

  explicit TapeWriter(JsonTape& to) : tape(to) {}

  bool Null() { return tape.add(Type::null, 0); }
  bool Bool(bool value) { return tape.add(Type::boolean, value ? 1 : 0); }
  bool String(const char* text, Size size, bool /*copy*/) {
    return tape.add_string({text, size}, false);
  }
  bool Key(const char* text, Size size, bool /*copy*/) {
    return tape.add_string({text, size}, true);
  }
  /// RapidJSON's own conversion misrounds some numbers.
  bool RawNumber(const char* text, Size size, bool /*copy*/) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    return tape.add(Type::number,
                    parse_number({text, size}).value_or(*text == '-' ? -endless : endless));
  }
  bool StartObject() { return tape.open(Type::object); }
  bool StartArray() { return tape.open(Type::array); }
  bool EndObject(Size members) { return EndArray(members); }
  bool EndArray(Size /*elements*/) {
    tape.close();
    return true;
  }

  /// Why parsing stopped before the character `next`.
  std::string cause(rapidjson::ParseErrorCode code, unsigned next, bool at_end) const {
    if (!tape.fault().empty()) return tape.fault();
    if (code == rapidjson::kParseErrorStringInvalidEncoding) return not_unicode;
    if (at_end) return "the file ends before its JSON does";
    if (next == 0) return "a zero byte, so this is not a text file";
    if (code == rapidjson::kParseErrorValueInvalid && (next == 'N' || next == 'I')) {
      return "JSON has no NaN, None or Infinity (1e39 is read as infinite)";
    }
    return std::string("not valid JSON: ") + rapidjson::GetParseError_En(code);
  }

  JsonTape& tape;
};

}  // namespace

Json parse_json(std::string_view bytes, std::string_view file, std::size_t max_values) {
  if (bytes.empty()) throw FileError(file, "the file is empty");
  rapidjson::MemoryStream memory(bytes.data(), bytes.size());
  rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> stream(memory);
  rapidjson::GenericReader<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>> reader;
  const auto tape = std::make_shared<JsonTape>(file, max_values);
  TapeWriter writer(*tape);
  reader.Parse<rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag |
               rapidjson::kParseNumbersAsStringsFlag>(stream, writer);

  // The parser takes a zero byte for the end, and the stream is always one character ahead of it.
  const bool at_end = stream.Peek() == 0 && stream.Tell() == bytes.size();
  if (reader.HasParseError() || !at_end) {
    const std::size_t offset = reader.HasParseError() ? reader.GetErrorOffset() : stream.Tell();
    const std::string text = searchable(bytes.substr(0, offset));
    throw FileError(file, place_in_text(text, text.size() - (stream.Peek() == 0 ? 0 : 1)),
                    writer.cause(reader.GetParseErrorCode(), stream.Peek(), at_end));
  }
  return Json(tape);
}

std::string json_quoted(std::string_view text) {
  rapidjson::StringBuffer quoted;
  rapidjson::Writer<rapidjson::StringBuffer>(quoted).String(
      text.data(), static_cast<rapidjson::SizeType>(text.size()));
  return quoted.GetString();
}

std::string searchable(std::string_view bytes) {
  rapidjson::MemoryStream memory(bytes.data(), bytes.size());
  rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> stream(memory);
  rapidjson::StringBuffer text;
  using Transcoder = rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>;
  while (stream.Peek() != 0 || stream.Tell() < bytes.size()) {
    if (!Transcoder::Transcode(stream, text)) text.Put('?');
  }
  return std::string(stream.HasBOM() ? byte_order_mark : "")
      .append(text.GetString(), text.GetSize());
}

}  // namespace graze::files
