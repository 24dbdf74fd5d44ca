// Results as an aligned table, CSV or JSON.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "arguments.hpp"

namespace tact::cli {

// NaN and the empty string are missing values.
using Value = std::variant<std::string_view, double, std::int64_t, bool>;

struct OutputColumn {
  std::string name;
  std::function<Value(std::size_t row)> value;  // may be called from several threads
};

enum class Format : std::uint8_t { kTable, kCsv, kJson };

Format format_of(const Arguments& arguments);

// To the file or stream, and in the format, that the arguments ask for.
void write_rows(const Arguments& arguments, const std::vector<OutputColumn>& columns,
                std::size_t rows);

void append_json(std::string& out, const Value& value);

}  // namespace tact::cli
