#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Pieces of messages and reports. None depends on the locale.
namespace tact {

bool is_utf8(std::string_view text);

// A user's text made safe to show: one line of valid UTF-8, cut short if it is long.
std::string printable(std::string_view text);
std::string in_quotes(std::string_view text);

std::string fixed(double value, int decimals);
std::string signed_fixed(double value, int decimals);
std::string percent(double fraction);

// "1 question", "2 questions".
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace tact
