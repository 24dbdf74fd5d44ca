#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "read/json.hpp"
#include "read/table.hpp"

namespace tact::cli {

// A program writes every sample with the same keys and spacing. Once one such line has been parsed,
// the others need only be compared with it, which is several times faster on short lines.
class LinePattern {
 public:
  // Takes the pattern from a line of scalars and arrays of them, unless it has a null or an escape.
  // `values` says which of its members each column reads.
  void learn(std::string_view text, const Json& line, std::span<const Json* const> values);

  // Adds the rows of the line that `text` starts with and returns its length; 0 if it does not fit.
  std::size_t read(std::string_view text, TableBuilder& builder);

 private:
  struct Member {
    std::string_view before;   // everything since the last value
    std::string_view between;  // an array's values; empty for a scalar
    bool is_string = false;
    bool is_used = false;
    std::size_t first = 0;  // in values_
    std::size_t count = 0;
  };

  struct Use {
    std::size_t member;
    std::size_t column;
  };

  bool read_member(Member& member, std::string_view& text);

  std::vector<Member> members_;
  std::string_view ending_;
  std::vector<Use> uses_;
  std::vector<std::string_view> values_;
};

}  // namespace tact::cli
