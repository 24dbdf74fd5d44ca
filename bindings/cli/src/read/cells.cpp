#include "read/cells.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <limits>

#include "failure.hpp"

namespace tact::cli {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";
constexpr std::string_view kNoBreakSpace = "\u00A0";
constexpr std::string_view kMinusSign = "\u2212";

bool is_one_of(std::string_view cell, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return same_name(cell, word); });
}

[[gnu::flatten]] inline bool parse_whole(std::string_view text, double& number) {
  const char* end = text.data() + text.size();
  const auto [stop, error] = fast_float::from_chars(text.data(), end, number);
  return stop == end && error != std::errc::invalid_argument;
}

// Whether `mark` stands where it could separate thousands: 1,234 but not 0,234 or 1,23.
bool could_be_thousands(std::string_view number, char mark) {
  if (number.starts_with('-')) number.remove_prefix(1);
  return number.size() >= 5 && number.size() <= 7 && number[number.size() - 4] == mark &&
         number.front() != '0' && number.find_first_of("eE") == std::string_view::npos;
}

std::string about(std::string_view cell, std::string_view column) {
  return excerpt(cell) + (column.empty() ? "" : " in column " + excerpt(column));
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(kBlanks)));
    text = text.substr(0, text.find_last_not_of(kBlanks) + 1);
    if (text.starts_with(kNoBreakSpace)) text.remove_prefix(kNoBreakSpace.size());
    if (text.ends_with(kNoBreakSpace)) text.remove_suffix(kNoBreakSpace.size());
  }
  return text;
}

bool same_name(std::string_view left, std::string_view right) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::ranges::equal(trimmed(left), trimmed(right), {}, lower, lower);
}

bool marks_missing(std::string_view cell) {
  return is_one_of(cell, {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "none"});
}

std::optional<std::int8_t> parse_flag(std::string_view cell) {
  if (cell == "1" || cell == "true") return 1;
  if (cell == "0" || cell == "false") return 0;
  if (cell.empty()) return -1;
  if (is_one_of(cell, {"true", "1", "1.0", "1,0", "t", "yes", "y"})) return 1;
  if (is_one_of(cell, {"false", "0", "0.0", "0,0", "f", "no", "n"})) return 0;
  if (marks_missing(cell)) return -1;
  return std::nullopt;
}

bool looks_like_formula(std::string_view text) {
  while (text.starts_with('\'') || text.starts_with(' ')) text.remove_prefix(1);
  if (text.empty()) return false;
  const char first = text.front();
  if (first == '=' || first == '@' || first == '\t' || first == '\r' || first == '\n') return true;
  if (first != '+' && first != '-') return false;
  double number = 0;
  const std::string_view digits = text.substr(1);
  return digits.starts_with('-') || !parse_whole(digits, number) || !std::isfinite(number);
}

void NumberReader::Example::keep_first(std::string_view text, const char* place) {
  if (at == nullptr) *this = {place, std::string(text)};
}

inline void NumberReader::note_plain(std::string_view cell, double number, const char* place) {
  if (std::abs(number) > 1 && std::isfinite(number)) above_one_.keep_first(cell, place);
  if (points_are_decimal_) return;
  if (could_be_thousands(cell, '.')) {
    doubtful_point_.keep_first(cell, place);
  } else if (cell.find('.') != std::string_view::npos) {
    points_are_decimal_ = true;
  } else if (std::abs(number) >= 100) {
    hundreds_.keep_first(cell, place);
  }
}

std::optional<double> NumberReader::read_unusual(std::string_view cell, const char* place) {
  if (marks_missing(cell)) return std::numeric_limits<double>::quiet_NaN();
  std::string_view rest = trimmed(cell);
  const bool percent = rest.ends_with('%');
  if (percent) rest = trimmed(rest.substr(0, rest.size() - 1));
  if (rest.starts_with('+')) rest.remove_prefix(1);
  const bool has_minus_sign = rest.starts_with(kMinusSign);
  std::string digits(has_minus_sign ? 1 : 0, '-');
  digits += rest.substr(has_minus_sign ? kMinusSign.size() : 0);

  const std::size_t comma = digits.find(',');
  if (comma != std::string::npos) {
    const bool doubtful = !percent && could_be_thousands(digits, ',');
    (doubtful ? doubtful_comma_ : decimal_comma_).keep_first(cell, place);
    digits[comma] = '.';
  }
  double number = 0;
  if (!parse_whole(digits, number)) return std::nullopt;
  if (!percent) {
    note_plain(comma == std::string::npos ? std::string_view(digits) : cell, number, place);
    return number;
  }
  percentage_.keep_first(cell, place);
  // Moving the point, unlike dividing, gives 85.1% the very bits of 0.851, so that they tie.
  double fraction = 0;
  return parse_whole(digits + "e-2", fraction) ? fraction : number / 100;
}

void NumberReader::read(std::span<const std::string_view> cells, const char* const* places,
                        std::string_view column, double* numbers) {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i].empty()) {
      numbers[i] = std::numeric_limits<double>::quiet_NaN();
    } else if (parse_whole(cells[i], numbers[i])) {
      note_plain(cells[i], numbers[i], places[i]);
    } else if (const std::optional<double> number = read_unusual(cells[i], places[i])) {
      numbers[i] = *number;
    } else {
      throw LineError(places[i], about(cells[i], column) +
                                     " is not a number; write it like 0.85, 85% or -1250, or "
                                     "leave it empty");
    }
  }
}

void NumberReader::merge(const NumberReader& later) {
  points_are_decimal_ = points_are_decimal_ || later.points_are_decimal_;
  for (const auto kind : {&NumberReader::hundreds_, &NumberReader::percentage_,
                          &NumberReader::above_one_, &NumberReader::decimal_comma_,
                          &NumberReader::doubtful_comma_, &NumberReader::doubtful_point_}) {
    (this->*kind).keep_first((later.*kind).cell, (later.*kind).at);
  }
}

void NumberReader::check(std::string_view column) const {
  if (doubtful_comma_.at != nullptr && decimal_comma_.at == nullptr) {
    throw LineError(doubtful_comma_.at,
                    about(doubtful_comma_.cell, column) +
                        " is ambiguous: the comma could mark decimals or thousands; use a decimal "
                        "point, and no thousands separator");
  }
  const Example& rival = decimal_comma_.at != nullptr ? decimal_comma_ : hundreds_;
  if (!points_are_decimal_ && doubtful_point_.at != nullptr && rival.at != nullptr) {
    throw LineError(doubtful_point_.at,
                    about(doubtful_point_.cell, column) + " is ambiguous beside " +
                        excerpt(rival.cell) +
                        ": the point could mark decimals or thousands; use no thousands separator, "
                        "or save the file with commas between fields");
  }
  if (above_one_.at != nullptr && percentage_.at != nullptr) {
    throw LineError(above_one_.at, about(above_one_.cell, column) + " is ambiguous beside " +
                                       excerpt(percentage_.cell) +
                                       ": give every percentage its % sign, or none");
  }
}

}  // namespace tact::cli
