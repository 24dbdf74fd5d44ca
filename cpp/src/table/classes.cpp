#include "table/classes.hpp"

#include "base/words.hpp"

namespace tact {

void Classes::forget_if_large() {
  constexpr std::int32_t most_spellings = 1 << 16;
  if (spellings_.size() < most_spellings) return;
  spellings_.clear();
  class_of_.clear();
  classes_.clear();
  meanings_.clear();
  any_unit_ = false;
}

bool Classes::learn(std::string_view answer) {
  if (!is_utf8(answer)) return false;
  const answers::Key key = answers::key_of(answer, matching_);
  if (key.value.empty()) {
    class_of_.push_back(-1);
    return true;
  }
  const Meaning meaning{hash_bytes(key.value), key.unit.empty() ? 0 : hash_bytes(key.unit)};
  class_of_.push_back(classes_.number(meaning.value + mix(meaning.unit)));
  if (class_of_.back() == std::ssize(meanings_)) meanings_.push_back(meaning);
  any_unit_ |= meaning.unit != 0;
  return true;
}

void Classes::join_units(std::span<std::int32_t> classes) {
  if (!any_unit_) return;
  const auto has_unit = [&](std::int32_t code) { return code >= 0 && meanings_[code].unit != 0; };
  const auto is_bare = [&](std::int32_t code) { return code >= 0 && meanings_[code].unit == 0; };
  if (std::ranges::none_of(classes, has_unit) || std::ranges::none_of(classes, is_bare)) return;

  constexpr std::int32_t several = -1;
  TagIndex values;
  Scratch<std::int32_t> with_unit;
  for (const std::int32_t code : classes) {
    if (!has_unit(code)) continue;
    const std::int32_t value = values.number(meanings_[code].value);
    if (value == std::ssize(with_unit)) with_unit.push_back(code);
    if (with_unit[value] != code) with_unit[value] = several;
  }
  for (std::int32_t& code : classes) {
    if (!is_bare(code)) continue;
    const std::int32_t value = values.number(meanings_[code].value);
    if (value < std::ssize(with_unit) && with_unit[value] != several) code = with_unit[value];
  }
}

}  // namespace tact
