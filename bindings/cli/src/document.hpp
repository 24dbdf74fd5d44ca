#pragma once

#include <string>
#include <string_view>

#include "read/json.hpp"
#include "read/read.hpp"

namespace tact::cli {

// JSON that the library wrote, parsed.
class Document {
 public:
  explicit Document(const std::string& json)
      : padded_(json + std::string(kPadding, ' ')),
        root_(parser_.parse({padded_.data(), json.size()})) {}

  const Json& operator[](std::string_view key) const { return root_[key]; }
  [[nodiscard]] std::string text(const Json& value) const { return parser_.text(value); }

 private:
  std::string padded_;
  JsonParser parser_;
  const Json& root_;
};

}  // namespace tact::cli
