#pragma once

// Selectors, such as `class=wall`. Each is judged once per label, so that testing a shape takes
// constant time however much it inherits.

#include <graze/level_parts.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace graze::core {

class Selector {
 public:
  /// Throws if `text` is no selector.
  Selector(std::string_view text, const std::vector<Label>& labels);

  /// What a layer and its groups say. Layers that say the same select the same tiles.
  bool matches_layer(std::uint32_t layer) const {
    return kind_ != Kind::value && verdict_of(layer) == Verdict::yes;
  }
  bool matches_object(const LevelParts::Object& object) const {
    return kind_ != Kind::value && matches(object.tags, object.layer);
  }
  bool matches_tile(const LevelParts::Tags& tags, std::uint32_t layer) const {
    return kind_ == Kind::value ? verdict_of(tags.label) == Verdict::yes || tags.id == number_
                                : matches(tags, layer);
  }

 private:
  enum class Kind : std::uint8_t { layer, class_name, property, value };
  /// A label that is `silent` leaves the answer to those that it inherits from.
  enum class Verdict : std::uint8_t { silent, yes, no };

  Verdict judge(const Label& label) const;
  Verdict verdict_of(std::uint32_t label) const {
    return label == no_index ? Verdict::silent : verdicts_[label];
  }
  bool matches(const LevelParts::Tags& tags, std::uint32_t layer) const;

  Kind kind_;
  /// In lower case.
  std::string wanted_;
  /// The same as a number, if it is one.
  std::uint64_t number_ = UINT64_MAX;
  std::vector<Verdict> verdicts_;
};

/// Whether a bare `property=NAME` matches this value: it is not false, 0 or empty.
bool is_set(std::string_view value);

/// UTF-8 text with its Latin, Greek and Cyrillic capitals in lower case.
std::string lower_case(std::string_view text);

}  // namespace graze::core
