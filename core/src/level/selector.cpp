#include "level/selector.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/misuse.hpp"

namespace graze::core {

namespace {

/// For a character of two bytes.
unsigned lower_letter(unsigned letter) {
  const auto within = [letter](unsigned low, unsigned high) { return letter - low <= high - low; };
  if ((within(0xC0, 0xDE) && letter != 0xD7) || within(0x391, 0x3A9) || within(0x410, 0x42F))
    return letter + 0x20;
  if (within(0x400, 0x40F)) return letter + 0x50;
  if (within(0x100, 0x12F) || within(0x14A, 0x177)) return letter | 1U;
  return within(0x139, 0x148) || within(0x179, 0x17E) ? letter + letter % 2 : letter;
}

/// Without the zeros that end a decimal fraction, so that 1.0 equals 1.
std::string_view trimmed_number(std::string_view text) {
  if (text.find('.') == std::string_view::npos ||
      text.find_first_not_of("-.0123456789") != std::string_view::npos)
    return text;
  text = text.substr(0, text.find_last_not_of('0') + 1);
  return text.substr(0, text.size() - (text.ends_with('.') ? 1 : 0));
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (std::size_t i = 0; i < lower.size(); ++i) {
    const unsigned byte = static_cast<unsigned char>(lower[i]);
    const unsigned next = static_cast<unsigned char>(lower[i + 1]);
    if (byte - 'A' < 26) lower[i] = static_cast<char>(byte + ('a' - 'A'));
    if (byte >> 5U != 6 || next >> 6U != 2) continue;
    const unsigned letter = lower_letter((byte & 0x1FU) << 6U | (next & 0x3FU));
    lower[i] = static_cast<char>(0xC0U | letter >> 6U);
    lower[++i] = static_cast<char>(0x80U | (letter & 0x3FU));
  }
  return lower;
}

bool is_set(std::string_view value) {
  return value.find_first_not_of("-.0") != std::string_view::npos && lower_case(value) != "false";
}

Selector::Selector(std::string_view text, const std::vector<Label>& labels)
    : wanted_(lower_case(text)) {
  constexpr std::array<std::string_view, 4> kinds{"layer=", "class=", "property=", "value="};
  const auto kind = static_cast<std::size_t>(
      std::find_if(kinds.begin(), kinds.end(),
                   [&](std::string_view start) { return wanted_.starts_with(start); }) -
      kinds.begin());
  if (kind == kinds.size() || wanted_ == kinds[kind]) {
    misuse('"' + std::string(text) +
           "\" is no selector; write layer=NAME, class=NAME, property=NAME, property=NAME:VALUE or "
           "value=NAME");
  }
  kind_ = static_cast<Kind>(kind);
  wanted_.erase(0, kinds[kind].size());
  const char* const end = wanted_.data() + wanted_.size();
  if (std::from_chars(wanted_.data(), end, number_).ptr != end) number_ = UINT64_MAX;

  verdicts_.reserve(labels.size());
  for (const Label& label : labels) {
    const Verdict own = judge(label);
    verdicts_.push_back(own != Verdict::silent ? own : verdict_of(label.parent));
  }
}

// An object's own class hides that of its tile, but a layer's class adds to that of its group.
Selector::Verdict Selector::judge(const Label& label) const {
  if (kind_ == Kind::class_name) {
    if (lower_case(label.class_name) == wanted_) return Verdict::yes;
    return label.class_name.empty() || label.is_layer ? Verdict::silent : Verdict::no;
  }
  if (kind_ != Kind::property) {
    const bool is_named =
        label.is_layer == (kind_ == Kind::layer) && lower_case(label.name) == wanted_;
    return is_named ? Verdict::yes : Verdict::silent;
  }
  Verdict verdict = Verdict::silent;
  for (const Property& property : label.properties) {
    const std::string name = lower_case(property.name);
    if (name != wanted_ && !wanted_.starts_with(name + ':')) continue;
    if (name == wanted_ ? is_set(property.value)
                        : trimmed_number(std::string_view(wanted_).substr(name.size() + 1)) ==
                              trimmed_number(lower_case(property.value)))
      return Verdict::yes;
    verdict = Verdict::no;
  }
  return verdict;
}

bool Selector::matches(const LevelParts::Tags& tags, std::uint32_t layer) const {
  for (const std::uint32_t label : {tags.shape_label, tags.label, layer}) {
    const Verdict verdict = verdict_of(label);
    if (verdict == Verdict::yes) return true;
    if (verdict == Verdict::no && kind_ == Kind::property) return false;
  }
  return false;
}

}  // namespace graze::core
