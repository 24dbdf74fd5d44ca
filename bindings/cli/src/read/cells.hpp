// What one cell means, as people and spreadsheets write it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tact::cli {

// Without blanks at either end, no-break spaces included.
std::string_view trimmed(std::string_view text);

// Whether two names are the same but for padding and the case of ASCII letters.
bool same_name(std::string_view left, std::string_view right);

// Empty, NA, null, None and the like.
bool marks_missing(std::string_view cell);

// 1 for true, 0 for false, -1 if it is missing, and nothing if it is none of these.
std::optional<std::int8_t> parse_flag(std::string_view cell);

// Whether a spreadsheet would run the text, once any leading apostrophes are gone. Such text is
// written with one more apostrophe and read with one fewer, so all text survives the round trip.
bool looks_like_formula(std::string_view text);

// Reads a column of numbers. Some spellings are clear alone but not together, so it keeps the first
// cell of each kind for check().
class NumberReader {
 public:
  // A missing number is NaN. `places` says where each cell is, for a LineError.
  void read(std::span<const std::string_view> cells, const char* const* places,
            std::string_view column, double* numbers);

  // For a file that may come from where a point separates thousands.
  void doubt_points() { points_are_decimal_ = false; }

  void merge(const NumberReader& later);

  // Throws a LineError if the column can be read in two ways.
  void check(std::string_view column) const;

 private:
  struct Example {
    const char* at = nullptr;
    std::string cell;

    void keep_first(std::string_view text, const char* place);
  };

  std::optional<double> read_unusual(std::string_view cell, const char* place);
  void note_plain(std::string_view cell, double number, const char* place);

  bool points_are_decimal_ = true;
  Example hundreds_;        // 426
  Example percentage_;      // 85%
  Example above_one_;       // 85
  Example decimal_comma_;   // 0,85
  Example doubtful_comma_;  // 1,234
  Example doubtful_point_;  // 1.234
};

}  // namespace tact::cli
