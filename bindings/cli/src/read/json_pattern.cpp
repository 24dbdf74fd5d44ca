#include "read/json_pattern.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

namespace tact::cli {
namespace {

constexpr std::uint64_t kOnes = 0x0101010101010101;
constexpr std::uint64_t kHighBits = kOnes << 7U;

// The length of the text before the first byte in which `stops` sets a bit, eight bytes at a time.
std::size_t length_before(std::string_view text, const auto& stops) {
  for (std::size_t at = 0; at < text.size(); at += sizeof(std::uint64_t)) {
    std::uint64_t word = 0;
    std::memcpy(&word, text.data() + at, sizeof word);
    if (const std::uint64_t found = stops(word); found != 0) {
      return std::min(text.size(), at + std::countr_zero(found) / 8);
    }
  }
  return text.size();
}

// Up to the first quote, backslash or control character.
std::size_t plain_length(std::string_view text) {
  // The lowest set bit is in the first byte that is below `limit`.
  const auto below = [](std::uint64_t word, unsigned limit) {
    return (word - kOnes * limit) & ~word & kHighBits;
  };
  return length_before(text, [&](std::uint64_t word) {
    return below(word ^ kOnes * '"', 1) | below(word ^ kOnes * '\\', 1) | below(word, ' ');
  });
}

// As word_length, but quicker on digits and points.
std::size_t number_length(std::string_view text) {
  const auto at_least = [](std::uint64_t word, unsigned limit) {
    return ((word | kHighBits) - kOnes * limit) | word;
  };
  const std::size_t length = length_before(text, [&](std::uint64_t word) {
    return at_least(word ^ kOnes * '0', 10) & at_least(word ^ kOnes * '.', 1) & kHighBits;
  });
  return length < text.size() && text[length] == ',' ? length : word_length(text);
}

// The gaps between values are a few bytes long, too few to be worth a call to memcmp.
inline bool skip(std::string_view& text, std::string_view gap) {
  if (text.size() < gap.size()) return false;
  if (gap.size() > 4) {
    if (!text.starts_with(gap)) return false;
  } else {
    for (std::size_t i = 0; i < gap.size(); ++i) {
      if (text[i] != gap[i]) return false;
    }
  }
  text.remove_prefix(gap.size());
  return true;
}

const char* end_of(const Json& value) { return value.raw.data() + value.raw.size(); }

bool is_plain(const Json& value) { return value.raw.data() != nullptr && !value.has_escapes(); }

bool has_pattern(const Json& member) {
  if (!member.is_array()) return is_plain(member);
  for (const Json& element : member) {
    if (!is_plain(element) || element.kind != member.front().kind) return false;
  }
  return member.descendants > 1;
}

}  // namespace

void LinePattern::learn(std::string_view text, const Json& line,
                        std::span<const Json* const> values) {
  for (const Json& member : line) {
    if (!has_pattern(member)) return;
  }
  members_.clear();
  uses_.clear();
  const char* at = text.data();
  for (const Json& member : line) {
    for (std::size_t column = 0; column < values.size(); ++column) {
      if (values[column] == &member) uses_.push_back({members_.size(), column});
    }
    const Json* first = member.is_array() ? &member.front() : &member;
    members_.push_back({{at, first->raw.data()},
                        {},
                        first->kind == Json::Kind::kString,
                        std::ranges::count(values, &member) > 0});
    if (member.is_array()) members_.back().between = {end_of(first[0]), first[1].raw.data()};
    at = end_of((&member)[member.descendants]);
  }
  ending_ = {at, text.data() + text.size()};
}

inline bool LinePattern::read_member(Member& member, std::string_view& text) {
  std::string_view rest = text;  // local, so that it stays in registers
  if (!skip(rest, member.before)) return false;
  const Member own = member;
  member.first = values_.size();
  do {
    const std::size_t length = own.is_string ? plain_length(rest) : number_length(rest);
    if (length == 0 && !own.is_string) return false;
    if (own.is_used) values_.emplace_back(rest.data(), length);
    rest.remove_prefix(length);
  } while (!own.between.empty() && skip(rest, own.between));
  member.count = values_.size() - member.first;
  text = rest;
  return true;
}

std::size_t LinePattern::read(std::string_view text, TableBuilder& builder) {
  std::string_view rest = text;
  values_.clear();
  for (Member& member : members_) {
    if (!read_member(member, rest)) return 0;
  }
  if (members_.empty() || !skip(rest, ending_) || !skip(rest, "\n")) return 0;

  std::size_t rows = 0;
  for (const Use& use : uses_) {
    const Member& member = members_[use.member];
    if (member.between.empty()) continue;
    if (rows != 0 && rows != member.count) return 0;
    rows = member.count;
  }
  for (std::size_t row = 0; row < std::max<std::size_t>(rows, 1); ++row) {
    for (const Use& use : uses_) {
      const Member& member = members_[use.member];
      builder.set(use.column, values_[member.first + (member.between.empty() ? 0 : row)]);
    }
    builder.end_row(text.data());
  }
  return text.size() - rest.size();
}

}  // namespace tact::cli
