#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "base/scratch.hpp"

namespace tact::text {

inline constexpr std::size_t gram_length = 5;

// A question's texts with one fixed-width symbol for each character, and white space collapsed.
// A text under five characters is padded to five with spaces, and a blank one is empty. Eight bytes
// can be read from any symbol.
template <class Symbol>
class Symbols {
 public:
  // False if the texts have more distinct characters than a Symbol can tell apart.
  bool assign(std::span<const std::string_view> texts);

  [[nodiscard]] std::size_t count() const { return ends_.size() - 1; }
  [[nodiscard]] std::size_t mean_length() const { return ends_.back() / count(); }
  [[nodiscard]] std::span<const Symbol> operator[](std::size_t text) const {
    return {symbols_.data() + ends_[text], symbols_.data() + ends_[text + 1]};
  }

 private:
  Symbol* collapse(std::string_view text, Symbol* out);
  Symbol symbol_of(char32_t character);

  Scratch<Symbol, 1024> symbols_;
  Scratch<std::size_t> ends_;
  Scratch<char32_t> beyond_ascii_;
  bool overflowed_ = false;
};

extern template class Symbols<std::uint8_t>;
extern template class Symbols<char32_t>;

}  // namespace tact::text
