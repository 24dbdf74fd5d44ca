#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace tact::cli {

// Bad input, or a file that cannot be read or written: exit status 1.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A command line that makes no sense: exit status 2.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A fault at a place in the text being read. Lines are counted only if one is reported.
struct LineError : Failure {
  LineError(const char* place, const std::string& cause) : Failure(cause), at(place) {}
  const char* at;
};

// The start of a user's text, in quotes, for a message.
inline std::string excerpt(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  std::string shown = "\"";
  for (const char byte : text) {
    const bool starts_character = (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
    if (shown.size() > kLongest && starts_character) return shown + "...\"";
    shown += byte == '\0' ? std::string("\\x00") : std::string(1, byte);
  }
  return shown + '"';
}

// "1 field", "2 fields".
inline std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

}  // namespace tact::cli
