#include "read/json_pattern.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

namespace tact::cli {
namespace {

// The length of the text before its first quote, backslash or control character.
std::size_t plain_length(std::string_view text) {
  constexpr std::uint64_t kOnes = 0x0101010101010101;
  // The lowest set bit is in the first byte that is below `limit`.
  const auto below = [](std::uint64_t word, unsigned limit) {
    return (word - kOnes * limit) & ~word & kOnes << 7U;
  };
  for (std::size_t at = 0; at < text.size(); at += sizeof(std::uint64_t)) {
    std::uint64_t word = 0;
    std::memcpy(&word, text.data() + at, sizeof word);
    const std::uint64_t found =
        below(word ^ kOnes * '"', 1) | below(word ^ kOnes * '\\', 1) | below(word, ' ');
    if (found != 0) return std::min(text.size(), at + std::countr_zero(found) / 8);
  }
  return text.size();
}

}  // namespace

void LinePattern::learn(std::string_view text, const Json& line,
                        std::span<const Json* const> values) {
  for (const Json& member : line) {
    if (member.raw.data() == nullptr || member.has_escapes()) return;
  }
  members_.clear();
  const char* at = text.data();
  for (const Json& member : line) {
    members_.push_back({{at, member.raw.data()}, member.kind == Json::Kind::kString});
    at = member.raw.data() + member.raw.size();
  }
  ending_ = {at, text.data() + text.size()};
  uses_.clear();
  for (std::size_t column = 0; column < values.size(); ++column) {
    if (values[column] == nullptr) continue;
    uses_.push_back({static_cast<std::size_t>(values[column] - &line.front()), column});
  }
}

std::size_t LinePattern::read(std::string_view text, TableBuilder& builder) {
  if (members_.empty()) return 0;
  std::string_view rest = text;
  for (Member& member : members_) {
    if (!rest.starts_with(member.before)) return 0;
    rest.remove_prefix(member.before.size());
    const std::size_t length = member.is_string ? plain_length(rest) : word_length(rest);
    if (length == 0 && !member.is_string) return 0;
    member.value = {rest.data(), length};
    rest.remove_prefix(length);
  }
  if (!rest.starts_with(ending_)) return 0;
  rest.remove_prefix(ending_.size());
  if (!rest.starts_with('\n')) return 0;
  for (const auto& [member, column] : uses_) builder.set(column, members_[member].value);
  builder.end_row(text.data());
  return text.size() - rest.size() + 1;
}

}  // namespace tact::cli
