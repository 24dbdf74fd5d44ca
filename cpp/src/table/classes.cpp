#include "table/classes.hpp"

#include "answers/shortcut.hpp"
#include "base/words.hpp"

namespace tact {

bool Classes::clear_if_large() {
  if (spellings_.size() < most_spellings) return false;
  cleared_ += classes_.size();
  spellings_.clear();
  class_of_.clear();
  classes_.clear();
  meanings_.clear();
  any_unit_ = false;
  return true;
}

bool Classes::learn(std::string_view answer) {
  if (matching_ != answers::Matching::exact) {
    answers::ShortcutBuffer buffer;
    if (const std::string_view value = answers::shortcut_value(answer, buffer); !value.empty()) {
      add({.value = hash_bytes(value)});
      return true;
    }
  }
  if (!is_utf8(answer)) return false;
  const answers::Key key = answers::key_of(answer, matching_);
  if (key.value.empty()) {
    class_of_.push_back(-1);
    return true;
  }
  const auto hash = [](std::string_view unit) { return unit.empty() ? 0 : hash_bytes(unit); };
  add({hash_bytes(key.value), hash(key.unit), hash(answers::unit_after_name(key.unit))});
  return true;
}

void Classes::add(const Meaning& meaning) {
  class_of_.push_back(classes_.number(meaning.value + mix(meaning.unit)));
  if (class_of_.back() == std::ssize(meanings_)) meanings_.push_back(meaning);
  any_unit_ |= meaning.unit != 0;
}

void Classes::join(std::span<std::int32_t> classes, auto says_more, auto stem_of) {
  const auto is_full = [&](std::int32_t code) { return says_more(meanings_[code]); };
  const auto is_bare = [&](std::int32_t code) { return !says_more(meanings_[code]); };

  constexpr std::int32_t several = -1;
  TagIndex stems;
  Scratch<std::int32_t> full;
  for (const std::int32_t code : classes) {
    if (!is_full(code)) continue;
    const std::int32_t stem = stems.number(stem_of(meanings_[code]));
    if (stem == std::ssize(full)) full.push_back(code);
    if (full[stem] != code) full[stem] = several;
  }
  for (std::int32_t& code : classes) {
    if (!is_bare(code)) continue;
    const std::int32_t stem = stems.number(stem_of(meanings_[code]));
    if (stem < std::ssize(full) && full[stem] != several) code = full[stem];
  }
}

// Nothing joins unless one value comes in two of the three forms. Six bits of it stand for it here.
bool Classes::may_join(std::span<const std::int32_t> classes) const {
  std::uint64_t bare = 0;
  std::uint64_t with_unit = 0;
  std::uint64_t with_name = 0;
  for (const std::int32_t code : classes) {
    if (code < 0) continue;
    const auto& [value, unit, unit_after_name] = meanings_[code];
    const auto bit_if = [place = value % 64](bool holds) {
      return static_cast<std::uint64_t>(holds) << place;
    };
    bare |= bit_if(unit == 0);
    with_unit |= bit_if(unit != 0) ^ bit_if(unit_after_name != 0);
    with_name |= bit_if(unit_after_name != 0);
  }
  return ((bare & with_unit) | ((bare | with_unit) & with_name)) != 0;
}

void Classes::join_units(std::span<std::int32_t> classes) {
  if (!any_unit_ || !may_join(classes)) return;
  CodeIndex index;
  index.build(classes);
  Scratch<std::int32_t> distinct(index.size());
  for (std::int32_t i = 0; i < index.size(); ++i) distinct[i] = index[i].code;
  // `5 cm` joins `x = 5 cm` first, so that together they give `5` just one unit.
  join(
      view(distinct), [](const Meaning& meaning) { return meaning.unit_after_name != 0; },
      [](const Meaning& meaning) {
        return meaning.value +
               mix(meaning.unit_after_name != 0 ? meaning.unit_after_name : meaning.unit);
      });
  join(
      view(distinct), [](const Meaning& meaning) { return meaning.unit != 0; },
      [](const Meaning& meaning) { return meaning.value; });
  for (std::size_t i = 0; i < classes.size(); ++i) {
    if (classes[i] >= 0) classes[i] = distinct[index.number_at(i)];
  }
}

}  // namespace tact
