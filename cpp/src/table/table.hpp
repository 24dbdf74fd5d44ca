#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "base/scratch.hpp"

namespace tact {

// Categories as codes, as text, or as codes into text. Its offsets and codes are known to be sound.
struct Column {
  std::string_view name;
  const std::int32_t* codes = nullptr;
  const char* bytes = nullptr;
  const std::int64_t* offsets = nullptr;
  std::int64_t strings = 0;

  [[nodiscard]] bool present() const { return codes != nullptr || is_text(); }
  [[nodiscard]] bool is_text() const { return offsets != nullptr; }

  // Empty for a negative index.
  [[nodiscard]] std::string_view string(std::int64_t index) const {
    if (index < 0) return {};
    return {bytes + offsets[index], static_cast<std::size_t>(offsets[index + 1] - offsets[index])};
  }

  // Bytes that are equal when values are, and empty when the value is missing.
  [[nodiscard]] std::string_view at(std::int64_t row) const {
    if (is_text()) return string(codes != nullptr ? codes[row] : row);
    return {reinterpret_cast<const char*>(codes + row), codes[row] < 0 ? 0 : sizeof *codes};
  }

  // Quicker than comparing `at`, but a factor may have one string under two codes.
  [[nodiscard]] bool same(std::int64_t row, std::int64_t other) const {
    return codes != nullptr ? codes[row] == codes[other] : string(row) == string(other);
  }

  // The value as a person would write it.
  [[nodiscard]] std::string label(std::int64_t row) const {
    return is_text() ? std::string(at(row)) : std::to_string(codes[row]);
  }
};

struct Confidence {
  std::string_view name;
  const double* values = nullptr;
};

// The caller's samples, as they came. tact_samples describes the two layouts.
struct Table {
  std::int64_t rows = 0;
  std::span<const std::int64_t> offsets;
  Column question;
  Column answer;
  Scratch<Confidence, 8> confidences;
  Column gold;
  const std::int8_t* correct = nullptr;
  Column group;
  Column source;
  Column text;
  Column copy;

  [[nodiscard]] bool is_batch() const { return !offsets.empty(); }
};

}  // namespace tact
