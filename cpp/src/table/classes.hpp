#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "answers/key.hpp"
#include "base/scratch.hpp"
#include "table/index.hpp"

namespace tact {

// Turns answers that are text into codes that equal answers share. Each spelling is parsed once.
class Classes {
 public:
  static constexpr std::int32_t not_utf8 = -2;

  explicit Classes(answers::Matching matching) : matching_(matching) {}

  // Keeps a long run of distinct answers within the cache. If it returns true, numbers start again.
  bool clear_if_large();

  // The classes that have been cleared so far.
  [[nodiscard]] std::int32_t cleared() const { return cleared_; }

  // -1 if the answer is empty; not_utf8 if it is that.
  std::int32_t spelling(std::string_view answer) {
    if (answer.empty()) return -1;
    const std::int32_t spelling = spellings_.number(answer);
    return spelling < std::ssize(class_of_) || learn(answer) ? spelling : not_utf8;
  }

  [[nodiscard]] std::string_view text(std::int32_t spelling) const { return spellings_[spelling]; }

  // -1 if it is no answer.
  [[nodiscard]] std::int32_t class_of(std::int32_t spelling) const {
    return spelling < 0 ? -1 : class_of_[spelling];
  }

  [[nodiscard]] bool any_unit() const { return any_unit_; }

  // Within one question, moves each bare value to its class with a unit, if there is just one.
  void join_units(std::span<std::int32_t> classes);

  // Whether the values agree and the units do not conflict.
  [[nodiscard]] bool matches(std::int32_t answer, std::int32_t gold) const {
    const Meaning& a = meanings_[answer];
    const Meaning& b = meanings_[gold];
    const auto within = [](const Meaning& part, const Meaning& whole) {
      return part.unit == 0 || part.unit == whole.unit || part.unit == whole.unit_after_name;
    };
    return a.value == b.value && (within(a, b) || within(b, a));
  }

  // A hash of each class's key.
  [[nodiscard]] std::span<const std::uint64_t> keys() const { return classes_.tags(); }

 private:
  static constexpr std::int32_t most_spellings = 1 << 15;

  // Hashes, with 0 for what is absent.
  struct Meaning {
    std::uint64_t value = 0;
    std::uint64_t unit = 0;
    std::uint64_t unit_after_name = 0;
  };

  bool learn(std::string_view answer);
  void add(const Meaning& meaning);

  [[nodiscard]] bool may_join(std::span<const std::int32_t> classes) const;

  // Moves each class to the one that has the same stem and says more, if there is just one.
  void join(std::span<std::int32_t> classes, auto says_more, auto stem_of);

  answers::Matching matching_;
  TextIndex spellings_;
  Scratch<std::int32_t> class_of_;
  TagIndex classes_;
  Scratch<Meaning> meanings_;
  std::int32_t cleared_ = 0;
  bool any_unit_ = false;
};

}  // namespace tact
